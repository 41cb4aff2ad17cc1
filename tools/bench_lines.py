"""The shortest lines and the richest. A benchmark, not a test: run it on its own.

python3 run.py tool bench_lines reference          those of tests/data/house-rules.tsv
python3 run.py tool bench_lines published FILE [N]  Mitchell Chung's decks, or the first N
python3 run.py tool bench_lines limits              memory and cancelling, in every game
"""

import csv
import statistics
import sys
import time
from collections import Counter
from functools import partial
from pathlib import Path

from goodthirteen_gui.analysis.best_lines import best_line
from goodthirteen_gui.analysis.findings import Aim
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.cli.pool import usable_cores, work_through
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.deck_reader import read_deck
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.pyramid import RelaxedPyramid
from tests.support.reference import rows, rules_named
from tools.bench_solvers import peak_megabytes, timed

SECONDS_FOR_POINTS = 3


def reference(row):
    rules = rules_named(row["game"])
    start = rules.start(deck_for(int(row["deal"])))
    if row["points"]:
        found, ms = timed(best_line, rules, start, Aim.POINTS, Budget(SECONDS_FOR_POINTS))
        gap = int(row["points"]) - rules.points(rules.after(start, found.line))
    else:
        found, ms = timed(best_line, rules, start, Aim.SHORTEST, Budget(30))
        gap = len(found.line) - int(row["shortest"])
    assert gap >= 0, row
    assert not (gap and found.is_proven), row
    return f"{found.aim}, {rules.variant.split(',')[0]}", not gap, found.is_proven, ms


def published(row):
    rules = RelaxedPyramid()
    start = rules.start(read_deck(row["deck"]))
    found, ms = timed(best_line, rules, start, Aim.SHORTEST, Budget(30))
    return "published", len(found.line) == int(row["shortest_steps"]), found.is_proven, ms


def report(job, tasks):
    results = []
    work_through(job, tasks, usable_cores(), results.append, batch_size=1)
    print("| Lines | Deals | Matched | Proven | Mean ms | Worst |\n|---|---|---|---|---|---|")
    for kind, count in sorted(Counter(kind for kind, *_figures in results).items()):
        matched, proven, times = zip(*(r[1:] for r in results if r[0] == kind), strict=True)
        figures = sum(matched), sum(proven), round(statistics.fmean(times)), round(max(times))
        print(f"| {kind} | {count} |", " | ".join(map(str, figures)), "|")


def limits(seconds, task):
    """The longest wait for a cancel, the memory so far, and whether the answer was proved."""
    rules, aim, deal = task
    checks = [time.process_time()]

    def note():
        now = time.process_time()
        checks[:] = [now, max([*checks[1:], now - checks[0]])]

    found = best_line(rules, rules.start(deck_for(deal)), aim, Budget(seconds, note))
    note()
    return 1000 * checks[1], peak_megabytes(), found.is_proven


def main(kind, *arguments):
    if kind == "reference":
        report(reference, rows("house-rules.tsv"))
    elif kind == "published":
        with Path(arguments[0]).open(encoding="utf-8", newline="") as file:
            decks = list(csv.DictReader(file, delimiter="\t"))[: int([*arguments, 1000][1])]
        report(published, [row for row in decks if row["winnable"] == "1"])
    else:
        print("| Game | Goal | Proven of 8 | Cancel, ms | Peak MB |\n|---|---|---|---|---|")
        for game in GAMES.values():
            for aim in Aim:
                results, tasks = [], [(game(), aim, deal) for deal in range(500_001, 500_009)]
                work_through(partial(limits, 10), tasks, usable_cores(), results.append, 1)
                waits, sizes, proven = zip(*results, strict=True)
                figures = f"{sum(proven)} | {max(waits):.0f} | {max(sizes):.0f}"
                print(f"| {game().title} | {aim} | {figures} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
