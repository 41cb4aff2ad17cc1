"""How well and how fast hints play. A benchmark, not a test: run it on its own.

python3 run.py tool bench_hints [--deals 1000] [--only KEY] [--every-option]
"""

import argparse
import statistics
import time
from functools import partial

from goodthirteen_gui.analysis.coach.hints import hint
from goodthirteen_gui.analysis.intervals import wilson_interval
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import verdict
from goodthirteen_gui.cli.pool import usable_cores, work_through
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import GAMES, RULE_SETS

FIRST_DEAL = 500_001  # Nothing was tuned on these.


def play(rules, deal):
    """Whether hints win and whether peeking does, the points, and each real choice's CPU ms."""
    state = start = rules.start(deck_for(deal))
    times = []
    while (moves := rules.legal_moves(state)) and not rules.is_hopeless(state):
        started = time.process_time()
        move = hint(rules, state, Budget()).move
        if len(moves) > 1:
            times.append(1000 * (time.process_time() - started))
        state = rules.apply(state, move)
    is_won = rules.is_won(state)
    is_winnable = is_won or verdict(rules, start, Budget(10)) is Verdict.WINNABLE
    return is_won, is_winnable, rules.points(state), times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--only", help="a game's name, or a key such as 'pyramid passes=1'")
    parser.add_argument("--every-option", action="store_true")
    args = parser.parse_args()
    print("| Rules | Hints win | Peeking wins | Mean points | Hint, ms: median | 95 % | Worst |")
    print("|---|---|---|---|---|---|---|")
    for rules in RULE_SETS if args.every_option else [game() for game in GAMES.values()]:
        if args.only not in (None, rules.name, rules.key):
            continue
        games, deals = [], range(FIRST_DEAL, FIRST_DEAL + args.deals)
        work_through(partial(play, rules), deals, usable_cores(), games.append)
        won, winnable, points, times = zip(*games, strict=True)
        times = [each for game in times for each in game]
        low, high = wilson_interval(sum(won), len(won))
        cuts = statistics.quantiles(times, n=20)
        print(
            f"| {rules.full_title} | {100 * statistics.fmean(won):.1f} ± {50 * (high - low):.1f} % "
            f"| {100 * statistics.fmean(winnable):.1f} % | {statistics.fmean(points):.0f} "
            f"| {cuts[9]:.1f} | {cuts[18]:.0f} | {max(times):.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
