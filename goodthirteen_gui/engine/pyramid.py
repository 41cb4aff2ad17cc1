"""Pyramid and Relaxed Pyramid, which differ only in their goal."""

from dataclasses import dataclass, replace

from goodthirteen_gui.engine.cards import Card, Deck
from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.moves import Move, Turn
from goodthirteen_gui.engine.rules import (
    STOCK,
    STOCK_AND_DISCARDS,
    Pile,
    Rules,
    Slot,
    SlotKind,
    State,
)
from goodthirteen_gui.i18n import _, ngettext

ROWS = 7
PYRAMID_SIZE = 28
WASTE = PYRAMID_SIZE
PASS_CHOICES = (1, 2, 3)


def _pyramid_slots() -> list[Slot]:
    slots: list[Slot] = []
    for row in range(1, ROWS + 1):
        for _column in range(row):
            slot = len(slots)
            covers = (slot + row, slot + row + 1) if row < ROWS else ()
            slots.append(Slot(SlotKind.TABLE, slot + 1, row, covers))
    return slots


@dataclass(frozen=True)
class Pyramid(Rules):
    passes: int = 2

    name = "pyramid"
    slots = (*_pyramid_slots(), Slot(SlotKind.WASTE), *STOCK_AND_DISCARDS)

    @property
    def title(self) -> str:
        return _("Pyramid")

    @property
    def summary(self) -> str:
        return _("Clear the pyramid and the stock.")

    @property
    def variant(self) -> str:
        return ngettext("{n} pass", "{n} passes", self.passes).format(n=self.passes)

    def start(self, deck: Deck) -> State:
        pyramid = ((card,) for card in deck[:PYRAMID_SIZE])
        return State((*pyramid, (), deck[PYRAMID_SIZE:][::-1], ()))

    def free_cards(self, state: State) -> dict[Card, int]:
        piles = state.piles
        return {
            pile[-1]: index
            for index, (slot, pile) in enumerate(zip(self.slots, piles[:-1], strict=False))
            if pile and not any(piles[cover] for cover in slot.covered_by)
        }

    def is_face_up(self, state: State, slot: int, depth: int) -> bool:
        return super().is_face_up(state, slot, depth) or depth == len(state.stock) - 1

    def unseen_cards(self, state: State) -> Pile:
        return () if state.recycles else state.stock[:-1]

    def recycles_left(self, state: State) -> int:
        return self.passes - 1 - state.recycles

    def why_lost(self) -> str:
        return _("The last pass is over, and no free card has a partner.")

    def _other_moves(self, state: State) -> list[Move]:
        if state.stock:
            return [Turn.DRAW]
        return [Turn.RECYCLE] if state.piles[WASTE] and self.recycles_left(state) else []

    def _turn(self, state: State, move: Turn) -> State:
        stock, waste = state.stock, state.piles[WASTE]
        if move not in self._other_moves(state):
            raise IllegalMoveError(self._why_no_turn(state))
        if move is Turn.DRAW:
            return state.with_piles({STOCK: stock[:-1], WASTE: (*waste, stock[-1])})
        turned = state.with_piles({STOCK: waste[::-1], WASTE: ()})
        return replace(turned, recycles=state.recycles + 1)

    def _why_no_turn(self, state: State) -> str:
        if state.stock:
            return _("The waste is turned over only when the stock is empty.")
        if not state.piles[WASTE]:
            return _("The stock and the waste are both empty.")
        if not self.recycles_left(state):
            return _("The stock is empty, and no pass is left.")
        return _("The stock is empty: turn the waste over.")


@dataclass(frozen=True)
class RelaxedPyramid(Pyramid):
    passes: int = 3

    name = "relaxed-pyramid"

    @property
    def title(self) -> str:
        return _("Relaxed Pyramid")

    @property
    def summary(self) -> str:
        return _("Clear just the pyramid.")

    def is_won(self, state: State) -> bool:
        """The apex is the last card of the pyramid to go."""
        return not state.piles[0]
