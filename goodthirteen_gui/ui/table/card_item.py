"""One card on the table. It knows how it looks and moves, and nothing of the game."""

import math

from PySide6.QtCore import QAbstractAnimation, QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from goodthirteen_gui.engine.cards import Card
from goodthirteen_gui.ui.table.layouts import ASPECT
from goodthirteen_gui.ui.table.marks import Mark, paint_marks, wash
from goodthirteen_gui.ui.table.pixmaps import card_pixmap, shadow_pixmap
from goodthirteen_gui.ui.table.poses import Pose, Rest
from goodthirteen_gui.ui.table.routes import Route, pose_along

FLYING_Z = 200
_LEAVING_Z = 300
_HELD_Z = 400
_SHADE = 62  # Dark enough to look covered, and light enough to read.


class CardItem(QGraphicsObject):
    def __init__(self) -> None:
        super().__init__()
        # Kept while the card turns face down, so that the flip has a face to show.
        self.card: Card | None = None
        self.marks = Mark.NONE
        self.pose = Pose(0, 0, 1)
        self.rest: Rest | None = None
        self._start = self.pose
        self._route: Route = []
        self._art_width = 1.0
        self._flight = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._flight.valueChanged.connect(self._advance)
        self._flight.finished.connect(self.land)

    @property
    def is_flying(self) -> bool:
        return self._flight.state() == QAbstractAnimation.State.Running

    def set_marks(self, marks: Mark) -> None:
        if marks != self.marks:
            self.marks = marks
            self.update()

    def put(self, rest: Rest) -> None:
        self.rest = rest
        self.land()

    def fly(self, rest: Rest, route: Route) -> None:
        self._flight.stop()
        self.rest, self._start, self._route = rest, self.pose, route
        # One pixmap serves the whole flight; the larger end keeps it sharp.
        self._art_width = max(self._art_width, rest.pose.width)
        self._flight.setDuration(sum(leg.duration for leg in route))
        self._flight.start()

    def land(self) -> None:
        """End any flight at its destination."""
        self._flight.stop()
        if self.rest:
            self._art_width = self.rest.pose.width
            self._set_pose(self.rest.pose)
            self.setZValue(self.rest.z)
            self.setVisible(not self.rest.buried)

    def hold(self, pose: Pose) -> None:
        """Follow the pointer."""
        self._flight.stop()
        self.rest = None
        self._art_width = pose.width
        self._set_pose(pose)
        self.setZValue(_HELD_Z)
        self.show()

    def boundingRect(self) -> QRectF:
        width = self.pose.width
        margin = max(12.0, width * (0.11 + 0.1 * self.pose.lift))
        body = QRectF(-width / 2, -width * ASPECT / 2, width, width * ASPECT)
        return body.adjusted(-margin, -margin, margin, margin)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        body = paint_card(painter, self.card, self.pose, self._art_width)
        if self.marks and self.pose.face >= 0.5:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_marks(painter, body, self.marks)

    def _advance(self) -> None:
        if not (self.is_flying and self.rest):
            return
        pose = pose_along(self._start, self._route, self._flight.currentTime())
        if pose == self._start:
            return  # Still waiting for its turn, in its old place in the pile.
        self._set_pose(pose)
        self.show()
        is_travelling = (self._start.centre - self.rest.pose.centre).manhattanLength() > (
            pose.width / 4
        )
        if is_travelling:
            self.setZValue((_LEAVING_Z if pose.lift else FLYING_Z) + self.rest.z)

    def _set_pose(self, pose: Pose) -> None:
        if pose != self.pose:
            self.prepareGeometryChange()
            self.pose = pose
            self.setPos(pose.x, pose.y)
            self.setRotation(pose.angle)


def paint_card(painter: QPainter, card: Card | None, pose: Pose, art_width: float) -> QRectF:
    """Paint a card and its shadow about the origin, and return the card's rectangle."""
    ratio = painter.device().devicePixelRatioF()
    pixels = round(art_width * ratio)
    art = card_pixmap(card if pose.face >= 0.5 else None, pixels)
    shadow = shadow_pixmap(pixels)
    scale = pose.width / art_width / ratio
    body = QRectF(0, 0, art.width() * scale, art.height() * scale)
    body.translate(-body.center())
    if not pose.angle:
        # On whole device pixels the art is copied, not resampled.
        corner = painter.worldTransform().map(body.topLeft()) * ratio
        body.translate((corner.toPoint().toPointF() - corner) / ratio)
    if 0 < pose.face < 1:
        painter.scale(max(0.02, abs(math.cos(math.pi * pose.face))), 1)
    spread = (shadow.width() - art.width()) / 2 * scale
    drop = round(pose.width * (0.018 + 0.07 * pose.lift) * ratio) / ratio
    cast = body.adjusted(-spread, drop - spread, spread, drop + spread)
    painter.setOpacity(1 - 0.4 * pose.lift)
    painter.drawPixmap(cast, shadow, QRectF(shadow.rect()))
    painter.setOpacity(1)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, bool(pose.angle))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(body, art, QRectF(art.rect()))
    if pose.shade:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        wash(painter, body, QColor(20, 34, 34, round(_SHADE * pose.shade)))
    return body
