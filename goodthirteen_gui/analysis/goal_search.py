"""Whether a record's goal can still be met, with every card in view."""

from itertools import accumulate

from goodthirteen_gui.analysis.best_lines import best_line, better_lines
from goodthirteen_gui.analysis.findings import Aim
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.engine.goals import ReachPoints, WinWithin
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Status


def line_to_goal(record: Record, budget: Budget) -> tuple[Move, ...] | None:
    """Moves from the cursor that meet the goal, or None if none do. Raises OutOfBudgetError."""
    rules, state, goal = record.rules, record.state(), record.goal
    if isinstance(goal, WinWithin):
        found = best_line(rules, state, Aim.SHORTEST, budget)
        budget.check()
        return found.line if record.then(found.line).status() is Status.WON else None
    # Outside a scored game, the solver's win may not be the richest, and a loss may be rich enough.
    wants_points = isinstance(goal, ReachPoints) and not rules.is_scored
    found_lines = (
        better_lines(rules, state, Aim.POINTS, budget)
        if wants_points
        else [solve(rules, state, budget)]
    )
    for line in (each.line for each in found_lines):
        for made, position in enumerate(accumulate(line, rules.apply, initial=state)):
            if goal.status(rules, position, 0) is Status.WON:
                return line[:made]
    budget.check()
    return None
