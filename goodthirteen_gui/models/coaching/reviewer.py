"""Looking back over a game: its moves as a list, and a cursor that scrubs the table."""

from bisect import bisect_right
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal

from goodthirteen_gui.analysis.findings import Review
from goodthirteen_gui.engine.moves import Move, Turn, draws_in_words, in_symbols
from goodthirteen_gui.engine.notes import Help, Notes
from goodthirteen_gui.engine.ownership import NOT_OWN
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.coaching.coach import Coach
from goodthirteen_gui.models.coaching.comments import comment_on, marking_of
from goodthirteen_gui.models.situation import Comment
from goodthirteen_gui.models.table.board import ROOT, Index, Marking
from goodthirteen_gui.models.table.change import Mode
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
        self.moves: tuple[Move, ...] = ()
        self.review: Review | None = None
        self._starts = [0]  # Each row's first position.
        self._opened_at: int | None = None  # Until the player looks elsewhere.
        coach.changed.connect(self._take_review)

    @property
    def position(self) -> int:
        return self._controller.history.index()

    @property
    def row(self) -> int:
        return bisect_right(self._starts, self.position) - 1

    @property
    def stops(self) -> list[int]:
        return self.review.stops if self.review else []

    @property
    def marking(self) -> Marking:
        return marking_of(self.review, self.moves, self.position)

    @property
    def comment(self) -> Comment:
        return comment_on(self.review, self.moves, self.position)

    def begin(self, record: Record, notes: Notes) -> None:
        controller = self._controller
        is_live = controller.is_in_play and controller.record.deck == record.deck
        if is_live:
            controller.note_help(Help.REVIEW)
        record = record.from_deal.then(())
        self._list(record.moves, None)
        self._opened_at = len(record.moves)
        self._coach.ask_review(record)
        controller.review(record, notes)
        self._take_review()

    def scrub(self, position: int) -> None:
        if self._controller.mode is Mode.REVIEW:
            self._controller.history.setIndex(max(0, min(position, len(self.moves))))

    def show_row(self, row: int) -> None:
        if row != self.row:
            self.scrub(self._starts[row])

    def next_mistake(self) -> None:
        self._go_to_stop(1)

    def previous_mistake(self) -> None:
        self._go_to_stop(-1)

    def retry(self) -> None:
        """Play on from the position shown, as practice."""
        record, help = self._controller.record, self._controller.notes.help
        notes = Notes(help=Help.REPLAY | (help & NOT_OWN))
        self._controller.practise(replace(record.unplayed, setup=record.played), notes)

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
        return _("Lost here") if number in self.stops else ""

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

    def _take_review(self) -> None:
        if self._controller.mode is not Mode.REVIEW or self._coach.review is self.review:
            return
        self._list(self.moves, self._coach.review)
        if self.stops and self.position == self._opened_at:
            self._opened_at = self.stops[0] - 1
            self.scrub(self._opened_at)
        self.changed.emit()
