"""The table as an item model: 52 permanent rows, one for each card in dealing order."""

from enum import IntEnum, auto
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt, Signal

from goodthirteen_gui.engine.cards import Card
from goodthirteen_gui.engine.moves import Move, Shift, Turn, cards_of
from goodthirteen_gui.engine.rules import STOCK, Slot, Status
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.table.controller import GameController

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class Role(IntEnum):
    CARD = Qt.ItemDataRole.UserRole + 1  # Its notation, or None while it lies face down.
    SLOT = auto()
    DEPTH = auto()
    FREE = auto()
    FRESH = auto()
    HINTED = auto()


class Placement(NamedTuple):
    """All the roles of one row, in the order of `Role`."""

    card: Card | None
    slot: int
    depth: int
    free: bool
    fresh: bool
    hinted: bool


class BoardModel(QAbstractListModel):
    """Resets for a new game and reports changed rows for a move."""

    hinted = Signal()  # A hint may mark an empty slot, which has no row.

    def __init__(self, controller: GameController) -> None:
        super().__init__(controller)
        self._controller = controller
        self.hinted_move: Move | None = None
        self.placements = self._place_cards()
        controller.redealt.connect(self._reset)
        controller.changed.connect(self._follow_game)

    @property
    def game(self) -> str:
        return self._controller.rules.name

    @property
    def slots(self) -> tuple[Slot, ...]:
        return self._controller.rules.slots

    @property
    def status(self) -> Status:
        return self._controller.status

    @property
    def recycles_left(self) -> int | None:
        return self._controller.rules.recycles_left(self._controller.state)

    @property
    def cleared(self) -> int:
        return len(self._controller.state.cleared)

    def rows_in(self, slot: int) -> list[int]:
        """The rows of a slot's cards, bottom card first."""
        rows = [row for row, place in enumerate(self.placements) if place.slot == slot]
        return sorted(rows, key=lambda row: self.placements[row].depth)

    def free_rows(self) -> dict[int, int]:
        """The row of the free card in each slot that has one, in slot order."""
        free = ((place.slot, row) for row, place in enumerate(self.placements) if place.free)
        return dict(sorted(free))

    @property
    def hinted_slots(self) -> set[int]:
        move = self.hinted_move
        if isinstance(move, Turn):
            return {len(self.slots) + STOCK}
        free = self._controller.rules.free_cards(self._controller.state)
        slots = {free[card] for card in cards_of(move)} if move else set()
        return slots | {move.pile - 1} if isinstance(move, Shift) else slots

    def show_hint(self, move: Move | None) -> None:
        """Mark a move, until the game next changes."""
        if move != self.hinted_move:
            self.hinted_move = move
            self._update()
            self.hinted.emit()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.placements)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemNeverHasChildren
        return flags | Qt.ItemFlag.ItemIsSelectable if self.placements[index.row()].free else flags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        place = self.placements[index.row()]
        if role in (Qt.ItemDataRole.DisplayRole, Role.CARD):
            return str(place.card) if place.card else None
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return place.card.name if place.card else _("Face-down card")
        return dict(zip(map(int, Role), place, strict=True)).get(role)

    def _place_cards(self) -> list[Placement]:
        rules, state = self._controller.rules, self._controller.state
        # A win may leave cards in the stock. They are shown, and can no longer be taken.
        is_won = self.status is Status.WON
        free, hinted = {} if is_won else rules.free_cards(state), self.hinted_slots
        places = {
            card: Placement(
                card if is_won or rules.is_face_up(state, slot, depth) else None,
                slot,
                depth,
                card in free,
                card in state.fresh,
                card in free and slot in hinted,
            )
            for slot, pile in enumerate(state.piles)
            for depth, card in enumerate(pile)
        }
        return [places[card] for card in self._controller.record.deck]

    def _reset(self) -> None:
        self.beginResetModel()
        self.hinted_move = None
        self.placements = self._place_cards()
        self.endResetModel()
        self.hinted.emit()

    def _follow_game(self) -> None:
        if self.hinted_move is not None:
            self.show_hint(None)
        else:
            self._update()

    def _update(self) -> None:
        before, self.placements = self.placements, self._place_cards()
        changed = [row for row, place in enumerate(self.placements) if place != before[row]]
        if changed:
            self.dataChanged.emit(self.index(changed[0]), self.index(changed[-1]))
