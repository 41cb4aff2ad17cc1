"""The exact solver for Pyramid and Relaxed Pyramid. docs/pyramid-solver.md explains it."""

from goodthirteen_gui.analysis.pyramid.line import moves_for
from goodthirteen_gui.analysis.pyramid.planner import Planner
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.rules import State


def winning_line(rules: Pyramid, state: State, budget: Budget) -> list[Move] | None:
    """Moves that win, or None if there are none. Raises OutOfBudgetError."""
    if rules.is_won(state):
        return []
    budget.check()
    plan = Planner(rules, state, budget).plan()
    return None if plan is None else moves_for(plan, rules, state)
