"""Compare the Pyramid solver with unpruned search on seeded mid-game positions.

python3 run.py tool compare_pyramid [POSITIONS_A_RULE_SET]

It compares verdicts, and in the smaller positions the shortest win and the most points too.
"""

import random
import sys
from collections import Counter
from functools import partial
from itertools import count

from goodthirteen_gui.analysis.best_lines import best_line
from goodthirteen_gui.analysis.findings import Aim
from goodthirteen_gui.analysis.pyramid import winning_line
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.cli.pool import usable_cores, work_through
from goodthirteen_gui.engine.cards import FULL_DECK, RANK_PAIRS, Rank
from goodthirteen_gui.engine.games import BY_KEY
from goodthirteen_gui.engine.pyramid import PYRAMID_SIZE, UNLIMITED, WASTE, Pyramid
from goodthirteen_gui.engine.rules import State
from tests.support.plain_search import plain_best, plainly_winnable

PYRAMIDS = [rules for rules in BY_KEY.values() if isinstance(rules, Pyramid)]


def mid_game(rules, seed):
    """A position with whole pairs gone. Random play would nearly always end in a lost one."""
    rng = random.Random(f"{rules.key} {seed}")
    # Few ranks mean many partners, which is where pruning goes wrong.
    cards = rng.sample([card for card in FULL_DECK if card.rank is Rank.KING], rng.randint(0, 2))
    pairs = []
    for ranks in rng.sample(RANK_PAIRS, rng.randint(2, 6)):
        pairs += zip(*([c for c in FULL_DECK if c.rank is rank] for rank in ranks), strict=True)
    kept = rng.sample(pairs, min(len(pairs), rng.randint(4, 14)))
    cards += [card for pair in kept for card in pair]
    rng.shuffle(cards)
    cleared = tuple(card for card in FULL_DECK if card not in cards)

    pyramid = [()] * PYRAMID_SIZE
    for _ in range(rng.randint(1, len(cards) * 2 // 3)):
        # A slot may be filled once every slot that it covers is.
        empty = [slot for slot in range(PYRAMID_SIZE) if not pyramid[slot]]
        unready = {cover for slot in empty for cover in rules.slots[slot].covered_by}
        pyramid[rng.choice([slot for slot in empty if slot not in unready])] = (cards.pop(),)
    drawn = rng.randint(0, len(cards))
    piles = (*pyramid, tuple(cards[:drawn]), tuple(cards[drawn:]), cleared)
    return State(piles, recycles=rng.randrange(2 if rules.passes == UNLIMITED else rules.passes))


def solver_wins(rules, state):
    """The solver's verdict. A line must replay to a win through the engine."""
    line = winning_line(rules, state, Budget())
    for move in line or ():
        state = rules.apply(state, move)
    assert rules.is_won(state) == (line is not None)
    return line is not None


def has_the_best_lines(rules, state):
    """False if the position is too large to tell."""
    if not (best := plain_best(rules, state, most_positions=400)):
        return False
    shortest, richest = (best_line(rules, state, aim, Budget()) for aim in Aim)
    assert shortest.is_proven
    assert richest.is_proven
    assert rules.is_won(rules.after(state, shortest.line)) == (best[0] is not None)
    found = len(shortest.line), rules.points(rules.after(state, richest.line))
    assert found == (best[0] or 0, best[1]), (rules, state)
    return True


def compare(rules, positions, first_seed=0, best_lines=float("inf")):
    """The best lines are compared too, in so many of the positions."""
    counts = Counter()
    seeds = count(first_seed)
    while counts["won"] + counts["lost"] < positions:
        seed = next(seeds)
        state = mid_game(rules, seed)
        expected = plainly_winnable(rules, state, most_positions=3000)
        if expected is None:
            counts["too large"] += 1
            continue
        assert solver_wins(rules, state) == expected, f"{rules.key}, seed {seed}"
        counts["won" if expected else "lost"] += 1
        if counts["with best lines"] < best_lines:
            counts["with best lines"] += has_the_best_lines(rules, state)
        counts["with waste"] += bool(state.piles[WASTE])
        counts["later pass"] += bool(state.recycles)
    return counts


if __name__ == "__main__":
    positions, total = int(sys.argv[1]) if sys.argv[1:] else 800, Counter()
    job = partial(compare, positions=positions, first_seed=10_000)
    work_through(job, PYRAMIDS, usable_cores(), total.update, batch_size=1)
    print(f"{len(PYRAMIDS)} rule sets agree:", dict(sorted(total.items())))
