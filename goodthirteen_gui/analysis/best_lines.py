"""The shortest win and the line with the most points, in any game."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress

from goodthirteen_gui.analysis.findings import Aim, BestLine
from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.analysis.plain_search import plain_richer, plain_shorter
from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError, Verdict
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.analysis.tidy import without_needless_moves
from goodthirteen_gui.engine.rules import Rules, State


def best_line(rules: Rules, state: State, aim: Aim, budget: Budget) -> BestLine:
    return deque(better_lines(rules, state, aim, budget), maxlen=1).pop()


def better_lines(rules: Rules, state: State, aim: Aim | None, budget: Budget) -> Iterator[BestLine]:
    """A first answer at once, and then each better one, for as long as the budget lasts.

    With no aim, it is the shortest win if there is one, and else the most points.
    """
    verdict, first = solve(rules, state, budget)
    is_winnable, solver = verdict is Verdict.WINNABLE, analysis_of(rules).solver
    aim = aim or (Aim.SHORTEST if is_winnable and not rules.is_scored else Aim.POINTS)
    if verdict is Verdict.UNKNOWN or (aim is Aim.SHORTEST and not is_winnable):
        yield BestLine(verdict, (), aim, verdict is not Verdict.UNKNOWN)
        return
    if aim is Aim.SHORTEST:
        first = tuple(without_needless_moves(rules, state, first))
        improve = (solver and solver.shorter) or plain_shorter
    else:
        improve = (solver and solver.richer) or plain_richer
    yield (best := BestLine(verdict, first, aim))
    with suppress(OutOfBudgetError, MemoryError):
        for line in improve(rules, state, first, budget) if rules.legal_moves(state) else ():
            yield (best := best._replace(line=tuple(line)))
        best = best._replace(is_proven=True)
    yield best
