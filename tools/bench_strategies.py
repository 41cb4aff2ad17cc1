"""Measure ways to play Good Thirteen, and its odds. A benchmark, not a test: run it on its own.

python3 run.py tool bench_strategies [--deals 2000] [--calibration-deals 10000]
"""

import argparse
import statistics
import time
from collections import defaultdict
from itertools import count, islice
from math import sqrt
from random import Random

from goodthirteen_gui.analysis.good_thirteen.hints import score_hint
from goodthirteen_gui.analysis.good_thirteen.odds import chain_chance, win_chance
from goodthirteen_gui.analysis.good_thirteen.par import ParSearch, is_winnable
from goodthirteen_gui.analysis.intervals import wilson_interval
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.good_thirteen import GoodThirteen, chain_after
from tests.support.random_play import random_positions

RULES = GoodThirteen()
BEST_RULE = "The same, counting a King's chance 0.15 higher"
# Each rule ranks the moves. Ties are broken at random.
SIMPLE_RULES = {
    "Any move": lambda state, move: 0,
    "Kings first": lambda state, move: is_king(move),
    "Continue the chain": chain_after,
    "Continue it with the move likeliest to go on": lambda state, move: (
        chain_after(state, move),
        chain_chance(state, move),
    ),
    BEST_RULE: lambda state, move: (
        chain_after(state, move),
        chain_chance(state, move) + 0.15 * is_king(move),
    ),
}


def is_king(move):
    return len(move.cards) == 1


def score_by_rule(state, rule, random):
    while moves := RULES.legal_moves(state):
        random.shuffle(moves)
        state = RULES.apply(state, max(moves, key=lambda move: rule(state, move)))
    return state.score


def score_by_hints(state, milliseconds):
    while RULES.legal_moves(state):
        started = time.process_time()
        hint = score_hint(state, Budget())
        milliseconds.append(1000 * (time.process_time() - started))
        state = RULES.apply(state, hint.move)
    return state.score


def mean_with_interval(values):
    reach = 1.96 * statistics.stdev(values) / sqrt(len(values))
    return f"{statistics.fmean(values):.1f} ± {reach:.1f}"


def print_scores(deals):
    openings = (RULES.start(deck_for(deal)) for deal in count(1))
    starts = list(islice(filter(is_winnable, openings), deals))
    random, milliseconds = Random(13), []
    scores = {
        name: [score_by_rule(start, rule, random) for start in starts]
        for name, rule in SIMPLE_RULES.items()
    }
    scores["Hints"] = [score_by_hints(start, milliseconds) for start in starts]
    scores["Par"] = [ParSearch(start).best_score(start, Budget()) for start in starts]
    print("| Way to play | Mean score |\n|---|---|")
    for name, values in scores.items():
        print(f"| {name} | {mean_with_interval(values)} |")
    gains = [a - b for a, b in zip(scores["Hints"], scores[BEST_RULE], strict=True)]
    print(f"\nHints over the best rule, deal by deal: {mean_with_interval(gains)}")
    cuts = statistics.quantiles(milliseconds, n=100)
    print(f"CPU ms a hint: median {cuts[49]:.1f}, 95% {cuts[94]:.1f}, most {max(milliseconds):.0f}")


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
