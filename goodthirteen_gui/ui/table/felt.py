"""The cloth on the table."""

import random
from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QImage, QPainter, QPixmap, QRadialGradient, qRgba

from goodthirteen_gui.ui import theme

_GRAIN_SIZE = 128


def felt_pixmap(width: int, height: int) -> QPixmap:
    """Felt lit softly from the centre, in device pixels."""
    return _felt(width, height, theme.FELT_LIT.rgb())


@lru_cache(maxsize=1)
def _felt(width: int, height: int, colour: int) -> QPixmap:
    pixmap = QPixmap(width, height)
    with QPainter(pixmap) as painter:
        painter.fillRect(pixmap.rect(), felt_light())
        painter.fillRect(pixmap.rect(), QBrush(_grain()))
    return pixmap


def felt_light() -> QRadialGradient:
    light = QRadialGradient(QPointF(0.5, 0.42), 0.78)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0, theme.FELT_LIT)
    light.setColorAt(1, theme.FELT_EDGE)
    return light


def _grain() -> QImage:
    """Faint specks, which read as cloth and hide the gradient's bands."""
    noise = random.Random(13).randbytes(_GRAIN_SIZE**2)
    image = QImage(noise, _GRAIN_SIZE, _GRAIN_SIZE, QImage.Format.Format_Indexed8)
    image.setColorTable([qRgba(shade, shade, shade, 7) for shade in range(256)])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
