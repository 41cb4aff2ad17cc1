"""Where a game stopped being winnable."""

from collections.abc import Sequence
from typing import NamedTuple

from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import verdict
from goodthirteen_gui.engine.rules import Rules, State


class TurningPoint(NamedTuple):
    """Indexes of positions. Any that lie between the two are unknown."""

    last_winnable: int | None
    first_unwinnable: int | None


def turning_point(rules: Rules, states: Sequence[State], budget: Budget) -> TurningPoint:
    """Bisects, since every position before a winnable one is winnable too."""
    winnable = unwinnable = None
    low, high = 0, len(states) - 1
    # Either end may settle the whole game, and the last position is the quicker to solve.
    ends = [high, low]
    while low <= high:
        index = ends.pop(0) if ends else (low + high) // 2
        found = verdict(rules, states[index], budget)
        if found is Verdict.WINNABLE:
            winnable, low = index, index + 1
        elif found is Verdict.UNWINNABLE:
            unwinnable, high = index, index - 1
        else:
            break
    return TurningPoint(winnable, unwinnable)
