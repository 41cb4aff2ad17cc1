"""Looking back over a game: its moves as a list, and a cursor that scrubs the table."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal

from goodthirteen_gui.analysis.findings import Remark, Review
from goodthirteen_gui.engine.moves import Move, describe, in_symbols
from goodthirteen_gui.engine.notes import Help, Notes
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.coaching.coach import Coach
from goodthirteen_gui.models.table.board import ROOT, BoardModel, Index
from goodthirteen_gui.models.table.controller import GameController


class Reviewer(QAbstractTableModel):
    """Row n is the position after n moves, named by the move that came next."""

    changed = Signal()

    def __init__(self, controller: GameController, board: BoardModel, coach: Coach) -> None:
        super().__init__(controller)
        self._controller = controller
        self._board = board
        self._coach = coach
        self.moves: tuple[Move, ...] = ()
        self.review: Review | None = None
        self.notes = Notes()
        controller.changed.connect(self._mark_move)
        coach.changed.connect(self._take_review)

    @property
    def position(self) -> int:
        return self._controller.history.index()

    @property
    def remark(self) -> Remark | None:
        return self.review.remarks.get(self.position + 1) if self.review else None

    @property
    def comment(self) -> str:
        """What there is to say about the position on the table."""
        if self.position >= len(self.moves):
            return _("The last position.")
        move, remark = self.moves[self.position], self.remark
        name = in_symbols(move) if remark else describe(move)
        played = _("Move {number}: {move}.").format(number=self.position + 1, move=name)
        return f"{played} {remark.text}" if remark else played

    def begin(self, record: Record, notes: Notes) -> None:
        controller = self._controller
        is_live = controller.is_in_play and controller.record.deck == record.deck
        if is_live and not controller.rules.is_hopeless(controller.state):
            controller.note_help(Help.REVIEW)
        self.beginResetModel()
        self.moves, self.review, self.notes = record.played, None, notes
        self.endResetModel()
        self._coach.ask_review(record)
        self._controller.browse(record.then(()))

    def scrub(self, position: int) -> None:
        if self._controller.is_browsing:
            self._controller.history.setIndex(max(0, min(position, len(self.moves))))

    def retry(self) -> None:
        """Play on from the position shown, as a new game of a deal already seen."""
        notes = replace(self.notes, help=Help.REPLAY)
        record = self._controller.record
        self._controller.open(replace(record, moves=record.played), notes)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.moves) + 1

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 2

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid() or role != Qt.ItemDataRole.DisplayRole:
            return None
        number = index.row() + 1
        if index.column() == 1:
            remark = self.review.remarks.get(number) if self.review else None
            return remark.label if remark else ""
        if number > len(self.moves):
            return _("End")
        return f"{number}.  {in_symbols(self.moves[index.row()])}"

    def _take_review(self) -> None:
        if not self._controller.is_browsing or self._coach.review is self.review:
            return
        self.review = self._coach.review
        self.dataChanged.emit(self.index(0, 1), self.index(len(self.moves), 1))
        if self.review and self.review.remarks and self.position == len(self.moves):
            self.scrub((self.review.losing_move or min(self.review.remarks)) - 1)
        self._mark_move()

    def _mark_move(self) -> None:
        if self._controller.is_browsing:
            played = self.moves[self.position] if self.position < len(self.moves) else None
            self._board.show_hint(self.remark.better if self.remark else played)
            self.changed.emit()
