"""Good Thirteen from any position: whether it will be won, and the best score it can reach.

Suits and slots never matter, so the search sees only *kinds* of removal: six pairs and the King.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations

from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.cards import RANK_PAIRS, THIRTEEN, Card, Rank
from goodthirteen_gui.engine.good_thirteen import TABLE_SIZE, GoodThirteen
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.rules import State

_RULES = GoodThirteen()

# A count for each kind is one hexadecimal digit of an integer, so one sum updates all seven.
_ONE = {rank: 1 << 4 * min(rank, THIRTEEN - rank) for rank in Rank}
_KING = _ONE[Rank.KING]
_ONES = sum(set(_ONE.values()))
_KINDS_IN = {
    sum(kinds): kinds for size in range(8) for kinds in combinations(set(_ONE.values()), size)
}
_POSITIONS_BETWEEN_CHECKS = 512
_ALL = -1  # Removals to look ahead.


def surplus(dealt: Counter[Rank]) -> int:
    """Count the dealt cards that have no partner yet.

    Removals never change this, so move order cannot change the outcome.
    """
    return sum(abs(dealt[low] - dealt[high]) for low, high in RANK_PAIRS)


def is_winnable(state: State) -> bool:
    """The table jams exactly when the surplus fills it.

    A refill of two cannot step over that moment: a surplus of nine leaves room only for a King.
    """
    return all(surplus(dealt) < TABLE_SIZE for dealt in _dealt_card_by_card(state))


def best_line(state: State, budget: Budget) -> tuple[int, list[Move]]:
    """The highest final score, and moves that reach it, whether they end in a win or not."""
    search = ParSearch(state)
    best = search.best_score(state, budget)
    line: list[Move] = []
    while moves := _RULES.legal_moves(state):
        for move in moves:
            after = _RULES.apply(state, move)
            if search.best_score(after, budget) == best:
                break
        line.append(move)
        state = after
    return best, line


class ParSearch:
    """Answers for `start` and any position reached from it, sharing the work between them.

    Running out of budget raises OutOfBudgetError and keeps what was learnt so far.
    """

    def __init__(self, start: State) -> None:
        self._stock = start.stock
        allowed = [_removals_in(dealt) for dealt in _dealt_card_by_card(start)][::-1]
        # By the stock's length and the cards removed: the stock's new length, the removals that
        # the refill completes, and the kinds that it makes fresh.
        self._refills = [
            [
                (rest, allowed[rest] - allowed[left], _kinds_of(start.stock[rest:left]))
                for rest in (max(left - 1, 0), max(left - 2, 0))
            ]
            for left in range(len(start.stock) + 1)
        ]
        self._points: dict[tuple[int, ...], int] = {}

    def covers(self, state: State) -> bool:
        return state.stock == self._stock[: len(state.stock)]

    def best_score(self, state: State, budget: Budget, within: int = _ALL) -> int:
        """The highest score at the end, or `within` so many removals, with the points so far."""
        if not self.covers(state):
            raise ValueError("the position does not follow from the start of this search")
        position = len(state.stock), _removals_in(_table_ranks(state)), _kinds_of(state.fresh)
        return state.score + self._points_to_come(*position, state.chain, within, budget)

    def _points_to_come(
        self, left: int, removals: int, fresh: int, chain: int, within: int, budget: Budget
    ) -> int:
        if not within:
            return 0
        # Adding seven carries into a digit's top bit exactly when its count is not zero.
        playable = (removals + 7 * _ONES) >> 3 & _ONES
        # Only a fresh card that can be played tells positions apart. Without one, the chain ends.
        fresh &= playable
        if not fresh:
            if not left:
                # Nothing will be fresh again, so each removal scores 1. This sums the digits.
                return removals % 15 if within == _ALL else min(within, removals % 15)
            chain = 0
        key = (left, removals, fresh, chain, within)
        if (best := self._points.get(key)) is not None:
            return best
        if len(self._points) % _POSITIONS_BETWEEN_CHECKS == 0:
            budget.check(len(self._points))
        best, later = 0, _ALL if within == _ALL else within - 1
        after_king, after_pair = self._refills[left]
        for kind in _KINDS_IN[playable]:
            rest, completed, refilled = after_king if kind == _KING else after_pair
            # Of a kind's cards a fresh one is best: the same ranks go, and the chain is longer.
            scored = chain + 1 if kind & fresh else 1
            following = removals - kind + completed
            points = scored + self._points_to_come(rest, following, refilled, scored, later, budget)
            if points > best:
                best = points
        self._points[key] = best
        return best


def _table_ranks(state: State) -> Counter[Rank]:
    return Counter(card.rank for card in _RULES.free_cards(state))


def _dealt_card_by_card(state: State) -> Iterator[Counter[Rank]]:
    """The table's ranks, then the same counter again as each stock card joins it."""
    dealt = _table_ranks(state)
    yield dealt
    for card in reversed(state.stock):
        dealt[card.rank] += 1
        yield dealt


def _removals_in(ranks: Counter[Rank]) -> int:
    pairs = (min(ranks[low], ranks[high]) * _ONE[low] for low, high in RANK_PAIRS)
    return ranks[Rank.KING] * _KING + sum(pairs)


def _kinds_of(cards: Iterable[Card]) -> int:
    return sum({_ONE[card.rank] for card in cards})
