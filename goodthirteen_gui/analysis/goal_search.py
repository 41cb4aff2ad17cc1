"""Whether a record's goal can still be met, with every card in view."""

from functools import reduce

from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.engine.goals import WinWithin
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import DISCARDS, Rules, State, Status


def line_to_goal(record: Record, budget: Budget) -> tuple[Move, ...] | None:
    """From the cursor. Raises OutOfBudgetError."""
    rules, state, goal = record.rules, record.state(), record.goal
    if isinstance(goal, WinWithin):
        return _shortest_win(rules, state, goal.moves - record.cursor, budget)
    line = solve(rules, state, budget).line
    budget.check()
    for made in range(len(line) + 1):
        if goal.status(rules, reduce(rules.apply, line[:made], state), 0) is Status.WON:
            return line[:made]
    return None


def _shortest_win(rules: Rules, start: State, most: int, budget: Budget) -> tuple[Move, ...] | None:
    lines: dict[State, tuple[Move, ...]] = {start: ()}
    visited: set[object] = set()
    for _length in range(most + 1):
        following = {}
        for state, line in lines.items():
            if rules.is_won(state):
                return line
            budget.check(len(visited))
            for move in rules.legal_moves(state):
                after = rules.apply(state, move)
                if (position := (after.piles[:DISCARDS], after.recycles)) not in visited:
                    visited.add(position)
                    following[after] = (*line, move)
        lines = following
    return None
