"""How long the window waits for the worker. A benchmark, not a test: run it on its own.

python3 run.py tool bench_coach [DEALS]
"""

import statistics
import sys
import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEventLoop

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES, GAMES
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.worker_client import WorkerClient
from tests.support.casual_player import casual_game

FIRST_DEAL = 500_001


def wait_ms(worker, job, *arguments):
    """Until the first answer, and until the last."""
    loop, started, times = QEventLoop(), time.perf_counter(), []

    def note(_result):
        times.append(1000 * (time.perf_counter() - started))
        if not worker.is_busy_with(job):
            loop.quit()

    worker.ask(job, *arguments, then=note)
    loop.exec()
    return times[0], times[-1]


def peak_mib(worker):
    status = Path(f"/proc/{worker.process.processId()}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in status if "VmHWM" in line) / 1024


def main(deals):
    worker = WorkerClient(QCoreApplication())
    worker.start()
    opening = Record.of_deal(DEFAULT_RULES, 4)
    wait_ms(worker, Job.ODDS, DEFAULT_RULES, opening.state())  # As at a launch.
    print(f"First hint: {wait_ms(worker, Job.HINT, DEFAULT_RULES, opening.state())[1]:.0f} ms\n")
    print("| Game | Verdict | Review opens | Complete | If judged in play |\n|---|---|---|---|---|")
    for game in GAMES.values():
        rules, verdicts, opens, cold, warm = game(), [], [], [], []
        for deal in range(FIRST_DEAL, FIRST_DEAL + deals):
            first, last = wait_ms(worker, Job.REVIEW, casual_game(rules, deal))
            opens.append(first)
            cold.append(last)
        for deal in range(FIRST_DEAL + deals, FIRST_DEAL + deals + deals // 3):
            record = casual_game(rules, deal)
            if not rules.is_scored:
                wait_ms(worker, Job.PREPARE_REVIEW, record)
            warm.append(wait_ms(worker, Job.REVIEW, record)[1])
            record = casual_game(rules, deal + deals)
            for cursor in range(record.cursor):
                verdicts.append(wait_ms(worker, Job.VERDICT, replace(record, cursor=cursor))[1])
        cells = (
            f"{statistics.quantiles(times, n=20, method='inclusive')[-1]:.0f} ({max(times):.0f})"
            for times in (verdicts, opens, cold, warm)
        )
        print(f"| {rules.full_title} |", " | ".join(cells), "|", flush=True)
    print(f"\nThe worker's peak resident memory: {peak_mib(worker):.0f} MiB")
    worker.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60)
