"""Looking back over a game: its moves as a list, and a cursor that scrubs the table."""

from bisect import bisect_right
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal

from goodthirteen_gui.analysis.findings import Review
from goodthirteen_gui.engine.moves import Move, Turn, draws_in_words, in_symbols
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.coaching.coach import Coach
from goodthirteen_gui.models.table.board import ROOT, Index
from goodthirteen_gui.models.table.controller import GameController


class Reviewer(QAbstractTableModel):
    """The moves of the game under review, a row each. A run of draws shares one row.

    A row stands for the position before its move, and the last row for the end.
    """

    changed = Signal()  # The review has arrived, or has grown.

    def __init__(self, controller: GameController, coach: Coach) -> None:
        super().__init__(controller)
        self._controller = controller
        self._coach = coach
        self.is_open = False
        self.moves: tuple[Move, ...] = ()
        self.review: Review | None = None
        self._starts = [0]  # Each row's first position.
        self._opened_at: int | None = None  # Until the player looks elsewhere.
        coach.changed.connect(self.take_review)

    @property
    def position(self) -> int:
        return self._controller.history.index()

    @property
    def row(self) -> int:
        return bisect_right(self._starts, self.position) - 1

    @property
    def stops(self) -> list[int]:
        return self.review.stops if self.review else []

    def open(self) -> None:
        """List the moves of the record on the table, and ask for their review."""
        record = self._controller.record
        self.is_open, self._opened_at = True, record.cursor
        self._list(record.moves, None)
        self._coach.ask_review(record)

    def take_review(self) -> None:
        """Show the coach's findings, and the biggest mistake unless the player has moved on."""
        if not self.is_open or self._coach.review is self.review:
            return
        self._list(self.moves, self._coach.review)
        if self.stops and self.position == self._opened_at:
            self._opened_at = self.stops[0] - 1
            self.scrub(self._opened_at)
        self.changed.emit()

    def scrub(self, position: int) -> None:
        if self.is_open:
            self._controller.history.setIndex(max(0, min(position, len(self.moves))))

    def show_row(self, row: int) -> None:
        if row != self.row:
            self.scrub(self._starts[row])

    def next_mistake(self) -> None:
        self._go_to_stop(1)

    def previous_mistake(self) -> None:
        self._go_to_stop(-1)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._starts)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 2

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.TextAlignmentRole and index.column() == 1:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        if not index.isValid() or role != Qt.ItemDataRole.DisplayRole:
            return None
        first, *following = self._starts[index.row() : index.row() + 2]
        if index.column() == 1:
            return self._label(first + 1)
        if not following:
            return _("End")
        if (count := following[0] - first) > 1:
            return f"{first + 1}–{following[0]}.  {draws_in_words(count)}"
        return f"{first + 1}.  {in_symbols(self.moves[first])}"

    def _label(self, number: int) -> str:
        if self.review and number in self.review.mistakes:
            return self.review.mistakes[number].label
        if self.review and number == self.review.losing_move:
            return _("Lost here")
        return _("Friend") if number in self.stops else ""

    def _go_to_stop(self, step: int) -> None:
        """From the biggest mistake down, and round again."""
        if stops := self.stops:
            here = self.position + 1
            place = stops.index(here) + step if here in stops else 0
            self._opened_at = None
            self.scrub(stops[place % len(stops)] - 1)

    def _list(self, moves: tuple[Move, ...], review: Review | None) -> None:
        self.beginResetModel()
        self.moves, self.review = moves, review
        stops = self.stops
        folds = [move is Turn.DRAW and at + 1 not in stops for at, move in enumerate(moves)]
        self._starts = [at for at in range(len(moves)) if not (at and folds[at] and folds[at - 1])]
        self._starts.append(len(moves))
        self.endResetModel()
