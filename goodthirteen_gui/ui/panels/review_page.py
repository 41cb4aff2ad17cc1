"""The side panel during a review: the findings, the choices and the list of moves."""

from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QTreeView, QVBoxLayout, QWidget

from goodthirteen_gui.analysis.findings import Review
from goodthirteen_gui.analysis.search import Verdict
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.table.board import ROOT
from goodthirteen_gui.models.table.contest import names_of
from goodthirteen_gui.models.wording import their_result
from goodthirteen_gui.ui.access.speech import announce
from goodthirteen_gui.ui.panels.figures import Choices, SplitTable, as_two_columns
from goodthirteen_gui.ui.widgets import heading, plain_label, section, small_print


class ReviewPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._reviewer = reviewer = session.reviewer
        self._controller = session.controller
        self._headings = title, origin, here, moves = [heading(wrap=True) for _each in range(4)]
        self.tally = plain_label(scale="title", wrap=True)
        self.summary = plain_label(wrap=True)
        self.split = SplitTable()
        self.others = small_print()
        self.choices = Choices()
        self._split, self._choices = section(origin, self.split), section(here, self.choices)
        self.moves = QTreeView()
        self.moves.setModel(reviewer)
        as_two_columns(self.moves)
        self.moves.selectionModel().currentRowChanged.connect(self._scrub_to_row)
        for key, step in (("Left", -1), ("Right", 1)):
            shortcut = QShortcut(QKeySequence(key), self.moves)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(partial(self._step, step))
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 14, 14, 12)
        column.setSpacing(12)
        for part in (section(title, self.tally, self.summary), self._split, self._choices):
            column.addWidget(part)
        column.addWidget(section(moves, self.moves), 1)
        column.addWidget(self.others)
        reviewer.modelReset.connect(self._widen_unlabelled_rows)
        self._widen_unlabelled_rows()
        self.retranslate()

    def retranslate(self) -> None:
        title, origin, _here, moves = self._headings
        title.setText(_("Review").upper())
        origin.setText(_("Where the score came from").upper())
        moves.setText(_("Moves").upper())
        self.moves.setAccessibleName(_("Moves"))
        self.moves.setMinimumHeight(6 * self.fontMetrics().height())
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        reviewer = self._reviewer
        review, position = reviewer.review, reviewer.position
        rules = self._controller.rules
        values = (
            _("Best score of each choice")
            if rules.is_stock_open
            else _("Mean score of each choice")
        )
        self._headings[2].setText(values.upper())
        self.choices.setAccessibleName(values)
        self.tally.setText(_tally(review))
        self.summary.setText(f"{review.summary} {self._friend(review)}".strip() if review else "")
        peeked = Help.SOLUTION in self._controller.notes.help and rules.hides_cards
        self.others.setText(_others(review, peeked) if review and not rules.is_stock_open else "")
        self._split.setVisible(bool(review and review.split))
        self._choices.setVisible(bool(review and review.values and review.values[position]))
        if review and review.split:
            self.split.show_split(review.split, is_over=not review.values[-1])
        if review and review.values:
            played = reviewer.moves[position] if position < len(reviewer.moves) else None
            self.choices.show_values(review.values[position], played)
        figures = [f"{name.text()}: {figure.text()}." for name, figure in self.split.rows]
        said = [f"{self.tally.text()}.", self.summary.text(), *figures * self._split.isVisible()]
        if review and not review.steps_left:
            self._tell(" ".join([*said, self.others.text()]))
        self.moves.setCurrentIndex(reviewer.index(reviewer.row, 0))
        self.moves.scrollTo(self.moves.currentIndex())

    def hideEvent(self, event: QHideEvent) -> None:
        self._tell("")

    def _friend(self, review: Review) -> str:
        """How the friend did, once the player's game has ended."""
        friend, game = self._controller.notes.friend, self._controller.record.unplayed
        if not friend or game.then(self._reviewer.moves).status() is Status.PLAYING:
            return ""
        if review.is_judged and not review.parting:
            return _("You and your friend made the same choices.")
        return their_result(game.rules, names_of(None), game.then(friend).state())

    def _widen_unlabelled_rows(self) -> None:
        for row in range(self._reviewer.rowCount()):
            self.moves.setFirstColumnSpanned(row, ROOT, not self._reviewer.index(row, 1).data())

    def _tell(self, findings: str) -> None:
        if findings != self.accessibleDescription():
            self.setAccessibleDescription(findings)
            announce(self, findings)

    def _step(self, moves: int) -> None:
        self._reviewer.scrub(self._reviewer.position + moves)

    def _scrub_to_row(self, index: QModelIndex, before: QModelIndex) -> None:
        # After a reset Qt picks the first row by itself, with none before it.
        if index.isValid() and before.isValid():
            self._reviewer.show_row(index.row())


def _tally(review: Review | None) -> str:
    if review is None or (review.steps_left and not review.is_judged):
        return _("Reviewing the game…")
    if review.is_jam:
        return _("A jam")
    count = len(review.mistakes)
    if not all(mistake.paid_off for mistake in review.mistakes.values()):
        tally = ngettext("{n} mistake", "{n} mistakes", count).format(n=count)
    elif count:
        tally = ngettext("{n} risk that paid off", "{n} risks that paid off", count).format(n=count)
    else:
        tally = _("No mistakes") if review.merit.is_flawless else _("Not every move was judged")
    if review.merit.accuracy is None:
        return tally
    return "\n".join([_("Accuracy {accuracy}").format(accuracy=review.merit.accuracy), tally])


def _others(review: Review, peeked: bool) -> str:
    """How others would have done, and what the figures leave out."""
    if review.is_jam:
        return ""
    lines = []
    if review.coach_points is not None:
        lines.append(_("The Coach scored {points}.").format(points=review.coach_points))
    if review.par is not None:
        lines.append(_("Knowing the stock, par is {par}.").format(par=review.par))
    if review.values and review.verdict is Verdict.UNWINNABLE:
        lines.append(_("Mean scores are those of deals that can be won."))
    if peeked and review.mistakes:
        lines.append(_("Show me knew the hidden cards, but the review goes by those in view."))
    return " ".join(lines)
