"""A dead-end test: could the pyramid be cleared if every card of the talon were always free?

That game allows every move of the real one, so a position lost in it is lost.
"""

from goodthirteen_gui.analysis.pyramid.shapes import Shapes, blockers
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.cards import RANK_PAIRS, THIRTEEN

# A supply counts the talon's cards of each rank, in three bits a rank.
ONE = tuple(1 << 3 * rank for rank in range(THIRTEEN))
ALL = tuple(7 * one for one in ONE)


def supply_of(talon: bytes) -> int:
    return sum(map(ONE.__getitem__, talon))


class Matching:
    def __init__(self, shapes: Shapes, budget: Budget) -> None:
        self._shapes = shapes
        self._budget = budget
        self._slots = [
            [slot for slot, held in enumerate(shapes.ranks) if held == rank]
            for rank in range(THIRTEEN)
        ]
        self._masks = [sum(1 << slot for slot in slots) for slots in self._slots]
        self._known: dict[tuple[int, int], bool] = {}
        self._known_alone: dict[tuple[int, int, int], bool] = {}

    def is_possible(self, shape: int, supply: int) -> bool:
        known = self._known.get((shape, supply))
        if known is None:
            if not len(self._known) % 128:
                self._budget.check(len(self._known))
            known = self._known[shape, supply] = not shape or (
                all(self._fits_alone(low, shape, supply) for low, _high in RANK_PAIRS)
                and self._has_way_on(shape, supply)
            )
        return known

    def _has_way_on(self, shape: int, supply: int) -> bool:
        pairs, singles = self._shapes[shape]
        return any(self.is_possible(left, supply) for _, _, left in pairs) or any(
            supply & ALL[rank] and self.is_possible(left, supply - ONE[rank])
            for _, rank, left in singles
        )

    def _fits_alone(self, rank: int, shape: int, supply: int) -> bool:
        """Whether a rank and its partner could be cleared if no other card were in the way."""
        partner = THIRTEEN - rank
        shape &= self._masks[rank] | self._masks[partner]
        supply &= ALL[rank] | ALL[partner]
        known = self._known_alone.get((rank, shape, supply))
        if known is None:
            lows, highs = (
                [1 << s for s in self._slots[r] if shape >> s & 1 and not shape & blockers(s)]
                for r in (rank, partner)
            )
            ways = [(low | high, 0) for low in lows for high in highs]
            ways += [(low, ONE[partner]) for low in lows if supply & ALL[partner]]
            ways += [(high, ONE[rank]) for high in highs if supply & ALL[rank]]
            known = self._known_alone[rank, shape, supply] = not shape or any(
                self._fits_alone(rank, shape ^ taken, supply - used) for taken, used in ways
            )
        return known
