"""A dead-end test: could the pyramid be cleared if every card of the talon were always free?

That game allows every move of the real one, so a position lost in it is lost.
"""

from typing import NamedTuple

from goodthirteen_gui.analysis.pyramid.shapes import Shapes, blockers, rows_of
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.cards import RANK_PAIRS, THIRTEEN
from goodthirteen_gui.engine.pyramid import PYRAMID_SIZE, Pyramid
from goodthirteen_gui.engine.rules import State

# A supply counts the talon's cards in three bits a rank. They lie above the bits of a shape, so
# that `shape | supply` is a key.
ONE = tuple(1 << PYRAMID_SIZE + 3 * rank for rank in range(THIRTEEN))
ALL = tuple(7 * one for one in ONE)

_MOST_KEPT = 60_000  # About 6 MB.

# For each rank wanted from the talon: the slots that want it, each with the shape that is left.
Wanted = dict[int, list[tuple[int, int]]]


def supply_of(talon: bytes) -> int:
    return sum(map(ONE.__getitem__, talon))


class Options(NamedTuple):
    """The exits of a shape that are worth trying, each ending with the shape that is left."""

    pairs: list[tuple[int, int, int]]
    wanted: Wanted


class Matching:
    def __init__(self, shapes: Shapes, budget: Budget) -> None:
        self.shapes = shapes
        self.budget = budget
        self._slots: list[list[int]] = [[] for _ in range(THIRTEEN + 1)]
        for slot, rank in enumerate(shapes.ranks):
            self._slots[rank].append(slot)
        self._masks = [sum(1 << slot for slot in slots) for slots in self._slots]
        self._known: dict[int, bool] = {}
        self._rows_left: dict[int, int] = {}
        self._options: dict[int, Options] = {}

    @property
    def size(self) -> int:
        """The memory held, in positions of the search. Options take about ten times as much."""
        return len(self._known) + 10 * len(self._options)

    def is_possible(self, shape: int, supply: int) -> bool:
        return not self.rows_left(shape, supply) and self._has_way_on(shape, supply)

    def rows_left(self, shape: int, supply: int) -> int:
        """At least so many rows, from the apex down, can never be emptied."""
        return max(self.rows_left_by(low, shape, supply) for low, _high in RANK_PAIRS)

    def options(self, shape: int, supply: int) -> Options:
        options = self._options.get(shape | supply)
        if options is None:
            options = self._options[shape | supply] = self._find_options(shape, supply)
        return options

    def _find_options(self, shape: int, supply: int) -> Options:
        ranks = self.shapes.ranks
        pairs, singles = self.shapes[shape]
        pairs = [pair for pair in pairs if self._fits(ranks[pair[0]], pair[2], supply)]
        for pair in pairs:
            slot, other, _left = pair
            if self._needs(slot, other, shape, supply) or self._needs(other, slot, shape, supply):
                # Every win takes this pair, and taking it now can only uncover cards.
                return Options([pair], {})
        wanted: Wanted = {}
        for slot, rank, left in singles:
            if supply & ALL[rank] and self._fits(rank, left, supply - ONE[rank]):
                wanted.setdefault(rank, []).append((slot, left))
        return Options(pairs, wanted)

    def _needs(self, slot: int, other: int, shape: int, supply: int) -> bool:
        """Whether a card can never have any partner but `other`."""
        rank = self.shapes.ranks[other]
        if supply & ALL[rank] and not self.rows_left_by(
            rank, shape ^ 1 << slot, supply - ONE[rank]
        ):
            return False
        rivals = (rival for rival in self._slots[rank] if rival != other and shape >> rival & 1)
        return not any(self.shapes.can_meet(slot, rival) for rival in rivals)

    def _fits(self, rank: int, shape: int, supply: int) -> bool:
        """The test itself, after a move that took `rank` and so left other pairs as they were."""
        known = self._known.get(shape | supply)
        if known is None:
            if self.rows_left_by(rank, shape, supply):
                return False
            if not len(self._known) % 128:
                self.budget.check(self.size)
            known = self._known[shape | supply] = self._has_way_on(shape, supply)
        return known

    def _has_way_on(self, shape: int, supply: int) -> bool:
        pairs, singles = self.shapes[shape]
        for slot, _other, left in pairs:
            if self._fits(self.shapes.ranks[slot], left, supply):
                return True
        for _slot, rank, left in singles:
            if supply & ALL[rank] and self._fits(rank, left, supply - ONE[rank]):
                return True
        return not shape

    def rows_left_by(self, rank: int, shape: int, supply: int) -> int:
        """The rows that a rank and its partner would leave if no other card were in the way."""
        partner = THIRTEEN - rank
        shape &= self._masks[rank] | self._masks[partner]
        supply &= ALL[rank] | ALL[partner]
        rows = self._rows_left.get(shape | supply)
        if rows is None:
            lows, highs = (
                [1 << s for s in self._slots[r] if shape >> s & 1 and not shape & blockers(s)]
                for r in (rank, partner)
            )
            ways = [(low | high, 0) for low in lows for high in highs]
            if self.shapes.cover_pairs:
                free = (bit.bit_length() - 1 for bit in lows + highs)
                covered = self.shapes.pairs_with_covers(shape, free)
                ways += [(1 << slot | 1 << cover, 0) for slot, cover in covered]
            ways += [(low, ONE[partner]) for low in lows if supply & ALL[partner]]
            ways += [(high, ONE[rank]) for high in highs if supply & ALL[rank]]
            rows = rows_of(shape)
            for taken, used in ways:
                if rows:
                    rows = min(rows, self.rows_left_by(rank, shape ^ taken, supply - used))
            self._rows_left[shape | supply] = rows
        return rows


_last: list[Matching] = []


def shared_matching(rules: Pyramid, state: State, budget: Budget) -> Matching:
    """One for a whole game, since it ignores the stock's order. No answer depends on its age."""
    fits = _last and _last[0].shapes.cover_pairs == rules.cover_pairs
    if not (fits and _last[0].shapes.leads_to(state) and _last[0].size < _MOST_KEPT):
        _last[:] = [Matching(Shapes(rules, state), budget)]
    _last[0].budget = budget
    return _last[0]
