"""How long opening and answering a drill take in the window, with a long history.

python3 run.py tool bench_drills

Run it on its own.
"""

import os
import statistics
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.models.activities.drill import begin_next_drill
from goodthirteen_gui.ui.window.main_window import MainWindow
from tools.bench_history import database_in, fill, give_own_decks, timed

ROUNDS = 30


def fill_with_drills(folder, count):
    fill(folder, count, [DEFAULT_RULES])
    database = database_in(folder)
    with database.use() as db:
        give_own_decks(db, count - 10 * ROUNDS)
        db.execute("INSERT OR IGNORE INTO seen SELECT deck, rules, 52, move_count, 0 FROM games")
        for move in (3, 5):
            db.execute("INSERT INTO drills SELECT id, ?1, '' FROM games WHERE cursor > ?1", [move])
    database.close()


def measure(window):
    session = window.session

    def until_painted(action):
        action()
        while session.worker.is_busy_with(Job.CORRECTION):
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        QApplication.processEvents()

    def answer():
        session.controller.play(session.controller.legal_moves[0])

    acts = {
        "the puzzles' page": window.commands.puzzles.trigger,
        "opening a drill": lambda: begin_next_drill(session),
        "answering it": answer,
    }
    times = {name: [] for name in acts}
    for _ in range(ROUNDS + 1):
        for name, act in acts.items():
            times[name].append(timed(until_painted, act)[0])
        assert session.messenger.now.offers, "No verdict came"
    for name, (first, *later) in times.items():
        middle, worst = statistics.median(later), max(later)
        print(f"  {name}: first {first:.0f} ms, then median {middle:.1f}, worst {worst:.0f}")


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication()
    for count in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["GOODTHIRTEEN_HOME"] = scratch
            fill_with_drills(Path(scratch), count)
            print(f"{count:,} games")
            window = MainWindow(DEFAULT_RULES)
            window.show()
            measure(window)
            window.close()
