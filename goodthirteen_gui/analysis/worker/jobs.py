"""What the worker does for each kind of request. Each function takes its budget last.

A generator answers again and again, each time more fully.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any

from goodthirteen_gui.analysis.coach.hints import hint_or_apology
from goodthirteen_gui.analysis.coach.review import growing_review, judge_ahead
from goodthirteen_gui.analysis.coach.turning_point import proved_in, turning_point
from goodthirteen_gui.analysis.daily import daily_deal
from goodthirteen_gui.analysis.findings import Outlook
from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.analysis.grades import Grade, is_suitable
from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError, Solution, Verdict
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.analysis.tidy import without_needless_moves
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, State


def _odds_curve(record: Record, budget: Budget) -> list[float]:
    odds = analysis_of(record.rules).odds
    return list(map(odds.of_winning, record.played_states())) if odds else []


def _tidy_solution(rules: Rules, state: State, budget: Budget) -> Solution:
    solution = solve(rules, state, budget)
    return Solution(solution.verdict, tuple(without_needless_moves(rules, state, solution.line)))


def _outlook(record: Record, budget: Budget) -> Outlook:
    states = record.played_states()
    point = turning_point(record.rules, states, budget, proved_in(record.rules, states[0], budget))
    if point.first_unwinnable is not None:
        return Outlook(Verdict.UNWINNABLE, point.last_winnable, point.first_unwinnable == 0)
    return Outlook(Verdict.WINNABLE if point.last_winnable == record.cursor else Verdict.UNKNOWN)


def _is_suitable(rules: Rules, deal: int, grade: str, budget: Budget) -> bool:
    return is_suitable(rules, deal, Grade(grade) if grade else None, budget)


def _daily_deal(rules: Rules, day: date, budget: Budget) -> int | None:
    try:
        return daily_deal(rules, day, budget)
    except OutOfBudgetError:
        return None


def _judge_ahead(record: Record, budget: Budget) -> None:
    with suppress(OutOfBudgetError):
        judge_ahead(record, budget)


def _rating(record: Record, budget: Budget) -> tuple[str, int | None]:
    """The deal's verdict, and its par in a scored game."""
    rules, start = record.rules, record.rules.start(record.deck)
    solution = solve(rules, start, budget)
    return solution.verdict.value, solution.par(rules, start)


JOBS: dict[Job, Callable[..., Any]] = {
    Job.HINT: hint_or_apology,
    Job.ODDS: _odds_curve,
    Job.SOLUTION: _tidy_solution,
    Job.VERDICT: _outlook,
    Job.REVIEW: growing_review,
    Job.NEXT_DEAL: _is_suitable,
    Job.DAILY_DEAL: _daily_deal,
    Job.JUDGING: _judge_ahead,
    Job.RATING: _rating,
}
