"""The cloth on the table, with the slots' outlines printed on it."""

import random
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
    qRgba,
)

from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.table.pixmaps import CORNER, transparent_pixmap
from goodthirteen_gui.ui.theme.schemes import CONTRAST_FELT

_GRAIN_SIZE = 128


class Felt:
    """Kept as one picture, so that a frame only copies from it."""

    def __init__(self) -> None:
        self._outlines: list[QRectF] = []
        self._picture = QPixmap()
        self._basis: object = None
        self._printed: list[QRectF] | None = None
        self._bare_patches: list[tuple[QPointF, QPixmap]] = []

    def set_outlines(self, outlines: list[QRectF]) -> list[QRectF]:
        """Return the areas that must be painted again."""
        before, self._outlines = self._outlines, outlines
        return [] if outlines == before else [_around(rect) for rect in (*before, *outlines)]

    def paint(self, painter: QPainter, size: QSizeF) -> None:
        ratio = painter.device().devicePixelRatioF()
        basis = (size, ratio, theme.current_theme().felt)
        if basis != self._basis:
            self._basis = basis
            self._lay_cloth(size, ratio)
        if self._outlines != self._printed:
            self._print_outlines()
        # It is opaque, and copying is quicker than blending.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.drawPixmap(0, 0, self._picture)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)

    def _lay_cloth(self, size: QSizeF, ratio: float) -> None:
        self._printed, self._bare_patches = None, []
        self._picture = QPixmap((size * ratio + QSizeF(1, 1)).toSize())
        self._picture.setDevicePixelRatio(ratio)
        whole = QRectF(QPointF(), self._picture.deviceIndependentSize())
        with QPainter(self._picture) as painter:
            painter.fillRect(whole, felt_light())
            painter.fillRect(whole, QBrush(_grain()))

    def _print_outlines(self) -> None:
        """The cloth that they cover is kept, since painting it afresh would hold up a deal."""
        ratio = self._picture.devicePixelRatio()
        with QPainter(self._picture) as painter:
            for corner, patch in self._bare_patches:
                painter.drawPixmap(corner, patch)
        to_pixels, whole = QTransform.fromScale(ratio, ratio), self._picture.rect()
        areas = (to_pixels.mapRect(_around(rect)).toRect() & whole for rect in self._outlines)
        self._bare_patches = [
            (area.topLeft().toPointF() / ratio, self._picture.copy(area))
            for area in areas
            if not area.isEmpty()
        ]
        with QPainter(self._picture) as painter:
            is_black = theme.current_theme().felt == CONTRAST_FELT
            for rect in self._outlines:
                size = (rect.size() * ratio).toSize()
                outline = _outline(size.width(), size.height(), ratio, is_black)
                painter.drawPixmap(rect.topLeft(), outline)
        self._printed = self._outlines


def _around(rect: QRectF) -> QRectF:
    """With room for rounding to device pixels."""
    return rect.adjusted(-4, -4, 4, 4)


@lru_cache(maxsize=4)
def _outline(width: int, height: int, ratio: float, is_on_black: bool) -> QPixmap:
    """Drawn once for all the slots of a size, which is given in device pixels."""
    pixmap = transparent_pixmap(width, height)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        line = max(1.5 * ratio, width / 110)
        painter.setPen(QPen(QColor(255, 255, 255, 200 if is_on_black else 56), line))
        painter.setBrush(QColor(0, 0, 0, 26))
        inner = QRectF(pixmap.rect()).adjusted(line, line, -line, -line)
        painter.drawRoundedRect(inner, width * CORNER, width * CORNER)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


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
