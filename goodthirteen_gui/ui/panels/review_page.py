"""The side panel during a review: the findings, a timeline and the list of moves."""

from functools import partial

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHeaderView, QSlider, QTreeView, QVBoxLayout, QWidget

from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.ui.panels.charts import OddsCurve
from goodthirteen_gui.ui.widgets import heading, plain_label


class ReviewPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._reviewer = reviewer = session.reviewer
        self._title = heading()
        self.summary = plain_label(wrap=True)
        self.curve = OddsCurve()
        self.timeline = QSlider(Qt.Orientation.Horizontal)
        self.timeline.valueChanged.connect(reviewer.scrub)
        self.moves = QTreeView(rootIsDecorated=False, headerHidden=True, uniformRowHeights=True)
        self.moves.setAllColumnsShowFocus(True)
        self.moves.setModel(reviewer)
        self.moves.header().setStretchLastSection(False)
        self.moves.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.moves.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.moves.selectionModel().currentRowChanged.connect(self._scrub_to_row)
        for key, moves in (("Left", -1), ("Right", 1)):
            step = QShortcut(QKeySequence(key), self.moves)
            step.setContext(Qt.ShortcutContext.WidgetShortcut)
            step.activated.connect(partial(self._step, moves))
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 16, 18, 12)
        column.setSpacing(8)
        for widget in (self._title, self.summary, self.curve, self.timeline):
            column.addWidget(widget)
        column.addWidget(self.moves, 1)
        session.controller.changed.connect(self.refresh)
        reviewer.changed.connect(self.refresh)
        self.retranslate()

    def retranslate(self) -> None:
        self._title.setText(_("Review").upper())
        self.timeline.setAccessibleName(_("Timeline"))
        self.moves.setAccessibleName(_("Moves"))
        self.moves.setMinimumHeight(6 * self.fontMetrics().height())
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        review, position = self._reviewer.review, self._reviewer.position
        self.summary.setText(review.summary if review else _("Reviewing the game…"))
        self.moves.setAccessibleDescription(self.summary.text())
        self.curve.setVisible(bool(review and review.odds))
        self.curve.show_odds(review.odds if review else (), position)
        with QSignalBlocker(self.timeline):
            self.timeline.setRange(0, len(self._reviewer.moves))
            self.timeline.setValue(position)
        self.moves.setCurrentIndex(self._reviewer.index(position, 0))

    def _step(self, moves: int) -> None:
        self._reviewer.scrub(self._reviewer.position + moves)

    def _scrub_to_row(self, index: QModelIndex) -> None:
        if index.isValid():
            self._reviewer.scrub(index.row())
