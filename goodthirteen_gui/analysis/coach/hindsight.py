"""Whether a losing move lost only because of cards that the player had not seen."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from itertools import islice
from random import Random

from goodthirteen_gui.analysis.allowance import Allowance
from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError, Verdict
from goodthirteen_gui.analysis.solvers import verdict
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.rules import STOCK, Rules, State

_ORDERS = 60
_CHECKS_IN_ALL = 300
# One stubborn order must not use up the others' share.
_CHECKS_FOR_A_SOLVE = 30


class Hindsight(Enum):
    ALL_SEEN = auto()
    COUNTABLE = auto()  # The unseen cards are all of one rank.
    IN_VIEW = auto()  # The played move is proved to lose in every order of them.
    REVERSED = auto()  # In some order of them, the played move wins and the better one loses.
    HARMLESS = auto()  # In some order the played move wins.
    OPEN = auto()  # No such order was found, which does not prove that there is none.


def hindsight(rules: Rules, state: State, played: Move, better: Move, budget: Budget) -> Hindsight:
    unseen = rules.unseen_cards(state)
    if len({card.rank for card in unseen}) < 2:
        return Hindsight.COUNTABLE if unseen else Hindsight.ALL_SEEN
    in_all = Allowance(budget, _CHECKS_IN_ALL)
    solver = analysis_of(rules).solver
    is_lost = solver.is_lost_in_any_order if solver else None
    with suppress(OutOfBudgetError):
        if is_lost and is_lost(rules.apply(state, played), in_all):
            return Hindsight.IN_VIEW

    def verdict_after(position: State, move: Move) -> Verdict:
        return verdict(rules, rules.apply(position, move), Allowance(in_all, _CHECKS_FOR_A_SOLVE))

    found = Hindsight.OPEN
    for position in islice(_lookalikes(state, len(unseen)), _ORDERS):
        if verdict_after(position, played) is Verdict.WINNABLE:
            if verdict_after(position, better) is Verdict.UNWINNABLE:
                return Hindsight.REVERSED
            found = Hindsight.HARMLESS
    return found


def _lookalikes(state: State, unseen: int) -> Iterator[State]:
    """Positions that look the same to the player. The unseen cards are the stock's lowest."""
    # Sorted and seeded, so that the answer is always the same, whatever the real order.
    cards, random = sorted(state.stock[:unseen]), Random(0)
    while True:
        random.shuffle(cards)
        yield state.with_piles({STOCK: (*cards, *state.stock[unseen:])})
