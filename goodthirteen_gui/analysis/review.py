"""Look back over the moves that were played, in a finished game or not."""

from goodthirteen_gui.analysis.findings import Review
from goodthirteen_gui.analysis.score_review import score_review
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.analysis.turning_point import turning_point
from goodthirteen_gui.analysis.win_review import win_review
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import State


def review(record: Record, budget: Budget) -> Review:
    """When the budget runs out, the review says what is still unknown."""
    if record.rules.is_scored:
        return score_review(record.rules, _states(record), budget)
    return win_review(record.rules, _states(record), record.played, budget)


def last_winnable(record: Record, budget: Budget) -> int | None:
    """The most moves after which the game is proved winnable; None if not even the deal is."""
    return turning_point(record.rules, _states(record), budget).last_winnable


def _states(record: Record) -> list[State]:
    return record.states()[: record.cursor + 1]
