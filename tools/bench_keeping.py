"""What the history costs the window. A benchmark, not a test: run it on its own.

python3 run.py tool bench_keeping
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from goodthirteen_gui.engine.games import RULE_SETS
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.session import Session
from tests.support.player import played_greedily
from tools.bench_history import fill

LAUNCH = """
import os
from goodthirteen_gui.__main__ import main
from goodthirteen_gui.ui.table.view import TableView
paint = TableView.paintEvent
TableView.paintEvent = lambda view, event: (paint(view, event), os._exit(0))
main()
"""


def launch_ms(folder):
    environment = os.environ | {"GOODTHIRTEEN_HOME": str(folder), "QT_QPA_PLATFORM": "offscreen"}
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", LAUNCH], env=environment, check=True, capture_output=True)
    return 1000 * (time.perf_counter() - started)


def commit_ms(folder):
    """The time that each of some thousands of moves spends in the store."""
    os.environ["GOODTHIRTEEN_HOME"] = str(folder)
    session, times = Session(QCoreApplication()), []
    save = session.archive.store.save

    def timed_save(entry):
        started = time.perf_counter()
        save(entry)
        if entry.record.moves and not entry.is_given_up:
            times.append(1000 * (time.perf_counter() - started))

    session.archive.store.save = timed_save
    for deal in range(1, 150):
        record = Record.of_deal(RULE_SETS[deal % len(RULE_SETS)], deal)
        session.play(record)
        for move in played_greedily(record).moves:
            session.controller.play(move)
    session.close()
    return times


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        empty, full = Path(scratch, "empty"), Path(scratch, "full")
        fill(full, 100_000)
        pairs = [(launch_ms(empty), launch_ms(full)) for _ in range(21)][1:]
        without, with_games = map(statistics.median, zip(*pairs, strict=True))
        print(f"Launch to first paint: {without:.0f} ms empty, {with_games:.0f} ms with 100,000")
        times = sorted(commit_ms(full))
        print(
            f"{len(times):,} commits: median {statistics.median(times):.2f} ms,"
            f" 99th percentile {times[len(times) * 99 // 100]:.2f}, worst {times[-1]:.2f},"
            f" {sum(ms >= 5 for ms in times)} of 5 ms or more"
        )
