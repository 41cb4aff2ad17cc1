"""How a card lies, and where each one comes to rest."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from goodthirteen_gui.engine.cards import Card, Rank, Suit
from goodthirteen_gui.engine.rules import SlotKind, Status
from goodthirteen_gui.models.board import BoardModel, Placement
from goodthirteen_gui.ui.table.layouts import ASPECT, Layout, Spot

_SHOWN_DISCARDS = 6
_CARDS_PER_STOCK_EDGE = 8
_WIDEST_FAN_STEP = 0.42  # In card widths.
_DISCARD_ANGLES = (-4.0, 2.5, -1.5, 4.5, -3.0, 1.0)
_FAN_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)
_FAN_STEP = 6.4  # Degrees from one card of a fan to the next.
_FAN_RADIUS = 2.0  # In card widths.


class Pose(NamedTuple):
    """A card's centre, size and tilt. `face` runs from 0 (face down) to 1 (face up)."""

    x: float
    y: float
    width: float
    angle: float = 0.0
    face: float = 1.0
    lift: float = 0.0
    shade: float = 0.0

    @property
    def centre(self) -> QPointF:
        return QPointF(self.x, self.y)

    @property
    def rect(self) -> QRectF:
        height = self.width * ASPECT
        return QRectF(self.x - self.width / 2, self.y - height / 2, self.width, height)

    @property
    def look(self) -> tuple[float, ...]:
        """All but the position."""
        return self[2:]

    def toward(self, other: "Pose", progress: float) -> "Pose":
        return Pose(*(a + (b - a) * progress for a, b in zip(self, other, strict=True)))


class Rest(NamedTuple):
    """Where a card belongs. A buried card is not painted, which keeps frames cheap."""

    pose: Pose
    z: float
    buried: bool = False


def pose_in(rect: QRectF, *, face_up: bool) -> Pose:
    return Pose(rect.center().x(), rect.center().y(), rect.width(), face=float(face_up))


def resting_places(board: BoardModel, layout: Layout) -> list[Rest]:
    """Each row's place, from the model and the layout alone."""
    heights = [0] * len(board.slots)
    for place in board.placements:
        heights[place.slot] += 1
    rests = []
    for place in board.placements:
        kind = board.slots[place.slot].kind
        if kind is SlotKind.DISCARDS and board.status is Status.WON and place.card:
            rests.append(_in_victory_fan(place.card, layout.stage))
        else:
            rests.append(_in_slot(place, kind, heights[place.slot], layout.spots[place.slot]))
    return rests


def _in_slot(place: Placement, kind: SlotKind, height: int, spot: Spot) -> Rest:
    pose = pose_in(spot.rect, face_up=place.card is not None)
    z = place.slot + place.depth / 64
    above = height - 1 - place.depth
    if kind is SlotKind.DISCARDS:
        angle = _DISCARD_ANGLES[place.depth % len(_DISCARD_ANGLES)]
        return Rest(pose._replace(angle=angle), z, above >= _SHOWN_DISCARDS)
    if kind is SlotKind.STOCK:
        # A few edges show how thick the stock still is.
        edge, within = divmod(place.depth, _CARDS_PER_STOCK_EDGE)
        shift = edge * pose.width * 0.014
        pose = pose._replace(x=pose.x + shift, y=pose.y - shift)
        return Rest(pose, z, above > 1 and within > 0)
    if kind is SlotKind.WASTE:
        return Rest(pose, z, above > 1)
    step = min(_WIDEST_FAN_STEP * pose.width, spot.fan / max(1, height - 1))
    return Rest(pose._replace(y=pose.y + place.depth * step, shade=float(not place.free)), z)


def victory_width(stage: QRectF) -> float:
    return min(stage.width() / 8.6, stage.height() / 4.2)


def _in_victory_fan(card: Card, stage: QRectF) -> Rest:
    """A won game spreads the deck over the empty table, one fan for each suit."""
    row, column = divmod(_FAN_SUITS.index(card.suit), 2)
    width = victory_width(stage)
    angle = (card.rank - Rank.SEVEN) * _FAN_STEP
    radius = _FAN_RADIUS * width
    x = stage.center().x() + (column - 0.5) * 4.35 * width + radius * math.sin(math.radians(angle))
    top = stage.center().y() + (row - 0.5) * 2.1 * width - 0.25 * width
    y = top + radius * (1 - math.cos(math.radians(angle)))
    return Rest(Pose(x, y, width, angle), 40 + card.rank + (2 * row + column) / 4)
