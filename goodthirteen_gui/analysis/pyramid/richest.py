"""The line with the most points, won or not: good lines first, and then the proof."""

from collections.abc import Iterator, Sequence

from goodthirteen_gui.analysis.pyramid.line import moves_for
from goodthirteen_gui.analysis.pyramid.matching import ALL, ONE, Matching, Wanted, supply_of
from goodthirteen_gui.analysis.pyramid.points import PointsSearch
from goodthirteen_gui.analysis.pyramid.shapes import Shapes, rows_of
from goodthirteen_gui.analysis.pyramid.takes import Position, Trail, line_along, position_of, steps
from goodthirteen_gui.analysis.pyramid.talon import start_of
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.cards import RANK_PAIRS, THIRTEEN
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.pyramid import (
    MOST_POINTS,
    REMOVAL_POINTS,
    ROW_POINTS,
    Pyramid,
    RelaxedPyramid,
)
from goodthirteen_gui.engine.rules import State

_BEAM_WIDTHS = (30, 300, 1500)
_POSITION_WEIGHT = 2


def richer(
    rules: Pyramid, state: State, line: Sequence[Move], budget: Budget
) -> Iterator[list[Move]]:
    """Raises OutOfBudgetError."""
    shapes = Shapes(rules, state)
    matching, proof = Matching(shapes, budget), _Proof(rules, shapes, budget)
    start, supply = position_of(rules, state, shapes.start), supply_of(start_of(state)[0])
    proof.best = rules.points(rules.after(state, line))
    for width in _BEAM_WIDTHS:
        found = moves_for(PointsSearch(rules, state, matching, width).best(budget)[1], rules, state)
        if (points := rules.points(rules.after(state, found))) > proof.best:
            proof.best = points
            yield found
        if proof.best == proof.ceiling(shapes.start, supply):
            return
    for trail in proof.better_trails(start, supply, None):
        yield line_along(rules, state, trail)


class _Proof:
    """A depth-first search of every line that might score more than `best`."""

    def __init__(self, rules: Pyramid, shapes: Shapes, budget: Budget) -> None:
        self._rules, self._shapes, self._budget = rules, shapes, budget
        self._ceilings: dict[int, int] = {}
        # By shape and talon: the earliest moment that has been tried.
        self._tried: dict[tuple[int, bytes], tuple[int, int]] = {}
        self.best = 0

    def ceiling(self, shape: int, supply: int) -> int:
        """The most points if every card of the talon were always free."""
        if (points := self._ceilings.get(shape | supply)) is None:
            self._check(len(self._ceilings))
            counts = [(supply & each) // one for each, one in zip(ALL, ONE, strict=True)]
            cancels = (
                0
                if self._rules.face_down
                else sum(min(counts[a], counts[b]) for a, b in RANK_PAIRS)
            )
            pairs, singles = self._shapes[shape]
            points = self._points(shape, sum(counts) - 2 * cancels)
            for *_slots, left in pairs:
                points = max(points, self.ceiling(left, supply))
            for _slot, rank, left in singles:
                if supply & ALL[rank]:
                    points = max(points, self.ceiling(left, supply - ONE[rank]))
            self._ceilings[shape | supply] = points
        return points

    def better_trails(self, position: Position, supply: int, trail: Trail) -> Iterator[Trail]:
        shape, talon, cursor, recycles = position
        # Draws lead from an earlier moment to this one.
        now = -recycles, cursor
        if self._tried.get((shape, talon), (1, 0)) <= now:
            return
        self._tried[shape, talon] = now
        self._check(len(self._tried))
        if (points := self._points(shape, len(talon) + talon.count(THIRTEEN))) > self.best:
            self.best = points
            yield trail
        if not shape and isinstance(self._rules, RelaxedPyramid) and not self._shapes.kings & 1:
            return
        pairs, singles = self._shapes[shape]
        wanted: Wanted = {}
        for slot, rank, left in singles:
            wanted.setdefault(rank, []).append((slot, left))
        for take, after, used in steps(position, pairs, wanted, self._rules.face_down):
            if self.ceiling(after[0], supply - used) > self.best:
                yield from self.better_trails(after, supply - used, (take, trail))

    def _points(self, shape: int, talon_halves: int) -> int:
        """Of a game that ends so. A card is half a removal, and a King a whole one."""
        halves = shape.bit_count() + (shape & self._shapes.kings).bit_count() + talon_halves
        return MOST_POINTS - REMOVAL_POINTS * halves // 2 - sum(ROW_POINTS[: rows_of(shape)])

    def _check(self, count: int) -> None:
        if not count % 64:
            self._budget.check(len(self._ceilings) + _POSITION_WEIGHT * len(self._tried))
