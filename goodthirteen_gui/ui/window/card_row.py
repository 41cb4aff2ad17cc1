"""A named row of small cards, for a pile that a puzzle shows."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from goodthirteen_gui.engine.cards import Card, Suit
from goodthirteen_gui.ui import theme

_PAPER, _RED, _BLACK = QColor("#fcfaf4"), QColor("#b3122b"), QColor("#1d2027")
_PITCH = 2.6  # In text heights.


class CardRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards: Sequence[Card] = ()

    def show_cards(self, name: str, cards: Sequence[Card]) -> None:
        self.cards = cards
        self.setAccessibleName(" ".join([name, ", ".join(card.name for card in cards)]))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, round(1.7 * self.fontInfo().pixelSize()))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.fontInfo().pixelSize()
        pitch = min(_PITCH * size, self.width() / max(1, len(self.cards)))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(size, bold=True))
            widest = painter.fontMetrics().horizontalAdvance("10♠")
            painter.setFont(theme.font(size * min(1, (pitch - 4) / widest), bold=True))
            if not self.cards:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, "–")
            for place, card in enumerate(self.cards):
                box = QRectF(place * pitch, 1, pitch - 2, self.height() - 2)
                painter.setPen(self.palette().mid().color())
                painter.setBrush(_PAPER)
                painter.drawRoundedRect(box, 3, 3)
                painter.setPen(_RED if card.suit in (Suit.DIAMONDS, Suit.HEARTS) else _BLACK)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, card.symbols)
