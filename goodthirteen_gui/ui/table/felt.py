"""The cloth on the table, with the slots' outlines and the piles' numbers printed on it."""

import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QPixmap, QRadialGradient, qRgba

from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.table.pixmaps import CORNER
from goodthirteen_gui.ui.theme.schemes import CONTRAST_FELT

_GRAIN_SIZE = 128


class Felt:
    """The cloth is kept as one picture, so that a frame only copies from it."""

    def __init__(self) -> None:
        self.outlines: list[QRectF] = []
        self.numbers: list[tuple[QRectF, str]] = []
        self._picture = QPixmap()
        self._basis: object = None

    def paint(self, painter: QPainter, size: QSizeF) -> None:
        ratio = painter.device().devicePixelRatioF()
        basis = (size, ratio, theme.current_theme().felt, self.outlines, self.numbers)
        if basis != self._basis:
            self._basis = basis
            self._lay_cloth(size, ratio)
        # It is opaque, and copying is quicker than blending.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.drawPixmap(0, 0, self._picture)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)

    def _lay_cloth(self, size: QSizeF, ratio: float) -> None:
        self._picture = QPixmap((size * ratio + QSizeF(1, 1)).toSize())
        self._picture.setDevicePixelRatio(ratio)
        whole = QRectF(QPointF(), self._picture.deviceIndependentSize())
        ink = QColor(255, 255, 255, 200 if theme.current_theme().felt == CONTRAST_FELT else 56)
        with QPainter(self._picture) as painter:
            painter.fillRect(whole, felt_light())
            painter.fillRect(whole, QBrush(_grain()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor(0, 0, 0, 26))
            for rect in self.outlines:
                line, corner = max(1.5, rect.width() / 110), rect.width() * CORNER
                painter.setPen(QPen(ink, line))
                painter.drawRoundedRect(rect.adjusted(line, line, -line, -line), corner, corner)
            painter.setPen(theme.TABLE.quiet)
            for rect, number in self.numbers:
                painter.setFont(theme.font(0.62 * rect.height(), bold=True))
                painter.drawText(rect, Qt.AlignmentFlag.AlignHCenter, number)


def felt_light() -> QRadialGradient:
    light = QRadialGradient(QPointF(0.5, 0.42), 0.78)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for position, colour in enumerate(theme.current_theme().felt):
        light.setColorAt(position, QColor(colour))
    return light


@cache
def _grain() -> QImage:
    """Faint specks, which read as cloth and hide the gradient's bands."""
    noise = random.Random(13).randbytes(_GRAIN_SIZE**2)
    image = QImage(noise, _GRAIN_SIZE, _GRAIN_SIZE, QImage.Format.Format_Indexed8)
    image.setColorTable([qRgba(shade, shade, shade, 7) for shade in range(256)])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
