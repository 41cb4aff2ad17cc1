"""Good Thirteen: ten open cards, refilled from the stock, with chain scoring."""

from dataclasses import dataclass, replace
from functools import partial

from goodthirteen_gui.engine.cards import Card, Deck
from goodthirteen_gui.engine.moves import Move, Remove
from goodthirteen_gui.engine.rules import (
    STOCK,
    STOCK_AND_DISCARDS,
    Rules,
    Slot,
    SlotKind,
    State,
    removals_among,
)
from goodthirteen_gui.i18n import _

TABLE_SIZE = 10


@dataclass(frozen=True)
class GoodThirteen(Rules):
    name = "good-thirteen"
    slots = (
        *(Slot(SlotKind.TABLE, n + 1, n // 5 + 1) for n in range(TABLE_SIZE)),
        *STOCK_AND_DISCARDS,
    )
    is_scored = True
    play_decides = False

    @property
    def title(self) -> str:
        return _("Good Thirteen")

    @property
    def summary(self) -> str:
        return _("Luck decides the win, and skill the score.")

    def start(self, deck: Deck) -> State:
        table = ((card,) for card in deck[:TABLE_SIZE])
        return State((*table, deck[TABLE_SIZE:][::-1], ()))

    def free_cards(self, state: State) -> dict[Card, int]:
        return {pile[0]: slot for slot, pile in enumerate(state.piles[:TABLE_SIZE]) if pile}

    def why_lost(self) -> str:
        return _("Ten cards, no pair and no King. No order of play would have won this deal.")

    def finishing_moves(self, state: State) -> list[Move]:
        """With the stock empty, every card has its partner in view.

        No refill is to come, so using a fresh card first scores all there is to score.
        """
        line: list[Move] = []
        while not state.stock and (removals := removals_among(self.free_cards(state))):
            line.append(max(removals, key=partial(chain_after, state)))
            state = self.apply(state, line[-1])
        return line

    def _remove(self, state: State, move: Remove) -> State:
        chain = chain_after(state, move)
        emptied = super()._remove(state, move)
        gaps = [slot for slot in range(TABLE_SIZE) if not emptied.piles[slot]]
        refill = dict(zip(gaps, reversed(state.stock), strict=False))
        refilled = emptied.with_piles(
            {slot: (card,) for slot, card in refill.items()}
            | {STOCK: state.stock[: len(state.stock) - len(refill)]}
        )
        fresh = frozenset(refill.values())
        return replace(refilled, fresh=fresh, chain=chain, score=state.score + chain)


def chain_after(state: State, move: Remove) -> int:
    """The chain's length after a removal, which is also what the removal scores."""
    return 1 if state.fresh.isdisjoint(move.cards) else state.chain + 1
