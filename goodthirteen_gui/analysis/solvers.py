"""One way in to the solver of every game."""

from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.analysis.plain_search import plain_line
from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError, Solution, Verdict
from goodthirteen_gui.engine.rules import Rules, State


def solve(rules: Rules, state: State, budget: Budget) -> Solution:
    """The verdict and a winning line. In a scored game the line reaches par, won or lost."""
    if rules.is_won(state):
        return Solution(Verdict.WINNABLE)
    solver = analysis_of(rules).solver
    try:
        line = (solver.line if solver else plain_line)(rules, state, budget)
    except (OutOfBudgetError, MemoryError):
        return Solution(Verdict.UNKNOWN)
    if line is None:
        return Solution(Verdict.UNWINNABLE)
    wins = not rules.is_scored or rules.is_won(rules.after(state, line))
    return Solution(Verdict.proved(wins), tuple(line))


def verdict(rules: Rules, state: State, budget: Budget) -> Verdict:
    """The verdict alone, which for Good Thirteen takes no search and so is never unknown."""
    solver = analysis_of(rules).solver
    if solver and solver.is_winnable:
        return Verdict.proved(solver.is_winnable(state))
    return solve(rules, state, budget).verdict
