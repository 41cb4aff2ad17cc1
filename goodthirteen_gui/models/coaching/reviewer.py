"""Looking back over a game: its moves as a list, and a cursor that scrubs the table."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal

from goodthirteen_gui.analysis.findings import Remark, Review
from goodthirteen_gui.engine.moves import Move, describe, in_symbols
from goodthirteen_gui.engine.notes import Help, Notes
from goodthirteen_gui.engine.ownership import NOT_OWN
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.coaching.coach import Coach
from goodthirteen_gui.models.table.board import ROOT, Index
from goodthirteen_gui.models.table.change import Mode
from goodthirteen_gui.models.table.controller import GameController


class Reviewer(QAbstractTableModel):
    """The moves of the game under review.

    Row n is the position after n moves, named by the move that came next.
    """

    changed = Signal()  # The review has arrived.

    def __init__(self, controller: GameController, coach: Coach) -> None:
        super().__init__(controller)
        self._controller = controller
        self._coach = coach
        self.moves: tuple[Move, ...] = ()
        self.review: Review | None = None
        coach.changed.connect(self._take_review)

    @property
    def position(self) -> int:
        return self._controller.history.index()

    @property
    def remark(self) -> Remark | None:
        return self.review.remarks.get(self.position + 1) if self.review else None

    @property
    def marked_move(self) -> Move | None:
        """The better move in this position, or else the one that was played."""
        played = self.moves[self.position] if self.position < len(self.moves) else None
        return self.remark.better if self.remark else played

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
        record = record.from_deal.then(())
        self.beginResetModel()
        self.moves, self.review = record.moves, None
        self.endResetModel()
        self._coach.ask_review(record)
        controller.review(record, notes)
        self._take_review()

    def scrub(self, position: int) -> None:
        if self._controller.mode is Mode.REVIEW:
            self._controller.history.setIndex(max(0, min(position, len(self.moves))))

    def retry(self) -> None:
        """Play on from the position shown, as practice."""
        record, help = self._controller.record, self._controller.notes.help
        notes = Notes(help=Help.REPLAY | (help & NOT_OWN))
        self._controller.practise(replace(record.unplayed, setup=record.played), notes)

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
        if self._controller.mode is not Mode.REVIEW or self._coach.review is self.review:
            return
        self.review = self._coach.review
        self.dataChanged.emit(self.index(0, 1), self.index(len(self.moves), 1))
        if self.review and self.review.remarks and self.position == len(self.moves):
            self.scrub((self.review.losing_move or min(self.review.remarks)) - 1)
        self.changed.emit()
