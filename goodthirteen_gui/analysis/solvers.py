"""One way in to the solver of every game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from goodthirteen_gui.analysis import baroness, pyramid
from goodthirteen_gui.analysis.good_thirteen import par
from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError, Solution, Verdict
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.good_thirteen import GoodThirteen
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.pyramid import Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import Rules, State


class _Solver(NamedTuple):
    """`line` takes the rules that it is registered for, and returns None for a lost position.

    A game whose verdict needs no search gives `is_winnable`, and may then have a line to a loss.
    """

    line: Callable[[Any, State, Budget], list[Move] | None]
    is_winnable: Callable[[State], bool] | None = None


def _line_to_par(rules: GoodThirteen, state: State, budget: Budget) -> list[Move]:
    return par.best_line(state, budget)[1]


_SOLVERS: dict[type[Rules], _Solver] = {
    GoodThirteen: _Solver(_line_to_par, par.is_winnable),
    Baroness: _Solver(baroness.winning_line),
    Pyramid: _Solver(pyramid.winning_line),
    RelaxedPyramid: _Solver(pyramid.winning_line),
}


def solve(rules: Rules, state: State, budget: Budget) -> Solution:
    """The verdict and a winning line. In a scored game the line reaches par, won or lost."""
    if rules.is_won(state):
        return Solution(Verdict.WINNABLE)
    solver = _SOLVERS[type(rules)]
    try:
        line = solver.line(rules, state, budget)
    except (OutOfBudgetError, MemoryError):
        return Solution(Verdict.UNKNOWN)
    winnable = solver.is_winnable(state) if solver.is_winnable else line is not None
    return Solution(_proved(winnable), tuple(line or ()))


def verdict(rules: Rules, state: State, budget: Budget) -> Verdict:
    """The verdict alone, which for Good Thirteen takes no search and so is never unknown."""
    if is_winnable := _SOLVERS[type(rules)].is_winnable:
        return _proved(is_winnable(state))
    return solve(rules, state, budget).verdict


def _proved(winnable: bool) -> Verdict:
    return Verdict.WINNABLE if winnable else Verdict.UNWINNABLE
