"""Measure ways to play Good Thirteen, and its odds. A benchmark, not a test: run it on its own.

python3 run.py tool bench_strategies [--deals 2000] [--calibration-deals 10000]
"""

import argparse
import statistics
from collections import defaultdict
from math import sqrt

from goodthirteen_gui.analysis.good_thirteen.odds import win_chance
from goodthirteen_gui.analysis.good_thirteen.par import ParSearch
from goodthirteen_gui.analysis.intervals import wilson_interval
from goodthirteen_gui.analysis.search import Budget
from tests.support.habits import HABITS, RULES, breaks, errors_of, games, winnable_openings
from tests.support.random_play import random_positions

FIRST_DEAL = 500_001


def mean_with_interval(values):
    reach = 1.96 * statistics.stdev(values) / sqrt(len(values))
    return f"{statistics.fmean(values):.1f} ± {reach:.1f}"


def print_scores(deals):
    starts = winnable_openings(FIRST_DEAL, deals)
    print("| Habit | Mean score | Given away |\n|---|---|---|")
    for habit in HABITS:
        played = games(habit, starts)
        scores, errors = zip(*((score, errors_of(made)) for score, made in played), strict=True)
        print(f"| {habit} | {mean_with_interval(scores)} | {mean_with_interval(errors)} |")
    pars = [ParSearch(start).best_score(start, Budget()) for start in starts]
    print(f"| par | {mean_with_interval(pars)} | |")
    print("\n| Chain | An old King | Positions | Breaking is better |\n|---|---|---|---|")
    for (chain, has_king), cases in sorted(breaks(played).items()):
        print(f"| {chain} | {has_king} | {len(cases):,} | {statistics.fmean(cases):.2%} |")


def print_calibration(deals):
    """One position a deal, so that the outcomes are independent."""
    bands = defaultdict(list)
    for deal in range(1, deals + 1):
        states = random_positions(RULES, deal)
        # The move is chosen beforehand: one picked from the game's length would leak its end.
        moves = deal % 16
        if moves < len(states) and 0 < (chance := win_chance(states[moves])) < 1:
            bands[int(10 * chance)].append((chance, RULES.is_won(states[-1])))
    print("\n| Odds shown | Positions | Mean odds | Won | 95% interval |\n|---|---|---|---|---|")
    for band, results in sorted(bands.items()):
        chances, wins = zip(*results, strict=True)
        low, high = wilson_interval(sum(wins), len(wins))
        print(
            f"| {10 * band}–{10 * band + 10}% | {len(wins):,} | {statistics.fmean(chances):.1%} "
            f"| {statistics.fmean(wins):.1%} | {low:.1%}–{high:.1%} |"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--calibration-deals", type=int, default=10_000)
    args = parser.parse_args()
    print_scores(args.deals)
    print_calibration(args.calibration_deals)


if __name__ == "__main__":
    main()
