"""The strip under the cards: score, chain, a line of text and what is on offer."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.widgets import ActionRow, plain_label

_ROW_WIDTHS_IN_TEXT = (0, 30, 34)  # For a message beside no button, one, and more.
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class Pill(QLabel):
    """Text on a rounded ground that hugs it. Long text wraps, then shrinks, to fit."""

    def __init__(self, ground: QColor, ink: QColor) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.ground = ground
        self.ink = ink

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        padding = QSize(round(1.6 * metrics.height()), round(0.6 * metrics.height()))
        return metrics.size(0, self.text()) + padding

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.text():
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = self.font()
            for pixels in range(self.fontInfo().pixelSize(), 9, -1):
                font.setPixelSize(pixels)
                painter.setFont(font)
                room = QRectF(self.rect()).adjusted(0.8 * pixels, 0, -0.8 * pixels, 0)
                text = painter.boundingRect(room, _WRAPPED, self.text())
                if text.height() <= room.height():
                    break
            pill = text.adjusted(-0.8 * pixels, -0.35 * pixels, 0.8 * pixels, 0.35 * pixels)
            pill &= QRectF(self.rect())
            radius = min(pill.height() / 2, pixels)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.ground)
            painter.drawRoundedRect(pill, radius, radius)
            painter.setPen(self.ink)
            painter.drawText(room, _WRAPPED, self.text())


class Footer(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("footer")
        self.score = plain_label()
        self._unit = plain_label()
        self.chain = Pill(theme.TABLE.mark, theme.TABLE.on_mark)
        self.message = Pill(theme.TABLE.tab, theme.TABLE.text)
        self.message.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.offers = ActionRow()
        self._score_row = QWidget()
        self._score_row.setLayout(_centred_row(self.score, self._unit, self.chain))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._score_row, 4)
        self._line = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._line.setSpacing(8)
        self._line.addStretch()
        self._line.addWidget(self.message)
        self._line.addWidget(self.offers, alignment=Qt.AlignmentFlag.AlignCenter)
        self._line.addStretch()
        column.addLayout(self._line, 5)

    def fit(self, width: int, text_size: int) -> int:
        """Stack the buttons under the message if both do not fit, and return the least height."""
        is_cramped = width < _ROW_WIDTHS_IN_TEXT[min(2, len(self.offers.buttons))] * text_size
        ways = QBoxLayout.Direction
        self._line.setDirection(ways.TopToBottom if is_cramped else ways.LeftToRight)
        self._line.setStretchFactor(self.message, int(is_cramped))
        lines = 3 if not is_cramped else 8 if self._score_row.isHidden() else 13
        return lines * text_size

    def show_score(self, score_and_chain: tuple[int, int] | None) -> None:
        score, chain = score_and_chain or (0, 0)
        self._score_row.setVisible(score_and_chain is not None)
        self.score.setText(str(score))
        self._unit.setText(ngettext("point", "points", score))
        self.chain.setText(_("chain ×{chain}").format(chain=chain))
        self.chain.setVisible(chain > 0)

    def say(self, text: str, *, warning: bool = False) -> None:
        ink = theme.TABLE.warning if warning else theme.TABLE.text
        if ink != self.message.ink:
            self.message.ink = ink
            self.message.update()
        self.message.setText(text)

    def set_text_size(self, pixels: int) -> None:
        self.score.setFont(theme.font(2.3 * pixels, bold=True))
        self._unit.setFont(theme.font(pixels))
        self._unit.setContentsMargins(0, round(0.85 * pixels), pixels // 2, 0)
        self.chain.setFont(theme.font(pixels, bold=True))
        self.message.setFont(theme.font(pixels))
        self.offers.set_text_size(pixels)


def _centred_row(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(8)
    row.addStretch()
    for widget in widgets:
        row.addWidget(widget)
    row.addStretch()
    return row
