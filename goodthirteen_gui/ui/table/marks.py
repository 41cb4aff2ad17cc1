"""Marks on cards and slots. Each has a shape of its own, so none relies on colour."""

from enum import Flag, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen

from goodthirteen_gui.i18n import _
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.table.pixmaps import CORNER


class Mark(Flag):
    NONE = 0
    SELECTED = auto()  # A solid ring.
    PARTNER = auto()  # A dashed ring.
    TARGET = auto()  # A wide ring and a tint: the drop lands here.
    MISMATCH = auto()  # A thin ring and a shade: the drop lands here, and will be refused.
    FRESH = auto()  # A tab on the top edge.
    FOCUSED = auto()  # Corner brackets.


def paint_marks(painter: QPainter, rect: QRectF, marks: Mark) -> None:
    line = max(2.0, rect.width() * 0.022)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if Mark.TARGET in marks:
        _ring(painter, rect, QPen(theme.GOLD, 1.8 * line), line)
        wash(painter, rect, QColor(240, 195, 94, 60))
    elif Mark.MISMATCH in marks:
        wash(painter, rect, QColor(20, 30, 26, 70))
        _ring(painter, rect, QPen(theme.WARNING, line / 2), line)
    elif Mark.SELECTED in marks:
        _ring(painter, rect, QPen(theme.GOLD, 1.7 * line), 0.6 * line)
    elif Mark.PARTNER in marks:
        pen = QPen(theme.GOLD, line, Qt.PenStyle.CustomDashLine, Qt.PenCapStyle.RoundCap)
        pen.setDashPattern([2.6, 2.6])
        _ring(painter, rect, pen, 1.3 * line)
    if Mark.FOCUSED in marks:
        _brackets(painter, rect, line)
    if Mark.FRESH in marks:
        size = max(10.0, rect.width() * 0.085)
        paint_tab(painter, QPointF(rect.center().x(), rect.top()), _("new"), size, gold=True)


def wash(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    """Lay a translucent colour over a card's shape."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(rect, rect.width() * CORNER, rect.width() * CORNER)
    painter.setBrush(Qt.BrushStyle.NoBrush)


def paint_tab(painter: QPainter, centre: QPointF, text: str, size: float, *, gold: bool) -> None:
    """A short text in a pill."""
    font = theme.font(size, bold=True)
    pill = QRectF(0, 0, QFontMetricsF(font).horizontalAdvance(text) + 1.2 * size, 1.6 * size)
    pill.moveCenter(centre)
    painter.setPen(QPen(theme.GOLD.darker(140) if gold else theme.BUTTON_HOVER, 1))
    painter.setBrush(theme.GOLD if gold else theme.CHROME)
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
    painter.setFont(font)
    painter.setPen(theme.INK if gold else theme.TEXT)
    painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, text)


def _ring(painter: QPainter, rect: QRectF, pen: QPen, distance: float) -> None:
    radius = rect.width() * CORNER + distance
    painter.setPen(pen)
    painter.drawRoundedRect(rect.adjusted(-distance, -distance, distance, distance), radius, radius)


def _brackets(painter: QPainter, rect: QRectF, line: float) -> None:
    outer = rect.adjusted(-2.4 * line, -2.4 * line, 2.4 * line, 2.4 * line)
    arm, bend = rect.width() * 0.24, rect.width() * CORNER + 2 * line
    path = QPainterPath()
    for x, across in ((outer.left(), 1), (outer.right(), -1)):
        for y, down in ((outer.top(), 1), (outer.bottom(), -1)):
            path.moveTo(x, y + down * arm)
            path.lineTo(x, y + down * bend)
            path.quadTo(x, y, x + across * bend, y)
            path.lineTo(x + across * arm, y)
    for colour, width in ((theme.CHROME, line + 2.5), (theme.TEXT, line + 0.5)):
        painter.strokePath(path, QPen(colour, width, c=Qt.PenCapStyle.RoundCap))
