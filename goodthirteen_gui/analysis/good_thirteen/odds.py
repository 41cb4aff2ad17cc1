"""Good Thirteen's exact chances, over all orders of the unseen cards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import comb, factorial
from typing import TYPE_CHECKING

from goodthirteen_gui.engine.cards import RANK_PAIRS, THIRTEEN, Card, Rank, Suit
from goodthirteen_gui.engine.good_thirteen import TABLE_SIZE
from goodthirteen_gui.engine.moves import Remove
from goodthirteen_gui.engine.rules import State

if TYPE_CHECKING:
    from fractions import Fraction

# A rank pair is known by its two unseen counts, in either order. Each such shape has one octal
# digit, so the sum over the six pairs is a key that does not care which pair is which.
_SHAPES = [(more, fewer) for more in range(len(Suit) + 1) for fewer in range(more + 1)]
_DIGIT = {counts: 8**n for n, shape in enumerate(_SHAPES) for counts in (shape, shape[::-1])}
_safe_orders_by_key = {len(RANK_PAIRS) * _DIGIT[0, 0]: 1}


def win_chance(state: State) -> float:
    """The chance to win from the cards seen. No choice of move changes it; only refills do."""
    return float(exact_win_chance(state.stock))


def exact_win_chance(unseen: Iterable[Card]) -> "Fraction":
    """The chance to win with these cards still to be dealt: a stock, or the whole deck."""
    from fractions import Fraction  # Late, since only the worker needs it.

    ranks = Counter(card.rank for card in unseen)
    return Fraction(*winning_orders([(ranks[low], ranks[high]) for low, high in RANK_PAIRS]))


def winning_orders(counts: Sequence[tuple[int, int]]) -> tuple[int, int]:
    """From the unseen counts of the six rank pairs: the orders that win, and all orders.

    The table jams when ten dealt cards have no partner, and those partners are all unseen.
    Kings never count towards the ten, so it does not matter where they fall.
    """
    orders = factorial(sum(map(sum, counts)))
    surplus = sum(abs(low - high) for low, high in counts)
    if surplus >= TABLE_SIZE:
        return 0, orders
    pairs = [_DIGIT[each] for each in counts]
    return _safe_orders_by_key.get(sum(pairs)) or _safe_orders(pairs, surplus), orders


def chain_chance(state: State, move: Remove) -> float:
    """The chance that the refill after a legal removal deals a card that can be removed."""
    drawn = min(len(move.cards), len(state.stock))
    misses = _misses(state, move)
    failures = comb(misses.total(), drawn)
    if drawn == 2:
        # Two cards that fit nothing on the table may still fit each other.
        failures -= sum(misses[low] * misses[high] for low, high in RANK_PAIRS)
    refills = comb(len(state.stock), drawn)
    return (refills - failures) / refills


def carriers(state: State, move: Remove) -> int:
    """The unseen cards that could go at once after a removal: Kings, and the table's partners."""
    return len(state.stock) - _misses(state, move).total()


def carrying_cards(state: State, move: Remove) -> tuple[Card, ...]:
    """The cards that `carriers` counts, sorted so that nothing shows of the stock's order."""
    misses = _misses(state, move)
    return tuple(sorted(card for card in state.stock if card.rank not in misses))


def _misses(state: State, move: Remove) -> Counter[Rank]:
    staying = {pile[0].rank for pile in state.piles[:TABLE_SIZE] if {*pile} - {*move.cards}}
    return Counter(
        card.rank
        for card in state.stock
        if card.rank is not Rank.KING and THIRTEEN - card.rank not in staying
    )


def _draws(more: int, fewer: int) -> list[tuple[int, int, int]]:
    """Ways to deal from a rank pair: how many cards do it, the new shape, the surplus gained."""
    if more == fewer:
        return [(2 * more, _DIGIT[more, more - 1], 1)] if more else []
    narrowing = [(more, _DIGIT[more - 1, fewer], -1)]
    return [*narrowing, (fewer, _DIGIT[more, fewer - 1], 1)] if fewer else narrowing


_DRAWS = {_DIGIT[shape]: _draws(*shape) for shape in _SHAPES}


def _safe_orders(pairs: list[int], surplus: int) -> int:
    """Count the orders of the unseen cards in which the surplus never fills the table."""
    key = sum(pairs)
    total = 0
    for index, shape in enumerate(pairs):
        for cards, smaller, gain in _DRAWS[shape]:
            # Most stocks are known already, so looking first saves most of the calls.
            if orders := _safe_orders_by_key.get(key - shape + smaller):
                total += cards * orders
            elif surplus + gain < TABLE_SIZE:
                following = pairs.copy()
                following[index] = smaller
                total += cards * _safe_orders(following, surplus + gain)
    _safe_orders_by_key[key] = total
    return total
