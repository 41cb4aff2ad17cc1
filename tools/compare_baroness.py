"""Compare the Baroness solver with plain search on mid-game positions.

python3 run.py tool compare_baroness [POSITIONS]
"""

import random
import sys
from collections import Counter
from itertools import count

from goodthirteen_gui.analysis.baroness import winning_line
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.baroness import PILES, RESERVES, Baroness
from goodthirteen_gui.engine.cards import FULL_DECK, RANK_PAIRS, Rank
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.moves import Remove
from goodthirteen_gui.engine.rules import State, Status
from tests.support.plain_search import plainly_winnable


def played_position(rules, chance):
    """Part of a winning line, if the deal has one, and then some careless moves."""
    state = rules.start(deck_for(chance.randrange(1, 10**9)))
    stock_left = chance.choice([0, 7, 7, 12, 12, 17, 22])
    for move in winning_line(rules, state, Budget()) or []:
        if len(state.stock) <= stock_left + PILES:
            break
        state = rules.apply(state, move)
    extra = chance.randrange(5)
    while rules.status(state) is Status.PLAYING and (len(state.stock) > stock_left or extra):
        extra -= len(state.stock) <= stock_left
        moves = rules.legal_moves(state)
        removals = [move for move in moves if isinstance(move, Remove)]
        eager = removals and chance.random() < 0.8
        state = rules.apply(state, chance.choice(removals if eager else moves))
    return state


def scattered_position(rules, chance):
    """A few cards in uneven piles. Play seldom leaves so many gaps and close choices."""
    stock_size = chance.choice([0, 7, 7, 12, 12, 17])
    removals = [[card] for card in FULL_DECK if card.rank is Rank.KING]
    for low, high in RANK_PAIRS:
        lows, highs = ([card for card in FULL_DECK if card.rank is rank] for rank in (low, high))
        removals += map(list, zip(lows, highs, strict=True))
    chance.shuffle(removals)
    cards, size = [], max(stock_size, 5) + chance.randrange(2, 11)
    while len(cards) < size:
        cards += removals.pop()
    chance.shuffle(cards)
    stock = tuple(cards.pop() for _ in range(stock_size))
    reserves = [
        (cards.pop(),) if not stock and chance.random() < 0.5 else () for _ in range(RESERVES)
    ]
    piles = [[] for _ in range(PILES)]
    weights = [chance.random() ** 2 for _ in piles]
    for card in cards:
        chance.choices(piles, weights)[0].append(card)
    cleared = tuple(card for removal in removals for card in removal)
    return State((*map(tuple, piles), *reserves, stock, cleared))


def rejected_position(rules, chance):
    """One with stock that the solver calls lost. Wins are replayed, so a fault would be here."""
    while True:
        state = scattered_position(rules, chance)
        if 0 < len(state.stock) <= 12 and winning_line(rules, state, Budget()) is None:
            return state


def is_winnable(rules, state):
    """The solver's verdict, with any line replayed through the engine."""
    line = winning_line(rules, state, Budget())
    if line is None:
        return False
    for move in line:
        state = rules.apply(state, move)
    assert rules.is_won(state)
    return True


def comparisons(rules, make_position, most_positions):
    """Endless positions on which the two agree, each with plain search's verdict or None."""
    for seed in count():
        state = make_position(rules, random.Random(seed))
        if rules.status(state) is Status.PLAYING:
            found = is_winnable(rules, state)
            expected = plainly_winnable(rules, state, most_positions)
            assert expected in (None, found), f"{rules.key}, {make_position.__name__}, seed {seed}"
            yield state, expected


def tally(rules, make_position, positions, most_positions):
    """Compare until that many positions are decided, and count their kinds."""
    counts = Counter()
    for state, verdict in comparisons(rules, make_position, most_positions):
        if verdict is None:
            counts["undecided"] += 1
            continue
        outcome = "won" if verdict else "lost"
        counts[outcome] += 1
        counts[f"{outcome} with stock"] += bool(state.stock)
        counts[f"{outcome} with an empty pile"] += not all(state.piles[:PILES])
        if counts["won"] + counts["lost"] == positions:
            break
    return counts


# Percentages. Plain search is slowest on lost positions with stock.
SHARES = {played_position: 30, scattered_position: 55, rejected_position: 15}


def main(positions):
    for rules in (Baroness(gaps=True), Baroness(gaps=False)):
        for make_position, share in SHARES.items():
            counts = tally(rules, make_position, positions * share // 200, most_positions=1000)
            print(f"{rules.full_title}, {make_position.__name__}: no disagreement")
            print(*(f"  {kind}: {n}" for kind, n in sorted(counts.items())), sep="\n", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
