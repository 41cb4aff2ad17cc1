"""The deal of the day. This recipe is a promise to players, and never changes."""

from datetime import date, timedelta
from hashlib import sha256
from itertools import count

from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError, Verdict
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.rules import Rules

# From a week back until tomorrow, which it may already be for a friend.
_DAYS_AROUND = range(-7, 2)
_CANDIDATES_COMPARED = 50  # Over a third of all deals will do, so no day will need more.


def daily_deal(rules: Rules, day: date, budget: Budget) -> int:
    """The first of the day's candidates that can be won. With exact grades, it is not easy.

    That is a fact about the cards, so every exact solver on every machine finds the same deal.
    An undecided candidate is therefore never skipped: it raises OutOfBudgetError.
    """
    from goodthirteen_gui.analysis.solvers import verdict  # Late: the window needs no solver.

    grade = analysis_of(rules).grade
    for attempt in count():
        deal = _candidate(rules, day, attempt)
        found = verdict(rules, start := rules.start(deck_for(deal)), budget)
        if found is Verdict.WINNABLE and (not grade or grade(start) in ("medium", "hard")):
            return deal
        if found is Verdict.UNKNOWN:
            break
    raise OutOfBudgetError


def likely_day(rules: Rules, deal: int, today: date) -> date | None:
    """The recent day that has this deal among its candidates. Only `daily_deal` can be sure."""
    days = (today + timedelta(days=offset) for offset in _DAYS_AROUND)
    attempts = range(_CANDIDATES_COMPARED)
    return next((d for d in days if any(_candidate(rules, d, n) == deal for n in attempts)), None)


def _candidate(rules: Rules, day: date, attempt: int) -> int:
    digest = sha256(f"{rules.key}|{day.isoformat()}|{attempt}".encode()).digest()
    return 1 + int.from_bytes(digest[:8]) % 999_999_999
