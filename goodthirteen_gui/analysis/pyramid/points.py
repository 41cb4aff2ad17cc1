"""A plan for many points, won or not. It is a beam search, so it proves nothing."""

from collections.abc import Iterator
from heapq import nsmallest
from typing import NamedTuple

from goodthirteen_gui.analysis.pyramid.matching import Matching, supply_of
from goodthirteen_gui.analysis.pyramid.plan import Cancel, Plan, PyramidPair, TalonPair
from goodthirteen_gui.analysis.pyramid.planner import PASS
from goodthirteen_gui.analysis.pyramid.shapes import rows_of
from goodthirteen_gui.analysis.pyramid.talon import digs, start_of, top_of_waste, uncancelled
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.pyramid import REMOVAL_POINTS, ROW_POINTS, Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import State

_ALL_REMOVALS = 28
# How many draws it is worth to clear a card that stands in the way of a row.
_DRAWS_FOR_A_CARD = 2


class _Node(NamedTuple):
    shape: int
    talon: bytes
    now: int
    stale: int
    plan: tuple[PyramidPair | TalonPair | Cancel, ...]


class PointsSearch:
    """Step by step, it keeps the `width` positions that can still clear the most rows soonest."""

    def __init__(self, rules: Pyramid, state: State, matching: Matching, width: int) -> None:
        self._ends_at_the_apex = isinstance(rules, RelaxedPyramid)
        self._cancels = not rules.face_down
        self._last_pass = rules.recycles_left(state) * PASS
        self._matching, self._shapes, self._width = matching, matching.shapes, width
        talon, waste = start_of(state)
        self._start = _Node(self._shapes.shape_of(state), talon, waste, waste, ())

    def best(self, budget: Budget) -> tuple[int, Plan]:
        """The final points, taking the talon's Kings for granted, and the plan."""
        beam, best = [self._start], self._finished(self._start)
        while beam:
            following: dict[tuple[int, bytes, int], _Node] = {}
            for node in beam:
                budget.check()
                for step in self._steps(node):
                    key = step.shape, step.talon, step.stale
                    if key not in following or step.now < following[key].now:
                        following[key] = step
            beam = nsmallest(self._width, following.values(), key=self._distance)
            best = max([best, *map(self._finished, beam)], key=lambda result: result[0])
        return best

    def _steps(self, node: _Node) -> Iterator[_Node]:
        shape, talon, now, stale, plan = node
        pairs, singles = self._shapes[shape]
        for slot, other, left in pairs:
            yield _Node(left, talon, now, stale, (*plan, PyramidPair(slot, other)))
        cursor = now % PASS
        this_pass = now - cursor
        # Each card that can be reached: its place, where the rest begins, its pass, stale cards.
        dug = (digs if self._cancels else top_of_waste)(talon, cursor, stale)
        reached = [(at, end, this_pass, min(stale, at)) for at, end in dug]
        reached += [(at, at + 1, this_pass, stale) for at in range(cursor, len(talon))]
        if this_pass < self._last_pass:
            reached += [(at, at + 1, this_pass + PASS, 0) for at in range(cursor - 1)]
        for slot, rank, left in singles:
            for at, end, start, still_stale in reached:
                if talon[at] == rank:
                    steps = (*plan, Cancel(at + 1, end, stale), TalonPair(slot, at))
                    yield _Node(left, talon[:at] + talon[end:], start + at, still_stale, steps)

    def _distance(self, node: _Node) -> tuple[int, int]:
        rows = self._matching.rows_left(node.shape, supply_of(node.talon))
        in_the_way = (node.shape >> rows * (rows + 1) // 2).bit_count()
        passes, cursor = divmod(node.now, PASS)
        return rows, _DRAWS_FOR_A_CARD * in_the_way + passes * len(node.talon) + cursor

    def _finished(self, node: _Node) -> tuple[int, Plan]:
        shape, talon, now, stale, plan = node
        left = len(talon)
        if self._cancels and (shape or not self._ends_at_the_apex):
            # Stale cards cancel only in another pass, which is not worth making for nothing.
            stales = (stale, 0) if now < self._last_pass else (stale,)
            stale = min(stales, key=lambda each: uncancelled(talon, each))
            left, plan = uncancelled(talon, stale), (*plan, Cancel(0, len(talon), stale))
        removals_left = (shape.bit_count() + (shape & self._shapes.kings).bit_count() + left) // 2
        rows = sum(ROW_POINTS[rows_of(shape) :])
        return REMOVAL_POINTS * (_ALL_REMOVALS - removals_left) + rows, list(plan)
