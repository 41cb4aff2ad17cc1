"""Exact values, the players who look ahead, and the grades that those players define.

The grades pick the daily deals, so neither they nor the players ever change.
"""

from collections import Counter
from functools import partial

from goodthirteen_gui.analysis.good_thirteen.par import ParSearch
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.good_thirteen import GoodThirteen
from goodthirteen_gui.engine.moves import Move, Remove
from goodthirteen_gui.engine.rules import State

RULES = GoodThirteen(open_stock=True)
# A deal has the grade of the first of these players that reaches par. Otherwise it is hard.
_GRADES = {1: "", 2: "easy", 3: "easy", 4: "medium", 5: "medium", 6: "medium"}

_latest_search: list[ParSearch] = []


def search_for(state: State) -> ParSearch:
    """A search that answers for this position. The positions of one game share theirs."""
    if not (_latest_search and _latest_search[0].covers(state)):
        _latest_search[:] = [ParSearch(state)]
    return _latest_search[0]


def best_score(state: State) -> int:
    return search_for(state).best_score(state, Budget())


def move_values(state: State) -> dict[Move, float]:
    """For each legal move, the best final score after it."""
    search = search_for(state)
    following = ((move, RULES.apply(state, move)) for move in RULES.removals(state))
    return {move: search.best_score(after, Budget()) for move, after in following}


def game_looking_ahead(state: State, removals: int) -> list[Move]:
    """The game of a player who always picks the move that scores most within so many removals."""
    return _play(state, removals)[0]


def grade(start: State) -> str:
    """A winnable deal's grade, or "" if looking one removal ahead reaches par."""
    par = best_score(start)
    return next((name for k, name in _GRADES.items() if _play(start, k)[1].score == par), "hard")


def _play(state: State, removals: int) -> tuple[list[Move], State]:
    search, line = search_for(state), list[Move]()
    while moves := RULES.removals(state):
        line.append(max(moves, key=partial(_appeal, search, state, removals)))
        state = RULES.apply(state, line[-1])
    return line, state


def _appeal(search: ParSearch, state: State, removals: int, move: Remove) -> tuple[int, ...]:
    """The points in sight. Ties go to a King, to ranks that lie there twice, and to low ranks."""
    in_sight = search.best_score(RULES.apply(state, move), Budget(), within=removals - 1)
    table = Counter(card.rank for card in RULES.free_cards(state))
    spares = sum(table[card.rank] > 1 for card in move.cards)
    return in_sight, len(move.cards) == 1, spares, -move.cards[0].rank
