"""What a failed search teaches about other tables.

A search that fails has uncovered only the upper part of each pile. What lay below played no
part, so every table with the same upper parts and the same stock is lost as well.
"""

from operator import getitem

from goodthirteen_gui.analysis.baroness.table import ONE_CARD, Table
from goodthirteen_gui.engine.baroness import PILES
from goodthirteen_gui.engine.cards import FULL_DECK

# The spots that a search looked at, as a bit for each height in each pile; height 0 is the
# felt. Only a pile's lowest bit matters. Two searches combine with `|`.
Seen = int

_HEIGHTS = range(len(FULL_DECK) + 1)
_TOP_BY_LENGTH = [[0, *(1 << (PILES * height + n) for height in _HEIGHTS)] for n in range(PILES)]
_FIRST_PILE = sum(_TOP_BY_LENGTH[0])
EVERYTHING: Seen = (1 << PILES) - 1

# A look-up slows down, and the index grows, with the number of dead ends. The latest are the
# likeliest to match, so a full index starts afresh.
MOST_DEAD_ENDS = 2048


def tops_seen(table: Table) -> Seen:
    return sum(map(getitem, _TOP_BY_LENGTH, map(len, table)))


def lone_cards_seen(table: Table) -> Seen:
    """To know that a card lies alone is to have seen the felt under it."""
    return sum(1 << n for n in range(PILES) if len(table[n]) == ONE_CARD)


def parts_seen(table: Table, seen: Seen) -> Table:
    """Each pile from the lowest spot seen upwards."""
    parts = []
    for n in range(PILES):
        spots = seen >> n & _FIRST_PILE
        lowest = (spots & -spots).bit_length() // PILES
        parts.append(table[n][lowest:])
    return tuple(parts)


class DeadEnds:
    """The upper parts of tables that were lost just after one particular draw."""

    def __init__(self) -> None:
        self._parts: list[Table] = []
        # For each pile: an upper part, and a bit for each dead end that has it there.
        self._index: list[dict[bytes, int]] = [{} for _ in range(PILES)]

    def add(self, parts: Table) -> None:
        if len(self._parts) == MOST_DEAD_ENDS:
            self._parts.clear()
            for index in self._index:
                index.clear()
        bit = 1 << len(self._parts)
        self._parts.append(parts)
        for index, part in zip(self._index, parts, strict=True):
            index[part] = index.get(part, 0) | bit

    def find(self, table: Table) -> Seen | None:
        """The spots in which the table matches a dead end, or None if it matches none."""
        matches = -1
        for index, pile in zip(self._index, table, strict=False):
            matches_here = 0
            for height in range(len(pile)):
                matches_here |= index.get(pile[height:], 0)
            matches &= matches_here
            if not matches:
                return None
        parts = self._parts[matches.bit_length() - 1]
        return sum(_TOP_BY_LENGTH[n][len(table[n]) - len(part) + 1] for n, part in enumerate(parts))
