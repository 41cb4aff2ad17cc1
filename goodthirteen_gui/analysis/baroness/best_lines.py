"""Shorter wins and richer losses, by a beam that widens until it holds every table."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from heapq import nsmallest

from goodthirteen_gui.analysis.baroness.choices import Stock, choices
from goodthirteen_gui.analysis.baroness.line import moves_for
from goodthirteen_gui.analysis.baroness.solver import winning_steps
from goodthirteen_gui.analysis.baroness.table import EMPTY, Slide, Step, Table, rows_of, table_of
from goodthirteen_gui.analysis.baroness.turns import cards_on
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.baroness import PILES, Baroness
from goodthirteen_gui.engine.cards import FULL_DECK
from goodthirteen_gui.engine.moves import Move, Shift, Turn
from goodthirteen_gui.engine.rules import State

_FIRST_WIDTH = 20
_POSITION_WEIGHT = 20  # More than its memory asks, since freeing them delays a cancel.
# A table's fewest slides, and the way to it: its last steps, and the way to the table before.
Trail = tuple[Sequence[Step], "Trail"] | None
Ways = dict[Table, tuple[int, Trail]]


def shorter(
    rules: Baroness, state: State, line: Sequence[Move], budget: Budget
) -> Iterator[list[Move]]:
    """Every win makes the same draws and as many removals, so only moves to gaps count."""
    beam = _Beam(rules, state, budget)
    beam.most_slides = sum(isinstance(move, Shift) for move in line) - 1
    if beam.most_slides < 0:
        return
    if (steps := winning_steps(table_of(state), rows_of(state), False, budget)) is not None:
        yield moves_for(rules, state, steps)
        return
    for ends in beam.endings(lambda table, slides: cards_on(table) + 3 * slides):
        for table, (slides, trail) in ends.items():
            if not cards_on(table):
                beam.most_slides = slides - 1
                yield moves_for(rules, state, _steps_of(trail))
        if beam.most_slides < 1:
            return


def richer(
    rules: Baroness, state: State, line: Sequence[Move], budget: Budget
) -> Iterator[list[Move]]:
    """`line` wins if any does. A loss leaves a pair at least."""
    fewest = len(FULL_DECK) - len(rules.after(state, line).cleared)
    if not fewest:
        return
    for ends in _Beam(rules, state, budget).endings(lambda table, _slides: cards_on(table)):
        table = min(ends, key=cards_on)
        if cards_on(table) < fewest:
            fewest = cards_on(table)
            yield moves_for(rules, state, _steps_of(ends[table][1]))
        if fewest <= 2:
            return


class _Beam:
    def __init__(self, rules: Baroness, state: State, budget: Budget) -> None:
        self._gaps, self._start, self._budget = rules.gaps, table_of(state), budget
        rows = rows_of(state)
        self._stocks = [Stock(rows[drawn:]) for drawn in range(len(rows) + 1)]
        self.most_slides = float("inf")

    def endings(self, burden: Callable[[Table, int], int]) -> Iterator[Ways]:
        """For each width, the tables that it reaches after the last draw."""
        width, is_whole = _FIRST_WIDTH, False
        while not is_whole:
            drawn: Ways = {self._start: (0, None)}
            is_whole = True
            for stock in self._stocks:
                is_whole = is_whole and len(drawn) <= width
                kept = nsmallest(width, drawn.items(), key=self._checked(burden))
                reached, drawn = self._turn(dict(kept), stock)
            yield reached
            width *= 3

    def _checked(
        self, burden: Callable[[Table, int], int]
    ) -> Callable[[tuple[Table, tuple[int, Trail]]], int]:
        def key(way: tuple[Table, tuple[int, Trail]]) -> int:
            self._budget.check()
            return burden(way[0], way[1][0])

        return key

    def _turn(self, reached: Ways, stock: Stock) -> tuple[Ways, Ways]:
        """The tables that can be reached before the next draw, and those just after it."""
        drawn: Ways = {}
        pending = deque(reached)
        while pending:
            self._budget.check(_POSITION_WEIGHT * (len(reached) + len(drawn)))
            slides, trail = reached[table := pending.popleft()]
            has_gap = self._gaps and slides < self.most_slides and EMPTY in table[:PILES]
            for steps, after in choices(table, stock, has_gap):
                more = slides + sum(isinstance(step, Slide) for step in steps)
                ways = drawn if steps[-1] is Turn.DRAW else reached
                if more <= self.most_slides and (after not in ways or more < ways[after][0]):
                    ways[after] = more, (steps, trail)
                    if ways is reached:
                        pending.append(after)
        return reached, drawn


def _steps_of(trail: Trail) -> list[Step]:
    return [*_steps_of(trail[1]), *trail[0]] if trail else []
