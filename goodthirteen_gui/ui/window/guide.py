"""The strip above the table that carries the guided game's lessons."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QWidget

from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.status import StatusModel
from goodthirteen_gui.ui.widgets import plain_label


class GuideStrip(QFrame):
    def __init__(self, status: StatusModel, leave: QAction, table: QWidget) -> None:
        super().__init__()
        self._status = status
        self._table = table
        self.setObjectName("banner")
        self.title = plain_label(scale="title", wrap=True)
        self.text = plain_label(scale="lead", wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.leave = QPushButton(autoDefault=True)
        self.leave.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.leave.clicked.connect(leave.trigger)
        grid = QGridLayout(self)
        grid.setContentsMargins(16, 6, 10, 8)
        grid.setVerticalSpacing(2)
        grid.addWidget(self.title, 0, 0)
        grid.addWidget(self.leave, 0, 1)
        grid.addWidget(self.text, 1, 0, 1, 2)
        grid.setColumnStretch(0, 1)
        self.hide()
        status.changed.connect(self._teach)

    def retranslate(self) -> None:
        self.setAccessibleName(_("Guided game"))
        self.leave.setText(_("Leave the guide (Esc)"))
        self._teach()
        self._shrink()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._shrink()
        super().resizeEvent(event)

    def _teach(self) -> None:
        if lesson := self._status.now.lesson:
            self.title.setText(lesson.title)
            self.text.setText(lesson.text)
            if self.isVisible():
                # It never shrinks from step to step, which would move the cards under the pointer.
                self.text.setMinimumHeight(self.text.height())
        elif self.leave.hasFocus():
            self._table.setFocus()
        self.setVisible(lesson is not None)

    def _shrink(self) -> None:
        self.text.setMinimumHeight(2 * self.text.fontMetrics().lineSpacing())
