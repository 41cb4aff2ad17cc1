"""The panels that take the footer's place: at the end of a game, and in a review."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.widgets import ActionRow, plain_label, unbroken

_LONG_COMMENT = "seven " * 17  # Only measured. Few comments are longer, in any language.


class EndPanel(QFrame):
    """A title, some text, and the next steps."""

    def __init__(self, parent: QWidget, stressed: int = 0) -> None:
        super().__init__(parent)
        self.setObjectName("endPanel")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.title = plain_label(tone="accent", wrap=True)
        self.detail = plain_label(wrap=True)
        self.steps = ActionRow(stressed)
        self._column = QVBoxLayout(self)
        for label in (self.title, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._column.addWidget(label)
        self._column.addWidget(self.steps, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.hide()

    def announce(self, title: str, detail: str, steps: Sequence[QAction]) -> None:
        self.title.setText(title)
        self.detail.setText(unbroken(detail))
        self.setAccessibleName(title)
        self.setAccessibleDescription(detail)
        self.steps.offer(steps)
        self.show()

    def fit(self, width: int) -> int:
        """Return the height that it needs."""
        self.steps.fit(self._inside(width))
        self._column.invalidate()
        return self.heightForWidth(width)

    def focus_first_step(self) -> None:
        self.steps.buttons[0].setFocus()

    def set_text_size(self, pixels: int) -> None:
        self.title.setFont(theme.font(1.4 * pixels, bold=True))
        self.detail.setFont(theme.font(0.92 * pixels))
        self.steps.set_text_size(round(0.92 * pixels))
        self._column.setContentsMargins(pixels, pixels // 2, pixels, round(0.7 * pixels))
        self._column.setSpacing(round(0.4 * pixels))
        self._column.invalidate()

    def _inside(self, width: int) -> int:
        margins = self._column.contentsMargins()
        return width - margins.left() - margins.right() - 2 * self.frameWidth()


class ReviewCard(EndPanel):
    """The comment on a move.

    It has room for a long one and never shrinks, so that the cards and the buttons stay put.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, stressed=1)
        for label in (self.title, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self._column.setStretchFactor(self.detail, 1)
        self._column.setAlignment(self.steps, Qt.AlignmentFlag.AlignLeft)
        self._tallest: dict[int, int] = {}  # At the present width.

    def fit(self, width: int) -> int:
        metrics = self.detail.fontMetrics()
        lines = ceil(metrics.horizontalAdvance(_LONG_COMMENT) / max(1, self._inside(width)))
        lines = min(max(2, lines), 3)  # More would cost the cards too much of a narrow table.
        self.detail.setMinimumHeight(metrics.size(0, "\n".join("x" * lines)).height())
        self._tallest = {width: max(self._tallest.get(width, 0), super().fit(width))}
        return self._tallest[width]

    def set_text_size(self, pixels: int) -> None:
        super().set_text_size(pixels)
        self.title.setFont(theme.font(1.1 * pixels, bold=True))
        self._column.setSpacing(round(0.25 * pixels))
        self._tallest = {}
