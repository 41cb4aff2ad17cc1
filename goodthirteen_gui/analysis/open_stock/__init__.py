"""All that is known about Good Thirteen with its stock in view. Here everything is exact."""

from collections.abc import Sequence
from functools import partial

from goodthirteen_gui.analysis import good_thirteen
from goodthirteen_gui.analysis.findings import Review
from goodthirteen_gui.analysis.good_thirteen.par import is_winnable
from goodthirteen_gui.analysis.good_thirteen.review import with_every_card_known, with_values
from goodthirteen_gui.analysis.open_stock.planning import (
    game_looking_ahead,
    grade,
    move_values,
    search_for,
)
from goodthirteen_gui.analysis.open_stock.reasons import advice, comparison
from goodthirteen_gui.analysis.parts import Adviser, Analysis, Values
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.good_thirteen import OPEN_STOCK
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.race import Rival
from goodthirteen_gui.engine.rules import Rules, State


def _odds(state: State) -> float:
    return float(is_winnable(state))


def _review(rules: Rules, states: Sequence[State], moves: Sequence[Move], budget: Budget) -> Review:
    review = with_every_card_known(rules, states, search_for(states[0]), budget)
    review = review._replace(odds=(_odds(states[0]),) * len(states))
    if review.par is None:
        return review
    return with_values(review, states, moves, tuple(map(move_values, states)), comparison)


ANALYSIS = Analysis(
    solver=good_thirteen.SOLVER._replace(options=[OPEN_STOCK.name]),
    adviser=Adviser(advice),
    values=Values(move_values, _review, comparison),
    odds=_odds,
    grade=grade,
    rivals={
        Rival.BEGINNER: partial(game_looking_ahead, removals=1),
        Rival.REGULAR: partial(game_looking_ahead, removals=3),
    },
)
