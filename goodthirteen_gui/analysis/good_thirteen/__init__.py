"""All that is known about Good Thirteen."""

from collections.abc import Iterator

from goodthirteen_gui.analysis.good_thirteen.hints import advice, comparison
from goodthirteen_gui.analysis.good_thirteen.odds import win_chance
from goodthirteen_gui.analysis.good_thirteen.par import best_line, is_winnable
from goodthirteen_gui.analysis.good_thirteen.review import score_review
from goodthirteen_gui.analysis.good_thirteen.values import move_values
from goodthirteen_gui.analysis.parts import Adviser, Analysis, Solver, Values
from goodthirteen_gui.engine.moves import Move


def _no_better(*_search: object) -> Iterator[list[Move]]:
    """Every win takes as many moves, and the solver's line has the most points."""
    return iter(())


SOLVER = Solver(
    lambda rules, *search: best_line(*search)[1],
    is_winnable=is_winnable,
    shorter=_no_better,
    richer=_no_better,
)
ANALYSIS = Analysis(
    solver=SOLVER,
    adviser=Adviser(advice),
    values=Values(move_values, score_review, comparison),
    odds=win_chance,
    win_rates={"good-thirteen": 0.627356},  # Exact, unlike the other games'.
)
