"""One card on the table. It knows how it looks and moves, and nothing of the game."""

import math

from PySide6.QtCore import QAbstractAnimation, QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from goodthirteen_gui.engine.cards import Card
from goodthirteen_gui.ui.table.layouts import ASPECT
from goodthirteen_gui.ui.table.marks import Mark, paint_marks, wash
from goodthirteen_gui.ui.table.pixmaps import CORNER, card_pixmap, shadow_pixmap
from goodthirteen_gui.ui.table.poses import Pose, Rest
from goodthirteen_gui.ui.table.routes import Route, diverted, pose_along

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

    def show_as(self, card: Card | None, marks: Mark) -> None:
        if (card, marks) != (self.card, self.marks):
            self.card, self.marks = card, marks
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

    def divert(self, rest: Rest) -> None:
        self.rest, self._route = rest, diverted(self._route, self._start, rest.pose)

    def land(self) -> None:
        """End any flight at its destination."""
        self._flight.stop()
        if self.rest:
            self._art_width = self.rest.pose.width
            self._set_pose(self.rest.pose)
            self._set_cached(True)
            self.update()  # A picture cached in flight may lie between pixels.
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
        padded = body.adjusted(-margin, -margin, margin, margin)
        return QTransform().rotate(self.pose.angle).mapRect(padded)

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
        elapsed, first = self._flight.currentTime(), self._route[0]
        if elapsed <= first.duration and first.pose == self._start:
            return  # Still waiting for its turn, in its old place in the pile.
        pose = pose_along(self._start, self._route, elapsed)
        if pose.width == self.rest.pose.width:
            self._art_width = pose.width
        self._set_pose(pose)
        self.show()
        is_travelling = (self._start.centre - self.rest.pose.centre).manhattanLength() > (
            pose.width / 4
        )
        if is_travelling:
            self.setZValue((_LEAVING_Z if pose.lift else FLYING_Z) + self.rest.z)

    def _set_pose(self, pose: Pose) -> None:
        # A card that only moves is one copy of Qt's cached picture. One that turns is painted.
        is_turning = pose.look != self.pose.look
        self._set_cached(not is_turning)
        if is_turning:
            self.prepareGeometryChange()
        self.pose = pose
        self.setPos(pose.x, pose.y)

    def _set_cached(self, cached: bool) -> None:
        mode = self.CacheMode.DeviceCoordinateCache if cached else self.CacheMode.NoCache
        if mode != self.cacheMode():
            self.setCacheMode(mode)


def paint_card(painter: QPainter, card: Card | None, pose: Pose, art_width: float) -> QRectF:
    """Paint a card and its shadow about the origin, and return the card's rectangle."""
    ratio = painter.device().devicePixelRatioF()
    pixels = round(art_width * ratio)
    art = card_pixmap(card if pose.face >= 0.5 else None, pixels)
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
    if 0 < pose.face < 1:
        painter.scale(max(0.02, abs(math.cos(math.pi * pose.face))), 1)
    spread = (shadow.width() - art.width()) / 2 * scale
    drop = round(pose.width * (0.018 + 0.07 * pose.lift) * ratio) / ratio
    cast = body.adjusted(-spread, drop - spread, spread, drop + spread)
    painter.setOpacity(1 - 0.4 * pose.lift)
    _paint_rim(painter, cast, shadow, spread + drop + CORNER * pose.width)
    painter.setOpacity(1)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, bool(pose.angle))
    # A flip is over too soon for its rough edges to be seen.
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, pose.face in (0, 1))
    painter.drawPixmap(body, art, QRectF(art.rect()))
    if pose.shade:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        wash(painter, body, QColor(20, 34, 34, round(_SHADE * pose.shade)))
    return body


def _paint_rim(painter: QPainter, rect: QRectF, pixmap: QPixmap, depth: float) -> None:
    """The edges of a shadow. Its middle, which is most of it, would lie under the card."""
    zoom, width, height = pixmap.width() / rect.width(), rect.width(), rect.height()
    depth = min(math.ceil(depth * zoom) / zoom, width / 2)
    for x, y, across, down in (
        (0, 0, width, depth),
        (0, height - depth, width, depth),
        (0, depth, depth, height - 2 * depth),
        (width - depth, depth, depth, height - 2 * depth),
    ):
        source = QRectF(x * zoom, y * zoom, across * zoom, down * zoom)
        painter.drawPixmap(QRectF(rect.x() + x, rect.y() + y, across, down), pixmap, source)
