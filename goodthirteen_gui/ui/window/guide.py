"""The strip above the table that carries a lesson, or the task of a puzzle or a drill."""

from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QWidget

from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.situation import Offer
from goodthirteen_gui.models.status import StatusModel
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.widgets import plain_label
from goodthirteen_gui.ui.window.card_row import CardRow


class GuideStrip(QFrame):
    def __init__(self, status: StatusModel, actions: Actions, table: QWidget) -> None:
        super().__init__()
        self._status = status
        self._table = table
        self._actions = actions
        self.setObjectName("banner")
        self.title = plain_label(scale="title", wrap=True)
        self.text = plain_label(scale="lead", wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.leave = QPushButton(autoDefault=True)
        self.leave.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.leave.clicked.connect(self._leave)
        grid = QGridLayout(self)
        grid.setContentsMargins(16, 6, 10, 8)
        grid.setVerticalSpacing(2)
        grid.addWidget(self.title, 0, 0, 1, 2)
        grid.addWidget(self.leave, 0, 2)
        grid.addWidget(self.text, 1, 0, 1, 3)
        self.piles = [(plain_label(), CardRow()) for _pile in range(2)]
        for row, (name, cards) in enumerate(self.piles, start=2):
            grid.addWidget(name, row, 0)
            grid.addWidget(cards, row, 1, 1, 2)
        grid.setColumnStretch(1, 1)
        self.hide()
        status.changed.connect(self._teach)

    def retranslate(self) -> None:
        self._teach()
        self._shrink()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._shrink()
        super().resizeEvent(event)

    def _teach(self) -> None:
        if lesson := self._status.now.lesson:
            self.title.setText(lesson.title)
            self.setAccessibleName(lesson.title)
            self.text.setText(lesson.text)
            self.text.setVisible(bool(lesson.text))
            is_guide = lesson.leave is Offer.LEAVE_GUIDE
            self.leave.setText(_("Leave the guide (Esc)") if is_guide else _("Back to your game"))
            for (name, cards), shown in zip_longest(self.piles, lesson.shown):
                name.setVisible(bool(shown))
                cards.setVisible(bool(shown))
                if shown:
                    name.setText(shown[0])
                    cards.show_cards(*shown)
            if not is_guide:
                self.text.setMinimumHeight(0)
            elif self.isVisible():
                # It never shrinks from step to step, which would move the cards under the pointer.
                self.text.setMinimumHeight(self.text.height())
        elif self.leave.hasFocus():
            self._table.setFocus()
        self.setVisible(lesson is not None)

    def _leave(self) -> None:
        if lesson := self._status.now.lesson:
            getattr(self._actions, lesson.leave).trigger()

    def _shrink(self) -> None:
        lesson = self._status.now.lesson
        lines = 0 if lesson and lesson.leave is not Offer.LEAVE_GUIDE else 2
        self.text.setMinimumHeight(lines * self.text.fontMetrics().lineSpacing())
