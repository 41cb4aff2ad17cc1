"""The panel that announces the end of a game and offers the next steps."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.widgets import ActionRow, plain_label


class EndPanel(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("endPanel")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.title = plain_label(tone="accent")
        self.detail = plain_label(wrap=True)
        self.steps = ActionRow()
        self._column = QVBoxLayout(self)
        for label in (self.title, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._column.addWidget(label)
        self._column.addWidget(self.steps, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.hide()

    def announce(self, title: str, detail: str, steps: Sequence[QAction]) -> None:
        self.title.setText(title)
        self.detail.setText(detail)
        self.setAccessibleName(title)
        self.setAccessibleDescription(detail)
        self.steps.offer(steps)
        self.show()

    def focus_first_step(self) -> None:
        self.steps.buttons[0].setFocus()

    def set_text_size(self, pixels: int) -> None:
        self.title.setFont(theme.font(1.4 * pixels, bold=True))
        self.detail.setFont(theme.font(0.92 * pixels))
        self.steps.set_text_size(round(0.92 * pixels))
        self._column.setContentsMargins(pixels, pixels // 2, pixels, round(0.7 * pixels))
        self._column.setSpacing(round(0.4 * pixels))
        self._column.invalidate()
