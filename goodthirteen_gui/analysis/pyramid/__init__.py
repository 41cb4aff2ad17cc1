"""All that is known about both Pyramids. docs/pyramid-solver.md explains their solver."""

from goodthirteen_gui.analysis.parts import Adviser, Analysis, Grader, Solver
from goodthirteen_gui.analysis.pyramid.adviser import advice, trial
from goodthirteen_gui.analysis.pyramid.dead_ends import dead_end
from goodthirteen_gui.analysis.pyramid.line import moves_for
from goodthirteen_gui.analysis.pyramid.matching import Matching
from goodthirteen_gui.analysis.pyramid.plain_player import cards_left
from goodthirteen_gui.analysis.pyramid.planner import Planner
from goodthirteen_gui.analysis.pyramid.shapes import Shapes
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.rules import State


def winning_line(rules: Pyramid, state: State, budget: Budget) -> list[Move] | None:
    """Moves that win, or None if there are none. Raises OutOfBudgetError."""
    if rules.is_won(state):
        return []
    budget.check()
    plan = Planner(rules, state, Matching(Shapes(state), budget), budget).plan()
    return None if plan is None else moves_for(plan, rules, state)


ANALYSIS = Analysis(
    solver=Solver(winning_line, options={"passes"}),
    adviser=Adviser(advice, trial, dead_end),
    grader=Grader(
        cards_left,
        {
            "pyramid passes=1": (-0.356, 1.638),
            "pyramid passes=2": (-0.266, 4.709),
            "pyramid passes=3": (-0.121, 14.793),
            "relaxed-pyramid passes=1": (-0.160, 4.767),
            "relaxed-pyramid passes=2": (-0.103, 10.869),
            "relaxed-pyramid passes=3": (4.754, 31.924),
        },
    ),
    win_rates={
        "pyramid passes=1": 0.0706,
        "pyramid passes=2": 0.5694,
        "pyramid passes=3": 0.661,
        "relaxed-pyramid passes=1": 0.0946,
        "relaxed-pyramid passes=2": 0.5892,
        "relaxed-pyramid passes=3": 0.6656,
    },
    rival_costs={"pyramid passes=2": (0.057, 0.023), "relaxed-pyramid passes=3": (0.057, 0.005)},
)
