"""How long the window waits for the worker. A benchmark, not a test: run it on its own.

python3 run.py tool bench_coach [DEALS]
"""

import random
import statistics
import sys
import time
from dataclasses import replace

from PySide6.QtCore import QCoreApplication, QEventLoop

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.moves import Remove, Turn
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.worker_client import WorkerClient


def casual_game(rules, deal):
    """Takes any removal that it sees, and otherwise draws."""
    record, chance = Record.of_deal(rules, deal), random.Random(deal)
    state, line = record.state(), []
    while moves := rules.legal_moves(state):
        removals = [move for move in moves if isinstance(move, Remove)]
        line.append(chance.choice(removals or [m for m in moves if isinstance(m, Turn)] or moves))
        state = rules.apply(state, line[-1])
    return record.then(line)


def wait_ms(worker, job, *arguments):
    loop, started = QEventLoop(), time.perf_counter()
    worker.ask(job, *arguments, then=lambda _result: loop.quit())
    loop.exec()
    return 1000 * (time.perf_counter() - started)


def main(deals):
    worker = WorkerClient(QCoreApplication())
    worker.start()
    wait_ms(worker, Job.VERDICT, Record.of_deal(GAMES["good-thirteen"](), 1))
    print("| Game | Positions | Hint | Verdict | Review |\n|---|---|---|---|---|")
    for game in GAMES.values():
        rules, hints, verdicts, reviews = game(), [], [], []
        for deal in range(1, deals + 1):
            record = casual_game(rules, deal)
            for cursor, state in enumerate(record.states()[:-1]):
                hints.append(wait_ms(worker, Job.HINT, rules, state))
                verdicts.append(wait_ms(worker, Job.VERDICT, replace(record, cursor=cursor)))
            reviews.append(wait_ms(worker, Job.REVIEW, record))
        cells = (
            f"{statistics.quantiles(times, n=20, method='inclusive')[-1]:.0f} ({max(times):.0f})"
            for times in (hints, verdicts, reviews)
        )
        print(f"| {rules.full_title} | {len(hints):,} |", " | ".join(cells), "|", flush=True)
    worker.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60)
