"""Paints a card in a pose for the table, and whole positions for still pictures."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from goodthirteen_gui.engine.cards import Card
from goodthirteen_gui.ui.table.layouts import Layout
from goodthirteen_gui.ui.table.pixmaps import CORNER, back_on_shadow, card_pixmap, shadow_pixmap
from goodthirteen_gui.ui.table.poses import Pose, resting_places
from goodthirteen_gui.ui.table.tableau import Tableau

_SHADE = 62  # Dark enough to look covered, and light enough to read.
_OVERLAP = 2  # Pixels of shadow under a card's soft edge.


def paint_position(painter: QPainter, tableau: Tableau, layout: Layout) -> None:
    rests = zip(resting_places(tableau, layout), tableau.rows, strict=True)
    for rest, place in sorted(rests, key=lambda pair: pair[0].z):
        if not rest.buried:
            painter.save()
            painter.translate(rest.pose.x, rest.pose.y)
            paint_card(painter, place.card, rest.pose, rest.art_width, layout.deep_strip)
            painter.restore()


def paint_card(
    painter: QPainter, card: Card | None, pose: Pose, art_width: float, deep_strip: bool = False
) -> QRectF:
    """Paint a card and its shadow about the origin, and return the card's rectangle."""
    ratio = painter.device().devicePixelRatioF()
    pixels = round(art_width * ratio)
    art = card_pixmap(card if pose.face >= 0.5 else None, pixels, deep_strip)
    shadow = shadow_pixmap(pixels)
    scale = pose.width / art_width / ratio
    body = QRectF(0, 0, art.width() * scale, art.height() * scale)
    body.translate(-body.center())
    # Tilted here and not by the item, since Qt never reuses the picture of a rotated item.
    painter.rotate(pose.angle)
    if not pose.angle:
        # On whole device pixels the art is copied, not resampled.
        corner = painter.worldTransform().map(body.topLeft()) * ratio
        body.translate((corner.toPoint().toPointF() - corner) / ratio)
    # A flip is over too soon for its rough edges, or the faint sides of its shadow, to be seen.
    if is_flipping := 0 < pose.face < 1:
        painter.scale(max(0.02, abs(math.cos(math.pi * pose.face))), 1)
    spread = (shadow.width() - art.width()) / 2 * scale
    drop = round(pose.width * (0.018 + 0.07 * pose.lift) * ratio) / ratio
    cast = body.adjusted(-spread, drop - spread, spread, drop + spread)
    if pose == Pose(pose.x, pose.y, art_width, face=0):
        picture = back_on_shadow(pixels, round(drop * ratio))
        painter.drawPixmap(cast.adjusted(0, -drop, 0, 0), picture, QRectF(picture.rect()))
        return body
    painter.setOpacity(1 - 0.4 * pose.lift)
    _paint_rim(painter, cast, shadow, body, foot_only=is_flipping)
    painter.setOpacity(1)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, bool(pose.angle))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not is_flipping)
    painter.drawPixmap(body, art, QRectF(art.rect()))
    if pose.shade:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        wash(painter, body, QColor(20, 34, 34, round(_SHADE * pose.shade)))
    return body


def wash(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    """Lay a translucent colour over a card's shape."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(rect, rect.width() * CORNER, rect.width() * CORNER)
    painter.setBrush(Qt.BrushStyle.NoBrush)


def _paint_rim(
    painter: QPainter, cast: QRectF, pixmap: QPixmap, card: QRectF, *, foot_only: bool
) -> None:
    """The edges of a shadow. Its middle, which is most of it, would lie under the card."""
    zoom, width, height = pixmap.width() / cast.width(), cast.width(), cast.height()
    corner = CORNER * card.width()
    top, side, foot = (
        math.ceil(max(0, depth) * zoom) / zoom
        for depth in (
            card.top() + corner - cast.top(),
            card.left() + _OVERLAP - cast.left(),
            cast.bottom() + corner - card.bottom(),
        )
    )
    strips = (
        (0, height - foot, width, foot),
        (0, 0, width, top),
        (0, top, side, height - top - foot),
        (width - side, top, side, height - top - foot),
    )
    for x, y, across, down in strips[:1] if foot_only else strips:
        source = QRectF(x * zoom, y * zoom, across * zoom, down * zoom)
        painter.drawPixmap(QRectF(cast.x() + x, cast.y() + y, across, down), pixmap, source)
