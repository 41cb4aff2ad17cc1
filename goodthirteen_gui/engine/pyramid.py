"""Pyramid and Relaxed Pyramid, which differ only in their goal."""

from dataclasses import dataclass, replace

from goodthirteen_gui.engine.cards import Card, Deck, Rank
from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.manual import Manual
from goodthirteen_gui.engine.moves import Move, Turn
from goodthirteen_gui.engine.options import Option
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
PASSES = Option(
    "passes",
    PASS_CHOICES,
    title=lambda: _("Passes"),
    words=lambda passes: ngettext("{n} pass", "{n} passes", passes).format(n=passes),
    help="passes through a Pyramid game's stock",
    is_written_at_default=True,
)
REMOVAL_POINTS = 5
ROW_POINTS = (500, 250, 150, 100, 75, 50, 25)  # From the apex down.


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
    passes: int = PASSES.field(default=2)

    name = "pyramid"
    slots = (*_pyramid_slots(), Slot(SlotKind.WASTE), *STOCK_AND_DISCARDS)
    has_points = True

    @property
    def title(self) -> str:
        return _("Pyramid")

    @property
    def summary(self) -> str:
        return _("Clear the pyramid and the stock.")

    @property
    def manual(self) -> Manual:
        tips = [
            _("Remove a free King at once. It partners nothing and only covers other cards."),
            _("When a card has two partners, prefer the one that frees more of the pyramid."),
            _(
                "Each rank has four cards. Before you use one, check that no card of the pyramid "
                "is left with partners only among the cards that it covers or that cover it."
            ),
        ]
        if self.passes > 1:
            tips.append(_("The stock comes round in the same order, so remember what is in it."))
        if self.passes == 1:
            passes = _("You go through the stock once. The waste is never turned over.")
        else:
            passes = ngettext(
                "When the stock is empty, Recycle turns the waste over in the same order. You may "
                "do that {n} time.",
                "When the stock is empty, Recycle turns the waste over in the same order. You may "
                "do that {n} times.",
                self.passes - 1,
            ).format(n=self.passes - 1)
        details = [
            _(
                "A card is free once both cards that cover it are gone. It never pairs with its "
                "cover."
            ),
            _(
                "The top cards of the stock and the waste are free too, and may pair with each "
                "other."
            ),
            _("Draw moves the stock's top card to the waste."),
            passes,
            _(
                "Each removal scores 5 points. Clearing the bottom row adds 25, and the rows "
                "above it 50, 75, 100, 150, 250 and 500."
            ),
            _("You lose when no removal can be reached."),
        ]
        table = _("A pyramid of seven rows, with the stock and the waste at the top left.")
        return Manual(_("Clear all 52 cards to win."), table, details, tips=tips)

    def start(self, deck: Deck) -> State:
        pyramid = ((card,) for card in deck[:PYRAMID_SIZE])
        return State((*pyramid, (), deck[PYRAMID_SIZE:][::-1], ()))

    def free_cards(self, state: State) -> dict[Card, int]:
        piles = state.piles
        return {
            pile[-1]: index
            for index, (slot, pile) in enumerate(zip(self.slots, piles[:-1], strict=False))
            if pile and not any(map(piles.__getitem__, slot.covered_by))
        }

    def is_face_up(self, state: State, slot: int, depth: int) -> bool:
        return super().is_face_up(state, slot, depth) or depth == len(state.stock) - 1

    def unseen_cards(self, state: State) -> Pile:
        return () if state.recycles else state.stock[:-1]

    def recycles_left(self, state: State) -> int:
        return self.passes - 1 - state.recycles

    def points(self, state: State) -> int:
        kings = sum(card.rank is Rank.KING for card in state.cleared)
        return REMOVAL_POINTS * (len(state.cleared) + kings) // 2 + self._row_points(state)

    def bonus(self, before: State, after: State) -> int:
        return self._row_points(after) - self._row_points(before)

    def why_lost(self) -> str:
        return _("No free card has a partner, and there is no card left to draw.")

    def _row_points(self, state: State) -> int:
        pyramid = zip(self.slots[:PYRAMID_SIZE], state.piles, strict=False)
        return sum(ROW_POINTS[max((slot.row for slot, pile in pyramid if pile), default=0) :])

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
    passes: int = PASSES.field(default=3)

    name = "relaxed-pyramid"

    @property
    def title(self) -> str:
        return _("Relaxed Pyramid")

    @property
    def summary(self) -> str:
        return _("Clear just the pyramid.")

    @property
    def manual(self) -> Manual:
        manual = super().manual
        tip = _("The stock and the waste need not be cleared. Spend them on the pyramid.")
        goal = _("Clear the 28 cards of the pyramid to win.")
        return manual._replace(goal=goal, tips=[*manual.tips, tip])

    def is_won(self, state: State) -> bool:
        """The apex is the last card of the pyramid to go."""
        return not state.piles[0]
