"""Text on a rounded ground, for the felt."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from goodthirteen_gui.ui.widgets import unbroken

_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_PADDING = 0.8, 0.3  # Across and down, in text heights.
_UNLIMITED = 10_000


class Pill(QLabel):
    """Text on a ground that hugs it. Long text wraps, and never shrinks."""

    def __init__(self, ground: QColor, ink: QColor) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.ground = ground
        self.ink = ink
        self.leans_right = False

    def sizeHint(self) -> QSize:
        return self.size_within(_UNLIMITED)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def size_within(self, width: int) -> QSize:
        return self._measure(self.text(), width)

    def height_of(self, lines: int) -> int:
        return self._measure("\n".join("x" * lines), _UNLIMITED).height()

    def _measure(self, text: str, width: int) -> QSize:
        across, down = (round(2 * share * self.fontInfo().pixelSize()) for share in _PADDING)
        room = QRect(0, 0, width - across, 0)
        words = self.fontMetrics().boundingRect(room, _WRAPPED, unbroken(text))
        return words.size() + QSize(across, down)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.text():
            return
        pixels, room = self.fontInfo().pixelSize(), QRectF(self.rect())
        pill = QRectF(0, 0, *self.size_within(self.width()).toTuple())
        pill.moveCenter(room.center())
        if self.leans_right:
            pill.moveRight(room.right())
        radius, across = min(pill.height() / 2, pixels), _PADDING[0] * pixels - 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.ground)
            painter.drawRoundedRect(pill, radius, radius)
            painter.setPen(self.ink)
            painter.drawText(pill.adjusted(across, 0, -across, 0), _WRAPPED, unbroken(self.text()))
