"""Tens, a game that is not shipped. It brings its rules and its layout, and nothing else.

Four cards lie under four others. Pairs total 10, and tens and courts go alone. A draw turns a card
onto the waste, and clears the one that lay there. Clear the eight to win.
"""

from dataclasses import dataclass

from PySide6.QtCore import QSizeF

from goodthirteen_gui.engine.cards import Rank
from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.moves import Remove, Turn
from goodthirteen_gui.engine.options import Option
from goodthirteen_gui.engine.pairing import Pairing, PairingWords
from goodthirteen_gui.engine.rules import (
    DISCARDS,
    STOCK,
    STOCK_AND_DISCARDS,
    Rules,
    Slot,
    SlotKind,
)
from goodthirteen_gui.ui.table.layouts import ASPECT, Grid, Layout, Spot

COLUMNS = 4
WASTE = 2 * COLUMNS

COVER_PAIRS = Option(
    "cover_pairs",
    (False, True),
    title=lambda: "Covers",
    words=lambda is_on: "cover pairs" if is_on else "free cards only",
    help="in Tens, let a card pair with its cover",
)
STOCK_SIZE = Option(
    "stock_size",
    ("whole", 12),
    title=lambda: "Draws",
    words=lambda size: f"{size} stock",
    help="in Tens, how much of the stock may be drawn",
)


class TenPairing(Pairing):
    total = 10
    words = PairingWords(
        "Pair cards that total 10. Tens and courts go alone.",
        "Remove two free cards that total 10, or a ten or a court alone.",
        "Ace and 9, 2 and 8, 3 and 7, 4 and 6, two 5s, and the rest alone.",
        "Those cards make no ten.",
    )

    def advice(self, rank):
        return f"{rank.word} needs {Rank(10 - rank).word}." if rank < 10 else "That goes alone."


@dataclass(frozen=True)
class Tens(Rules):
    cover_pairs: bool = COVER_PAIRS.field(default=False)
    stock_size: int | str = STOCK_SIZE.field(default="whole")

    name = "tens"
    title = "Tens"
    summary = "Clear eight cards."
    pairing = TenPairing()
    slots = (
        *(Slot(SlotKind.TABLE, n + 1, 1, (n + COLUMNS,)) for n in range(COLUMNS)),
        *(Slot(SlotKind.TABLE, n + 1, 2) for n in range(COLUMNS, WASTE)),
        Slot(SlotKind.WASTE),
        *STOCK_AND_DISCARDS,
    )
    dealt_to = range(WASTE)

    def is_won(self, state):
        return not any(state.piles[:WASTE])

    def why_lost(self):
        return "No draw is left, and no ten."

    def removals(self, state):
        return [*super().removals(state), *self._cover_pairs(state)]

    def _cover_pairs(self, state):
        columns = (state.piles[n] + state.piles[n + COLUMNS] for n in range(COLUMNS))
        pairs = (cards for cards in columns if len(cards) == 2 and self.cover_pairs)
        return [Remove(*cards) for cards in pairs if not self.pairing.why_not(cards)]

    def _slots_of(self, state, cards):
        if Remove(*cards) in self._cover_pairs(state):
            return [self.playable_cards(state)[card] for card in cards]
        return super()._slots_of(state, cards)

    def _other_moves(self, state):
        drawn = 52 - WASTE - len(state.stock)
        return [Turn.DRAW] if state.stock and drawn != self.stock_size else []

    def _turn(self, state, move):
        if move not in self._other_moves(state):
            raise IllegalMoveError("No draw is left.")
        stock, cleared = state.stock, state.cleared + state.piles[WASTE]
        return state.with_piles({STOCK: stock[:-1], WASTE: stock[-1:], DISCARDS: cleared})


def layout(size, room, _unused):
    grid = Grid.fit(size, QSizeF(7, 2.2 * ASPECT), room)
    cards = (
        Spot(grid.rect(1.4 + 1.1 * x, y * ASPECT), 0) for y in (0, 0.7) for x in range(COLUMNS)
    )
    piles = Spot(grid.rect(6, 0), 1), Spot(grid.rect(0, 0), 1), Spot(grid.rect(6, 1.2 * ASPECT), 2)
    return Layout((*cards, *piles), grid, grid.button_under(piles[1].rect))
