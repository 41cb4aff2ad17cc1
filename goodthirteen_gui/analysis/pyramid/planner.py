"""The search for a plan: which partner each card of the pyramid takes, and in what order."""

from goodthirteen_gui.analysis.pyramid.matching import ONE, Matching, supply_of
from goodthirteen_gui.analysis.pyramid.plan import Cancel, Plan, PyramidPair, TalonPair
from goodthirteen_gui.analysis.pyramid.shapes import Shapes
from goodthirteen_gui.analysis.pyramid.talon import uncover
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.cards import THIRTEEN
from goodthirteen_gui.engine.pyramid import PYRAMID_SIZE, WASTE, Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import State

# A moment is passes begun since the start * PASS + cursor.
PASS = 32


class Planner:
    def __init__(self, rules: Pyramid, state: State, budget: Budget) -> None:
        self._budget = budget
        self._state = state
        self._clears_talon = not isinstance(rules, RelaxedPyramid)
        self._last_pass = rules.recycles_left(state) * PASS
        piles = state.piles[:PYRAMID_SIZE]
        self._shapes = Shapes([int(pile[0].rank) if pile else 0 for pile in piles])
        self._matching = Matching(self._shapes, budget)
        self._lost_from: dict[tuple[int, bytes], int] = {}
        self._visits = 0

    def plan(self) -> Plan | None:
        state = self._state
        waste = bytes(card.rank for card in state.piles[WASTE] if card.rank != THIRTEEN)
        stock = bytes(card.rank for card in state.stock[::-1] if card.rank != THIRTEEN)
        shape = sum(1 << slot for slot, rank in enumerate(self._shapes.ranks) if rank)
        shape = self._shapes.without_free_kings(shape)
        talon = waste + stock
        plan = self._search(shape, talon, supply_of(talon), len(waste), len(waste))
        return None if plan is None else plan[::-1]

    def _search(self, shape: int, talon: bytes, supply: int, now: int, stale: int) -> Plan | None:
        if self._lost_from.get((shape, talon), 999) <= now and not stale:
            return None
        if stale and self._lost_from.get((shape | stale << 28, talon), 999) <= now:
            return None
        if not self._matching.is_possible(shape, supply):
            return None
        self._lost_from[shape | stale << 28, talon] = now
        self._visits += 1
        if not self._visits % 128:
            self._budget.check(len(self._lost_from))
        cursor = now % PASS
        start = now - cursor
        if not shape:
            if not self._clears_talon:
                return []
            stale = stale if start == self._last_pass else 0
            end = uncover(talon, len(talon), stale, 0)
            return None if end is None else [Cancel(0, end, stale)]
        pairs, singles = self._shapes[shape]
        plan: Plan | None
        for slot, other, left in pairs:
            if (plan := self._search(left, talon, supply, now, stale)) is not None:
                return [*plan, PyramidPair(slot, other)]
        steps = []
        for slot, rank, left in singles:
            index = talon.find(rank)
            if index < 0 or not self._matching.is_possible(left, supply - ONE[rank]):
                continue
            while index >= 0:
                if index >= cursor:
                    steps.append((start + index, slot, left, index, index + 1, stale))
                else:
                    end = uncover(talon, cursor, stale, index + 1)
                    if end is not None:
                        steps.append((start + index, slot, left, index, end, min(stale, index)))
                    if end != index + 1 and start < self._last_pass:
                        steps.append((start + PASS + index, slot, left, index, index + 1, 0))
                index = talon.find(rank, index + 1)
        for then, slot, left, index, end, still in sorted(steps):
            rest = talon[:index] + talon[end:]
            plan = self._search(left, rest, supply - supply_of(talon[index:end]), then, still)
            if plan is not None:
                return [*plan, TalonPair(slot, index), Cancel(index + 1, end, stale)]
        return None
