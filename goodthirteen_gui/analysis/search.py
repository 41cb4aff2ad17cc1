"""What every solver shares: its verdicts and the limits it works within."""

import time
from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.rules import Rules, State

# Sized so that a solver's tables stay under 200 MB.
MOST_POSITIONS = 1_200_000


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"

    @classmethod
    def proved(cls, winnable: bool) -> "Verdict":
        return cls.WINNABLE if winnable else cls.UNWINNABLE


class Solution(NamedTuple):
    verdict: Verdict
    line: tuple[Move, ...] = ()

    def par(self, rules: Rules, solved: State) -> int | None:
        """The line's final score. None in a game without scores, or if the search stopped."""
        if not rules.is_scored or self.verdict is Verdict.UNKNOWN:
            return None
        return rules.after(solved, self.line).score


class OutOfBudgetError(Exception):
    """A search was stopped before it was exhausted, so it proves nothing."""


class Budget:
    """Limits on CPU time and memory, and a way to cancel. The time runs from its creation."""

    def __init__(
        self,
        seconds: float = float("inf"),
        is_cancelled: Callable[[], bool] = lambda: False,
        most_positions: int = MOST_POSITIONS,
    ) -> None:
        self._deadline = time.process_time() + seconds
        self._is_cancelled = is_cancelled
        self._most_positions = most_positions

    def shorten(self, seconds: float) -> None:
        """Leave no more than so many from now."""
        self._deadline = min(self._deadline, time.process_time() + seconds)

    def check(self, positions: int = 0) -> None:
        """Searches call this every few milliseconds with the number of positions they hold."""
        if (
            positions > self._most_positions
            or time.process_time() >= self._deadline
            or self._is_cancelled()
        ):
            raise OutOfBudgetError
