"""Look back over the moves that were played, in a finished game or not."""

from goodthirteen_gui.analysis.coach.win_review import win_review
from goodthirteen_gui.analysis.findings import Review
from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.record import Record


def review(record: Record, budget: Budget) -> Review:
    """When the budget runs out, the review says what is still unknown."""
    states = record.played_states()
    if adviser := analysis_of(record.rules).adviser:
        return adviser.review(record.rules, states, budget)
    return win_review(record.rules, states, record.played, budget)
