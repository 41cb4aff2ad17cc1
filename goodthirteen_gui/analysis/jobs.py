"""What the worker does for each kind of request. Each function takes its budget last."""

from collections.abc import Callable
from typing import Any

from goodthirteen_gui.analysis.grades import Grade, suits
from goodthirteen_gui.analysis.hints import hint
from goodthirteen_gui.analysis.messages import Job
from goodthirteen_gui.analysis.odds import win_chance
from goodthirteen_gui.analysis.review import last_winnable, review
from goodthirteen_gui.analysis.search import Budget, Solution, Verdict
from goodthirteen_gui.analysis.solvers import solve, verdict
from goodthirteen_gui.analysis.tidy import without_needless_moves
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, State


def _odds_curve(record: Record, budget: Budget) -> list[float]:
    return [win_chance(state) for state in record.states()[: record.cursor + 1]]


def _tidy_solution(rules: Rules, state: State, budget: Budget) -> Solution:
    solution = solve(rules, state, budget)
    return Solution(solution.verdict, tuple(without_needless_moves(rules, state, solution.line)))


def _verdict_and_way_back(record: Record, budget: Budget) -> tuple[Verdict, int | None]:
    found = verdict(record.rules, record.state(), budget)
    return found, last_winnable(record, budget) if found is Verdict.UNWINNABLE else None


def _suits(rules: Rules, deal: int, grade: str, budget: Budget) -> bool:
    return suits(rules, deal, Grade(grade) if grade else None, budget)


JOBS: dict[Job, Callable[..., Any]] = {
    Job.HINT: hint,
    Job.ODDS: _odds_curve,
    Job.SOLUTION: _tidy_solution,
    Job.VERDICT: _verdict_and_way_back,
    Job.REVIEW: review,
    Job.NEXT_DEAL: _suits,
}
