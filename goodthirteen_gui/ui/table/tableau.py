"""What the views have read from the item model. They know the table in no other way."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject, Qt, Signal

from goodthirteen_gui.engine.cards import FULL_DECK, Card
from goodthirteen_gui.engine.rules import STOCK, Slot, SlotKind, Status
from goodthirteen_gui.models.table.board import HORIZONTAL, Role, TableRole

_CARDS = {str(card): card for card in FULL_DECK}
_ROLES = tuple(map(int, Role))


class Row(NamedTuple):
    """The roles of one card, in the order of `Role`."""

    card: Card | None
    slot: int
    depth: int
    free: bool
    fresh: bool
    hinted: bool
    lit: bool


class Tableau(QObject):
    """The roles of a model that has those of BoardModel, read once for each change."""

    reset = Signal()
    changed = Signal()

    def __init__(self, model: QAbstractItemModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._model: QAbstractItemModel | None = None
        self.set_model(model)

    def set_model(self, model: QAbstractItemModel) -> None:
        if self._model is not None:
            self._model.disconnect(self)
        self._model = model
        model.modelReset.connect(self._read_all)
        model.dataChanged.connect(self._read_changes)
        model.headerDataChanged.connect(self._follow_header)
        self._read_all()

    @property
    def has_stock(self) -> bool:
        return self.slots[STOCK].kind is SlotKind.STOCK

    def is_spread(self, slot: int) -> bool:
        """Whether a slot is an open stock, whose cards lie side by side."""
        return self.is_stock_open and self.slots[slot].kind is SlotKind.STOCK

    def place_in_line(self, row: int) -> int:
        """How many cards of its slot come before a row's card, counting from the top."""
        return self.heights[self.rows[row].slot] - 1 - self.rows[row].depth

    def name_of(self, row: int) -> str:
        """The name of a row's card. It is not kept, since the language can change."""
        return str(self._indexes[row].data(Qt.ItemDataRole.AccessibleTextRole))

    def rows_in(self, slot: int) -> list[int]:
        """The rows of a slot's cards, bottom card first."""
        rows = [number for number, row in enumerate(self.rows) if row.slot == slot]
        return sorted(rows, key=lambda number: self.rows[number].depth)

    def _read_all(self) -> None:
        model = self._model
        assert model is not None
        self._data, self._header_data = model.data, model.headerData
        self._indexes = [model.index(row, 0) for row in range(model.rowCount())]
        self._header: dict[TableRole, object] = {}
        self._read_header()
        self._keep(list(map(self._read_row, self._indexes)))
        self.reset.emit()

    def _read_changes(self, first: QModelIndex, last: QModelIndex) -> None:
        rows, changed = self.rows.copy(), slice(first.row(), last.row() + 1)
        rows[changed] = map(self._read_row, self._indexes[changed])
        self._read_header()
        self._keep(rows)
        self.changed.emit()

    def _follow_header(self) -> None:
        if self._read_header():
            self.changed.emit()

    def _read_row(self, index: QModelIndex) -> Row:
        # The same as index.data(role), without a trip through C++ for each of 364 values.
        card, *others = [self._data(index, role) for role in _ROLES]
        return Row(_CARDS.get(card), *others)

    def _keep(self, rows: list[Row]) -> None:
        self.rows = rows
        self.heights = Counter(row.slot for row in rows)
        # The row of the free card in each slot that has one, in slot order.
        self.free_rows = dict(sorted((row.slot, n) for n, row in enumerate(rows) if row.free))

    def _read_header(self) -> bool:
        """Read the header, and return whether it has changed."""
        header = {role: self._header_data(0, HORIZONTAL, role) for role in TableRole}
        before, self._header = self._header, header
        self.edition: str = header[TableRole.EDITION]
        self.is_stock_open: bool = header[TableRole.IS_STOCK_OPEN]
        self.slots: list[Slot] = header[TableRole.SLOTS]
        self.status = Status(header[TableRole.STATUS])
        self.recycles_left: int | None = header[TableRole.RECYCLES_LEFT]
        self.hinted_slots: set[int] = set(header[TableRole.HINTED_SLOTS])
        self.is_turn_hinted: bool = header[TableRole.TURN_HINTED]
        self.faulted_slots: set[int] = set(header[TableRole.FAULTED_SLOTS])
        self.tags: list[str] = header[TableRole.TAGS]
        self.empty_at_start: frozenset[int] = frozenset(header[TableRole.EMPTY_AT_START])
        return header != before
