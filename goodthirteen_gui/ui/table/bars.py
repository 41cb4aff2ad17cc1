"""A row of bars: the chain's meter, and the picture of a game."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter


def bar_rect(area: QRectF, place: int, count: int, height: float) -> QRectF:
    """One of `count` bars across an area. Even the lowest has some height."""
    pitch = area.width() / count
    tall = area.height() * (0.14 + 0.86 * height)
    gap = 0.24 * pitch if pitch > 3 else 0
    return QRectF(area.left() + place * pitch + gap / 2, area.bottom() - tall, pitch - gap, tall)


def paint_bars(
    painter: QPainter,
    area: QRectF,
    bars: Sequence[tuple[float, QColor]],
    dotted: Sequence[bool] = (),
) -> None:
    """Paint bars, each given by its height from 0 to 1 and its colour.

    A dot over a bar marks it, so that nothing relies on colour.
    """
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    dot = min(0.085 * area.height(), area.width() / 60) if dotted else 0
    for place, (height, colour) in enumerate(bars):
        bar = bar_rect(area.adjusted(0, 3 * dot, 0, 0), place, len(bars), height)
        painter.setBrush(colour)
        painter.drawRoundedRect(bar, 0.3 * bar.width(), 0.3 * bar.width())
        if dotted and dotted[place]:
            painter.drawEllipse(QPointF(bar.center().x(), bar.top() - 1.8 * dot), dot, dot)
