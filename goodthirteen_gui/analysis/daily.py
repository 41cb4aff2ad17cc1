"""The deal of the day. This recipe is a promise to players, and never changes."""

from datetime import date
from hashlib import sha256
from itertools import count

from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError, Verdict
from goodthirteen_gui.analysis.solvers import verdict
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.rules import Rules


def daily_deal(rules: Rules, day: date, budget: Budget) -> int:
    """The first of the day's candidates that can be won.

    That is a fact about the cards, so every exact solver on every machine finds the same deal.
    An undecided candidate is therefore never skipped: it raises OutOfBudgetError.
    """
    for attempt in count():
        digest = sha256(f"{rules.key}|{day.isoformat()}|{attempt}".encode()).digest()
        deal = 1 + int.from_bytes(digest[:8]) % 999_999_999
        found = verdict(rules, rules.start(deck_for(deal)), budget)
        if found is Verdict.WINNABLE:
            return deal
        if found is Verdict.UNKNOWN:
            break
    raise OutOfBudgetError
