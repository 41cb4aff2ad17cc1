"""What the views have read from the item model. They know the table in no other way."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject, Qt, Signal

from goodthirteen_gui.engine.cards import FULL_DECK, Card
from goodthirteen_gui.engine.rules import Slot, Status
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

    def name_of(self, row: int) -> str:
        """Not kept, since the language can change."""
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
        self._header: list[object] = []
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
        # The same as index.data(role), without a trip through C++ for each of 312 values.
        card, *others = [self._data(index, role) for role in _ROLES]
        return Row(_CARDS.get(card), *others)

    def _keep(self, rows: list[Row]) -> None:
        self.rows = rows
        self.heights = Counter(row.slot for row in rows)
        # The row of the free card in each slot that has one, in slot order.
        self.free_rows = dict(sorted((row.slot, n) for n, row in enumerate(rows) if row.free))

    def _read_header(self) -> bool:
        """Return whether it has changed."""
        header = [self._header_data(0, HORIZONTAL, role) for role in TableRole]
        before, self._header = self._header, header
        self.game: str = header[0]
        self.slots: list[Slot] = header[1]
        self.status = Status(header[2])
        self.recycles_left: int | None = header[3]
        self.hinted_slots: set[int] = set(header[4])
        self.is_turn_hinted: bool = header[5]
        self.faulted_slots: set[int] = set(header[6])
        self.tags: list[str] = header[7]
        self.empty_at_start: frozenset[int] = frozenset(header[8])
        return header != before
