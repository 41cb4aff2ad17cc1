"""What the worker does for each kind of request. Each function takes its budget last.

A generator answers again and again, each time more fully.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from goodthirteen_gui.analysis.best_lines import better_lines
from goodthirteen_gui.analysis.coach.drills import correction
from goodthirteen_gui.analysis.coach.hints import hint_or_apology
from goodthirteen_gui.analysis.coach.review import growing_review, judge_ahead, judgement
from goodthirteen_gui.analysis.coach.rivals import rival_line
from goodthirteen_gui.analysis.coach.turning_point import proved_in, turning_point
from goodthirteen_gui.analysis.daily import daily_deal
from goodthirteen_gui.analysis.findings import BestLine, MissingDataError, Outlook, Review
from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.analysis.goal_search import line_to_goal
from goodthirteen_gui.analysis.grades import Grade, is_suitable
from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError, Verdict
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, State

_SECONDS_FOR_A_BETTER_LINE = 3


def _odds(rules: Rules, state: State, budget: Budget) -> float | None:
    odds = analysis_of(rules).odds
    return odds(state) if odds else None


def _solution(rules: Rules, state: State, budget: Budget) -> Iterator[BestLine]:
    """The first line and the best. Those between would only shuffle the list on show.

    The verdict may take all of the budget, but a better line is not waited for long.
    """
    lines = better_lines(rules, state, None, budget)
    first = next(lines)
    budget.shorten(_SECONDS_FOR_A_BETTER_LINE)
    yield first
    yield from deque(lines, maxlen=1)


def _outlook(record: Record, budget: Budget) -> Outlook:
    if record.rules.is_stock_open:
        return _outlook_for_par(record, budget)
    states = record.played_states()
    point = turning_point(record.rules, states, budget, proved_in(record.rules, states[0], budget))
    if point.first_unwinnable is not None:
        return Outlook(Verdict.UNWINNABLE, point.last_winnable, point.first_unwinnable == 0)
    return Outlook(Verdict.WINNABLE if point.last_winnable == record.cursor else Verdict.UNKNOWN)


def _outlook_for_par(record: Record, budget: Budget) -> Outlook:
    """Where the aim is par, the verdict is about that."""
    drops = judgement(record, budget).hindsight
    return Outlook(Verdict.UNWINNABLE, min(drops) - 1) if drops else Outlook(Verdict.WINNABLE)


def _par(rules: Rules, start: State, budget: Budget) -> int | None:
    return solve(rules, start, budget).par(rules, start)


def _is_suitable(rules: Rules, deal: int, grade: str, budget: Budget) -> bool:
    return is_suitable(rules, deal, Grade(grade) if grade else None, budget)


def _or_none(search: Callable[..., Any]) -> Callable[..., Any]:
    """For a job that the window can do without, if time runs out or a file is damaged."""

    def attempt(*arguments: Any) -> Any:
        with suppress(OutOfBudgetError, MissingDataError):
            return search(*arguments)
        return None

    return attempt


def _review(record: Record, friend: Sequence[Move], budget: Budget) -> Iterator[Review]:
    return growing_review(record, budget, friend)


def _rating(record: Record, budget: Budget) -> tuple[str, int | None]:
    """The deal's verdict, and its par in a scored game."""
    rules, start = record.rules, record.rules.start(record.deck)
    solution = solve(rules, start, budget)
    return solution.verdict.value, solution.par(rules, start)


JOBS: dict[Job, Callable[..., Any]] = {
    Job.HINT: hint_or_apology,
    Job.ODDS: _odds,
    Job.PAR: _par,
    Job.SOLUTION: _solution,
    Job.VERDICT: _outlook,
    Job.REVIEW: _review,
    Job.NEXT_DEAL: _is_suitable,
    Job.DAILY_DEAL: _or_none(daily_deal),
    Job.CONFIRM_DAILY: _or_none(daily_deal),
    Job.PREPARE_REVIEW: _or_none(judge_ahead),
    Job.GOAL: line_to_goal,
    Job.CORRECTION: _or_none(correction),
    Job.RIVAL: _or_none(rival_line),
    Job.JUDGE_GAME: judgement,
    Job.RATE_DEAL: _rating,
}
