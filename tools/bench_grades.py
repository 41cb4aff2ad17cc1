"""Check the grades against a second player, or fit their thresholds. A benchmark, not a test.

python3 run.py tool bench_grades [--deals 300] [--fit] [--house-rules]
"""

import argparse
import time
from functools import partial
from itertools import count, islice
from statistics import mean, quantiles

from goodthirteen_gui.analysis.grades import Grade, ease, grade_of, is_suitable
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.cli.pool import usable_cores, work_through
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import HOUSE_RULE_SETS, RULE_SETS
from tests.support.careful_player import careful_game

# Far from the deals that the thresholds were fitted to.
FIRST_CHECKED = 1_000_001


def winnable_deals(rules, first, how_many):
    return list(
        islice((d for d in count(first) if is_suitable(rules, d, None, Budget())), how_many)
    )


def thresholds(rules, how_many):
    eases = [ease(rules, deck_for(deal)) for deal in winnable_deals(rules, 1, how_many)]
    medium, easy = quantiles(eases, n=3)
    return f'    "{rules.key}": ({medium:.3f}, {easy:.3f}),'


def results(rules, how_many):
    started = time.process_time()
    deals = winnable_deals(rules, FIRST_CHECKED, how_many)
    tried = deals[-1] - FIRST_CHECKED + 1
    ms = 1000 * (time.process_time() - started) / tried
    ends = {grade: [] for grade in Grade}
    for deal in deals:
        ends[grade_of(rules, deck_for(deal))].append(careful_game(rules, deal).state())
    cells = [
        " / ".join(str(len(states)) for states in ends.values()),
        " / ".join(f"{mean(map(rules.is_won, states)):.0%}" for states in ends.values()),
        " / ".join(f"{mean(len(s.cleared) for s in states):.1f}" for states in ends.values()),
    ]
    return f"| {rules.full_title} | {' | '.join(cells)} | {how_many / tried:.1%} | {ms:.1f} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300, help="winnable deals for each rule set")
    parser.add_argument("--fit", action="store_true", help="print the thresholds")
    parser.add_argument("--house-rules", action="store_true", help="in place of the others")
    args = parser.parse_args()
    if not args.fit:
        print("| Rules | Deals | Won | Cards cleared | Accepted | ms a deal |")
        print("|---|---|---|---|---|---|")
    chosen = (r for r in (HOUSE_RULE_SETS if args.house_rules else RULE_SETS) if r.play_decides)
    job = partial(thresholds if args.fit else results, how_many=args.deals)
    work_through(job, chosen, usable_cores(), print, batch_size=1)


if __name__ == "__main__":
    main()
