"""Whether a record's goal can still be met, with every card in view."""

from goodthirteen_gui.analysis.best_lines import best_line
from goodthirteen_gui.analysis.findings import Aim
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.engine.goals import WinWithin
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Status


def line_to_goal(record: Record, budget: Budget) -> tuple[Move, ...] | None:
    """From the cursor. Raises OutOfBudgetError."""
    rules, state, goal = record.rules, record.state(), record.goal
    if isinstance(goal, WinWithin):
        found = best_line(rules, state, Aim.SHORTEST, budget)
        budget.check()
        return found.line if record.then(found.line).status() is Status.WON else None
    line = solve(rules, state, budget).line
    budget.check()
    for made in range(len(line) + 1):
        if goal.status(rules, rules.after(state, line[:made]), 0) is Status.WON:
            return line[:made]
    return None
