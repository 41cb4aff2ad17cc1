"""The pyramid as a bit set of its occupied slots, called a shape. There are only 1,430."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import NamedTuple

from goodthirteen_gui.engine.cards import THIRTEEN
from goodthirteen_gui.engine.pyramid import PYRAMID_SIZE, Pyramid
from goodthirteen_gui.engine.rules import State

_COVERED = [
    [slot for slot in range(PYRAMID_SIZE) if cover in Pyramid.slots[slot].covered_by]
    for cover in range(PYRAMID_SIZE)
]


@cache
def blockers(slot: int) -> int:
    """Every slot that must be emptied before this one is free."""
    found = 0
    for cover in Pyramid.slots[slot].covered_by:
        found |= 1 << cover | blockers(cover)
    return found


@cache
def free_slots(shape: int) -> tuple[int, ...]:
    return tuple(
        slot for slot in range(PYRAMID_SIZE) if shape >> slot & 1 and not shape & blockers(slot)
    )


def rows_of(shape: int) -> int:
    """The rows from the apex down to a shape's lowest card."""
    return Pyramid.slots[shape.bit_length() - 1].row if shape else 0


def ranks_of(state: State) -> list[int]:
    """The rank in each slot of the pyramid, or 0."""
    return [int(pile[0].rank) if pile else 0 for pile in state.piles[:PYRAMID_SIZE]]


class Exits(NamedTuple):
    """The ways to shrink a shape, each ending with the shape that is left."""

    # Two cards that can go together: their slots.
    pairs: list[tuple[int, int, int]]
    # One free card: its slot, and the rank that it wants from the talon.
    singles: list[tuple[int, int, int]]


class Shapes(dict[int, Exits]):
    """The exits of each shape that a position leads to, worked out when first asked for."""

    def __init__(self, rules: Pyramid, state: State) -> None:
        self.cover_pairs = rules.cover_pairs
        self.ranks = ranks_of(state)
        self.kings = sum(1 << slot for slot, rank in enumerate(self.ranks) if rank == THIRTEEN)
        self.start = self.shape_of(state)

    def shape_of(self, state: State) -> int:
        """Of the position that this was made for, or of a later one."""
        piles = state.piles[:PYRAMID_SIZE]
        return self._without_free_kings(sum(1 << slot for slot, pile in enumerate(piles) if pile))

    def can_meet(self, one: int, other: int) -> bool:
        """False if one lies under the other, unless cover pairs let them go together."""
        upper, lower = sorted((one, other))
        is_cover = self.cover_pairs and lower in Pyramid.slots[upper].covered_by
        return is_cover or not blockers(upper) >> lower & 1

    def pairs_with_covers(self, shape: int, free: Iterable[int]) -> list[tuple[int, int]]:
        """Each partner that only one of these free cards holds down, and that card."""
        return [
            (slot, cover)
            for cover in (free if self.cover_pairs else ())
            for slot in _COVERED[cover]
            if self.ranks[slot] + self.ranks[cover] == THIRTEEN
            and shape & (blockers(slot) | 1 << slot) == 1 << cover | 1 << slot
        ]

    def leads_to(self, state: State) -> bool:
        ranks = zip(ranks_of(state), self.ranks, strict=True)
        return all(later in (0, rank) for later, rank in ranks)

    def _without_free_kings(self, shape: int) -> int:
        """A King is nobody's partner, so taking it at once can only uncover cards."""
        if shape & self.kings:
            for slot in free_slots(shape):
                if self.kings >> slot & 1:
                    return self._without_free_kings(shape ^ 1 << slot)
        return shape

    def __missing__(self, shape: int) -> Exits:
        ranks, settled = self.ranks, self._without_free_kings
        free = free_slots(shape)[::-1]
        pairs = [
            (one, other, settled(shape ^ 1 << one ^ 1 << other))
            for one, other in (*combinations(free, 2), *self.pairs_with_covers(shape, free))
            if ranks[one] + ranks[other] == THIRTEEN
        ]
        singles = [(slot, THIRTEEN - ranks[slot], settled(shape ^ 1 << slot)) for slot in free]
        exits = self[shape] = Exits(pairs, singles)
        return exits
