"""The points that a Good Thirteen position may be expected to bring, from the cards seen.

Every possible refill is tried, and a fitted estimate stands in for the rest of the game.
The aim is a high score in a game that is won, so a refill counts by its chance to lead to one.
That costs no wins: they do not depend on the moves.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import comb
from operator import mul
from typing import NamedTuple

from goodthirteen_gui.analysis.good_thirteen.odds import winning_orders
from goodthirteen_gui.engine.cards import THIRTEEN, Card, Rank
from goodthirteen_gui.engine.good_thirteen import TABLE_SIZE, chain_after
from goodthirteen_gui.engine.moves import Remove
from goodthirteen_gui.engine.rules import State

# By the size of the stock: one weight for each of `features`.
Weights = Mapping[int, Sequence[float]]

# Plain integers, as the enumerations are several times slower in the inner loop.
_KING = int(Rank.KING)
_PAIRS = [(low, THIRTEEN - low) for low in range(1, 7)]
_REMOVALS: list[tuple[int, ...]] = [(_KING,), *_PAIRS]


class Gap(NamedTuple):
    """The moment between a removal and its refill. Cards are counts by rank, so have no order."""

    table: list[int]
    unseen: list[int]
    chain: int
    size: int


def gap_after(state: State, move: Remove) -> Gap:
    table = (card for pile in state.piles[:TABLE_SIZE] for card in pile if card not in move.cards)
    return Gap(_counts(table), _counts(state.stock), chain_after(state, move), len(move.cards))


def points_to_come(gap: Gap, weights: Weights) -> float:
    """The mean, over all refills, of what the best next removal and the rest of the game score."""
    left = sum(gap.unseen)
    if not left:
        return estimate(gap, weights)
    total = likelihood = 0.0
    for fresh, ways in _refills(gap.unseen, min(gap.size, left)):
        table, unseen = gap.table.copy(), gap.unseen.copy()
        for rank in fresh:
            table[rank] += 1
            unseen[rank] -= 1
        wins, orders = winning_orders([(unseen[low], unseen[high]) for low, high in _PAIRS])
        if wins:
            following = _next_gaps(table, unseen, fresh, gap.chain)
            best = max(each.chain + estimate(each, weights) for each in following)
            total += best * ways * (wins / orders)
            likelihood += ways * (wins / orders)
    return total / likelihood


def estimate(gap: Gap, weights: Weights) -> float:
    """The points to come, without looking ahead."""
    if left := sum(gap.unseen):
        return float(sum(map(mul, weights[left], features(gap))))
    # Nothing will be fresh again, so each removal that is left scores 1.
    return (sum(gap.table) + gap.table[_KING]) / 2


def features(gap: Gap) -> list[float]:
    """What bears on the score to come. Each counts once alone and once for each link of chain."""
    table, unseen, chain, size = gap
    left = sum(unseen)
    fitting = fitting_twice = partnered = surplus = kinds_held = 0
    for low, high in _PAIRS:
        lows, highs = table[low], table[high]
        for waiting, wanted in ((lows, unseen[high]), (highs, unseen[low])):
            if waiting and wanted:
                fitting += wanted
                if waiting > 1 and wanted > 1:
                    fitting_twice += wanted
                partnered += waiting if waiting < wanted else wanted
        surplus += abs(lows - highs)
        if lows and highs and unseen[low] and unseen[high]:
            kinds_held += 1
    miss = 1 - (fitting + unseen[_KING]) / left
    is_pair = size - 1
    plain = [
        1,
        is_pair,
        miss,
        miss * miss,
        miss**size,
        fitting_twice / left,
        partnered / left,
        kinds_held,
        table[_KING],
        unseen[_KING],
        surplus / TABLE_SIZE,
        (surplus / TABLE_SIZE) ** 2,
    ]
    return plain + [chain * each for each in plain]


def _counts(cards: Iterable[Card]) -> list[int]:
    counts = [0] * (_KING + 1)
    for card in cards:
        counts[card.rank] += 1
    return counts


def _refills(unseen: list[int], drawn: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """The ranks that a refill may deal, each with the number of ways to deal them."""
    ranks = [rank for rank, count in enumerate(unseen) if count]
    for index, first in enumerate(ranks):
        if drawn == 1:
            yield (first,), unseen[first]
            continue
        if unseen[first] > 1:
            yield (first, first), comb(unseen[first], 2)
        for second in ranks[index + 1 :]:
            yield (first, second), unseen[first] * unseen[second]


def _next_gaps(
    table: list[int], unseen: list[int], fresh: tuple[int, ...], chain: int
) -> Iterator[Gap]:
    """The removals worth trying. Breaking a chain by choice pays too seldom to be one of them."""
    legal = [ranks for ranks in _REMOVALS if table[ranks[0]] and table[ranks[-1]]]
    chaining = [ranks for ranks in legal if ranks[0] in fresh or ranks[-1] in fresh]
    for ranks in chaining or legal:
        rest = table.copy()
        for rank in ranks:
            rest[rank] -= 1
        yield Gap(rest, unseen, chain + 1 if chaining else 1, len(ranks))
