"""Depth-first search that remembers how little of each lost position mattered."""

from goodthirteen_gui.analysis.baroness.choices import Stock, choices, is_lopsided
from goodthirteen_gui.analysis.baroness.dead_ends import (
    EVERYTHING,
    DeadEnds,
    Seen,
    lone_cards_seen,
    parts_seen,
    tops_seen,
)
from goodthirteen_gui.analysis.baroness.line import moves_for
from goodthirteen_gui.analysis.baroness.table import (
    EMPTY,
    PLACES,
    Row,
    Step,
    Table,
    rows_of,
    table_of,
)
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.baroness import PILES, Baroness
from goodthirteen_gui.engine.moves import Move, Turn
from goodthirteen_gui.engine.rules import State

CLEARED = EMPTY * PLACES
TRIES_BETWEEN_CHECKS = 128
# A lost position is kept with the spots that were seen, and may add a dead end: this takes
# about twice the memory that the budget allows for one position.
POSITION_WEIGHT = 2
# The test for a lopsided pile reads the whole table, so no dead end is learned from it.
# Close to the end of the stock, the dead ends are worth more.
LEAST_DRAWS_FOR_LOPSIDED = 2


def winning_line(rules: Baroness, state: State, budget: Budget) -> list[Move] | None:
    """Moves that win, or None if there are none. Raises OutOfBudgetError."""
    if rules.is_won(state):
        return []
    steps = winning_steps(table_of(state), rows_of(state), rules.gaps, budget)
    return None if steps is None else moves_for(rules, state, steps)


def winning_steps(table: Table, rows: list[Row], gaps: bool, budget: Budget) -> list[Step] | None:
    return _Search(rows, gaps, budget).winning_steps(table)


class _BarrierError(Exception):
    """No pile can be dug through some row of the stock, whatever lies under it."""


class _Search:
    """One solve. `draws` is the number of draws left, and indexes the lists below.

    The exploring methods return None for a win, and for a loss the spots that they saw.
    """

    def __init__(self, rows: list[Row], gaps: bool, budget: Budget) -> None:
        self._gaps = gaps
        self._budget = budget
        self._tries = 0
        self._stocks = [Stock(rows[len(rows) - draws :]) for draws in range(len(rows) + 1)]
        self._lost: list[dict[bytes, Seen]] = [{} for _ in self._stocks]
        self._dead_ends = [DeadEnds() for _ in rows]
        self._steps_last_first: list[Step] = []

    def winning_steps(self, table: Table) -> list[Step] | None:
        self._budget.check()
        try:
            is_won = self._explore(table, draws=len(self._stocks) - 1) is None
        except _BarrierError:
            return None
        return self._steps_last_first[::-1] if is_won else None

    def _explore(self, table: Table, draws: int) -> Seen | None:
        key = b"".join(table)
        if known := self._lost[draws].get(key):
            return known
        if key == CLEARED and not draws:
            return None
        has_gap = self._gaps and EMPTY in table[:PILES]
        seen = tops_seen(table) | (lone_cards_seen(table) if has_gap else 0)
        for steps, following in choices(table, self._stocks[draws], has_gap):
            self._count_try()
            if steps[-1] is Turn.DRAW:
                seen_later = self._explore_after_draw(following, draws - 1)
            elif self._leaves_lopsided(table, steps[-1], following, draws):
                seen_later = EVERYTHING
            else:
                seen_later = self._explore(following, draws)
            if seen_later is None:
                self._steps_last_first += reversed(steps)
                return None
            seen |= seen_later
        self._lost[draws][key] = seen
        return seen

    def _explore_after_draw(self, table: Table, draws: int) -> Seen | None:
        if known := self._dead_ends[draws].find(table):
            return known
        seen = self._explore(table, draws)
        # A search that saw the whole table says nothing about any other.
        if seen is not None and seen & EVERYTHING != EVERYTHING:
            parts = parts_seen(table, seen)
            if all(len(part) == 1 for part in parts):
                # Only the new row was seen, and every line must draw that row.
                raise _BarrierError
            self._dead_ends[draws].add(parts)
        return seen

    def _leaves_lopsided(self, table: Table, step: Step, following: Table, draws: int) -> bool:
        if self._gaps or draws < LEAST_DRAWS_FOR_LOPSIDED:
            return False
        match step:
            case (place, _):
                return is_lopsided(following, self._stocks[draws], rank=table[place][-1])
        return False

    def _count_try(self) -> None:
        self._tries += 1
        if self._tries % TRIES_BETWEEN_CHECKS == 0:
            self._budget.check(POSITION_WEIGHT * sum(map(len, self._lost)))
