"""A limit on work rather than on time, so that a search ends alike on every machine."""

from collections.abc import Callable

from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError, Verdict


class Allowance(Budget):
    """Part of a budget: it runs out with the whole, or after so many of a search's checks."""

    def __init__(self, whole: Budget, checks: int) -> None:
        super().__init__()
        self._whole = whole
        self._checks_left = checks

    def check(self, positions: int = 0) -> None:
        self._whole.check(positions)
        self._checks_left -= 1
        if self._checks_left < 0:
            raise OutOfBudgetError


def capped(search: Callable[[Budget], bool], budget: Budget, checks: int) -> Verdict:
    """Whether a search finds a win within an allowance. The whole budget's end still raises."""
    try:
        return Verdict.proved(search(Allowance(budget, checks)))
    except OutOfBudgetError:
        budget.check()
        return Verdict.UNKNOWN
