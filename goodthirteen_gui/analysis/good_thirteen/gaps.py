"""Gaps: Good Thirteen's positions after a removal and before its refill.

Suits and slots never matter, nor which rank pair is which, nor which of its ranks is the lower.
A gap is thus six shapes, sorted, and its Kings.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

from goodthirteen_gui.engine.cards import RANK_PAIRS, Rank, Suit
from goodthirteen_gui.engine.good_thirteen import TABLE_SIZE
from goodthirteen_gui.engine.moves import Remove
from goodthirteen_gui.engine.rules import State

ALL_PAIRS = len(RANK_PAIRS) * len(Suit)
ALL_KINGS = len(Suit)


class Shape(NamedTuple):
    """One rank pair: its removals still to make, and each rank's cards on the table."""

    pairs: int
    more: int
    fewer: int


SHAPES = [
    Shape(pairs, more, fewer)
    for pairs in range(len(Suit) + 1)
    for more in range(pairs + 1)
    for fewer in range(more + 1)
]


class Block(NamedTuple):
    """What the gaps that are stored together have in common."""

    pairs: int  # Still to remove.
    open_cards: int  # On the table, Kings aside.
    open_kings: int
    unseen_kings: int

    @property
    def name(self) -> str:
        return "-".join(map(str, self))

    @property
    def stock(self) -> int:
        return 2 * self.pairs - self.open_cards + self.unseen_kings

    @property
    def removals_left(self) -> int:
        return self.pairs + self.open_kings + self.unseen_kings

    @property
    def longest_chain(self) -> int:
        return ALL_PAIRS + ALL_KINGS - self.removals_left

    @property
    def size(self) -> int:
        return _count(len(RANK_PAIRS), 0, self.pairs, self.open_cards)


class Gap(NamedTuple):
    block: Block
    shapes: tuple[int, ...]  # Indexes into SHAPES, in order.

    @property
    def place(self) -> int:
        """How many gaps of its block sort before it. The table therefore needs no keys."""
        place, least, pairs, cards = 0, 0, self.block.pairs, self.block.open_cards
        for done, index in enumerate(self.shapes):
            left, shape = len(self.shapes) - done, SHAPES[index]
            place += _count(left, least, pairs, cards) - _count(left, index, pairs, cards)
            least, pairs, cards = index, pairs - shape.pairs, cards - shape.more - shape.fewer
        return place


def gap_after(state: State, move: Remove) -> Gap:
    """Of the stock, it reads only how many cards of each rank there are."""
    staying = (pile[0] for pile in state.piles[:TABLE_SIZE] if pile and pile[0] not in move.cards)
    table = Counter(card.rank for card in staying)
    stock = Counter(card.rank for card in state.stock)
    shapes = [
        Shape(table[low] + stock[low], max(table[low], table[high]), min(table[low], table[high]))
        for low, high in RANK_PAIRS
    ]
    kings = table[Rank.KING]
    block = Block(sum(s.pairs for s in shapes), table.total() - kings, kings, stock[Rank.KING])
    return Gap(block, tuple(sorted(map(SHAPES.index, shapes))))


@cache
def _count(shapes: int, least: int, pairs: int, cards: int) -> int:
    """The sorted rows of so many shapes, none before `least`, that have these totals."""
    if not shapes:
        return int(pairs == cards == 0)
    if least == len(SHAPES) or cards < 0:
        return 0
    first = SHAPES[least]
    if not shapes * first.pairs <= pairs <= shapes * len(Suit):
        return 0
    with_it = _count(shapes - 1, least, pairs - first.pairs, cards - first.more - first.fewer)
    return with_it + _count(shapes, least + 1, pairs, cards)
