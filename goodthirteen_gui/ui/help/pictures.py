"""The pictures in the help, painted with the deck and layouts in use."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QPainter, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from goodthirteen_gui.engine.cards import parse_card
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.table.card_painting import paint_card
from goodthirteen_gui.ui.table.felt import felt_light
from goodthirteen_gui.ui.table.layouts import ASPECT
from goodthirteen_gui.ui.table.marks import Mark, paint_marks
from goodthirteen_gui.ui.table.picture import TablePicture
from goodthirteen_gui.ui.table.pixmaps import transparent_pixmap
from goodthirteen_gui.ui.table.poses import Pose

_OVERLAP = 0.62  # From one card of a group to the next, in card widths.
_GAP = 0.3


def table_picture(record: Record, width: int, ratio: float) -> QPixmap:
    table = TablePicture(record)
    table.resize(width, round(0.52 * width))
    pixmap = _blank(table.size(), ratio)
    table.render(pixmap, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
    table.deleteLater()
    return pixmap


def removals_picture(rows: list[list[str]], width: int, ratio: float) -> QPixmap:
    """Rows of removals such as "4C 9H", each above its sum. A star marks a fresh card."""
    cell = width / max(4, *map(len, rows))
    card_width = cell / (1 + _OVERLAP + _GAP)
    margin, label = 0.22 * card_width, 0.42 * card_width
    row_height = card_width * ASPECT + label + margin
    size = QSize(width, round(len(rows) * row_height + margin))
    pixmap = _blank(size, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(felt_light()))
        painter.drawRoundedRect(QRectF(0, 0, width, size.height()), 8, 8)
        for line, row in enumerate(rows):
            for place, removal in enumerate(row):
                x = width / 2 + (place - (len(row) - 1) / 2) * cell
                top = margin + line * row_height
                _paint_removal(painter, removal, x, top + card_width * ASPECT / 2, card_width)
                ranks = [parse_card(text[:2]).rank for text in removal.split()]
                painter.setPen(theme.TABLE.text)
                painter.setFont(theme.font(0.6 * label, bold=True))
                painter.drawText(
                    QRectF(x - cell / 2, top + card_width * ASPECT + margin / 3, cell, label),
                    Qt.AlignmentFlag.AlignCenter,
                    " + ".join(str(rank.value) for rank in ranks),
                )
    return pixmap


def _paint_removal(painter: QPainter, removal: str, x: float, y: float, width: float) -> None:
    cards = removal.split()
    for place, text in enumerate(cards):
        painter.save()
        painter.translate(x + (place - (len(cards) - 1) / 2) * _OVERLAP * width, y)
        body = paint_card(painter, parse_card(text[:2]), Pose(0, 0, width), width)
        if text.endswith("*"):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_marks(painter, body, Mark.FRESH)
        painter.restore()


def _blank(size: QSize, ratio: float) -> QPixmap:
    pixels = size * ratio
    pixmap = transparent_pixmap(pixels.width(), pixels.height())
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
