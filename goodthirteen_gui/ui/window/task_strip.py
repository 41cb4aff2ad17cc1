"""The strip above the table that carries a lesson, or the task of a puzzle or a drill."""

from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QWidget

from goodthirteen_gui.models.messages import Task
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.widgets import plain_label
from goodthirteen_gui.ui.window.card_row import CardRow


class TaskStrip(QFrame):
    def __init__(self, session: Session, actions: Actions, table: QWidget) -> None:
        super().__init__()
        self._messenger = session.messenger
        self._task: Task | None = None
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
        session.changed.connect(self._follow_session)

    def retranslate(self) -> None:
        self._shrink()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._shrink()
        super().resizeEvent(event)

    def _follow_session(self) -> None:
        before, self._task = self._task, self._messenger.now.task
        if self._task == before:
            return
        if task := self._task:
            self.title.setText(task.title)
            self.setAccessibleName(task.title)
            self.text.setText(task.text)
            self.text.setVisible(bool(task.text))
            self.leave.setText(task.leave_label)
            for (name, cards), shown in zip_longest(self.piles, task.shown):
                name.setVisible(bool(shown))
                cards.setVisible(bool(shown))
                if shown:
                    name.setText(shown[0])
                    cards.show_cards(*shown)
            if not task.keeps_height:
                self.text.setMinimumHeight(0)
            elif self.isVisible():
                # It never shrinks from step to step, which would move the cards under the pointer.
                self.text.setMinimumHeight(self.text.height())
        elif self.leave.hasFocus():
            self._table.setFocus()
        self.setVisible(task is not None)

    def _leave(self) -> None:
        if self._task:
            getattr(self._actions, self._task.leave).trigger()

    def _shrink(self) -> None:
        lines = 0 if self._task and not self._task.keeps_height else 2
        self.text.setMinimumHeight(lines * self.text.fontMetrics().lineSpacing())
