"""Where a game stopped being winnable."""

from collections.abc import Sequence
from typing import NamedTuple

from goodthirteen_gui.analysis.memory import remembered
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import verdict
from goodthirteen_gui.engine.rules import Rules, State


class TurningPoint(NamedTuple):
    """Indexes of positions. Any that lie between the two are unknown."""

    last_winnable: int | None
    first_unwinnable: int | None


@remembered
def proved_in(rules: Rules, start: State, budget: Budget) -> dict[State, Verdict]:
    """The verdicts found so far in a deal. Once it is lost, later moves need no search."""
    return {}


def turning_point(
    rules: Rules,
    states: Sequence[State],
    budget: Budget,
    proved: dict[State, Verdict] | None = None,
) -> TurningPoint:
    """Bisects, since every position before a winnable one is winnable too.

    `proved` holds verdicts under these rules from earlier calls, and gains the new ones.
    """
    proved = {} if proved is None else proved
    winnable = unwinnable = None
    low, high = 0, len(states) - 1
    # Either end may settle the whole game, and the last position is the quicker to solve.
    first = [*(index for index, state in enumerate(states) if state in proved), high, low]
    while low <= high:
        index = next((index for index in first if low <= index <= high), (low + high) // 2)
        found = proved.get(states[index]) or verdict(rules, states[index], budget)
        if found is Verdict.WINNABLE:
            winnable, low = index, index + 1
        elif found is Verdict.UNWINNABLE:
            unwinnable, high = index, index - 1
        else:
            break
        proved[states[index]] = found
    return TurningPoint(winnable, unwinnable)
