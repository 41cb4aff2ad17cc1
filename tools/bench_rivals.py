"""How strong the rivals are. A benchmark, not a test: run it on its own.

python3 run.py tool bench_rivals [--deals 1000] [--judged 50] [--coach]

The Coach is slow, and bench_hints plays the same deals, so it is left out unless asked for.
"""

import argparse
import statistics
from functools import partial
from math import sqrt

from goodthirteen_gui.analysis.coach.judging import errors_in, is_real_choice
from goodthirteen_gui.analysis.coach.rivals import rival_line
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.cli.pool import usable_cores, work_through
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.race import Rival
from goodthirteen_gui.engine.record import Record
from tools.bench_hints import FIRST_DEAL


def play(rules, rival, judged, deal):
    record = Record.of_deal(rules, deal)
    record = record.then(rival_line(rules, record.state(), rival, Budget()))
    *states, end = record.states()
    cost = choices = 0
    if rules.is_scored or deal < FIRST_DEAL + judged:
        cost = sum(errors_in(record, Budget()).values())
        choices = sum(is_real_choice(rules, state, Budget()) for state in states)
    return rules.is_won(end), rules.points(end), cost, choices


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--judged", type=int, default=50)
    parser.add_argument("--coach", action="store_true")
    args = parser.parse_args()
    print("| Game | Rival | Wins | Mean points | Cost of a choice |\n|---|---|---|---|---|")
    for game in GAMES.values():
        for rival in list(Rival)[: 2 + args.coach]:
            games, deals = [], range(FIRST_DEAL, FIRST_DEAL + args.deals)
            job = partial(play, game(), rival, args.judged)
            work_through(job, deals, usable_cores(), games.append, batch_size=2)
            wins, points, costs, choices = zip(*games, strict=True)
            reach = 1.96 * statistics.stdev(points) / sqrt(len(points))
            print(
                f"| {game().title} | {rival.word} | {statistics.fmean(wins):.1%} "
                f"| {statistics.fmean(points):.1f} ± {reach:.1f} "
                f"| {sum(costs) / max(1, sum(choices)):.3f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
