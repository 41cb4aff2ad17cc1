"""Composes card faces and the back from their parts.

Every card fills (0, 0, CARD_WIDTH, CARD_HEIGHT) in the painter's transform, with no shadow.
Set a pixmap's device pixel ratio after painting: Qt ignores the ratio when it sizes the tiles
of an SVG pattern, which would blur the courts' robes.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from goodthirteen_gui.engine.cards import Card, Rank, Suit
from goodthirteen_gui.ui.art.drawings import paint_drawing, paint_shape, shape_width
from goodthirteen_gui.ui.art.pips import ARRANGEMENTS

CARD_WIDTH = 250.0
CARD_HEIGHT = 350.0
CORNER_RADIUS = 16.0

CRIMSON = "#bd1a30"
CHARCOAL = "#1d212b"
INKS = {Suit.CLUBS: CHARCOAL, Suit.DIAMONDS: CRIMSON, Suit.HEARTS: CRIMSON, Suit.SPADES: CHARCOAL}
BACK_INK = "#861a2d"

_SHAPE_HEIGHT = 100.0  # of every rank and suit, as drawn in its file
_EDGE = 1.5
_MARGIN = 14.0
# The index ends above 22% of the height, which is all that a covered card shows.
_INDEX_HEIGHT = 55.0
_FOOT_HEIGHT = 34.0
_ACE_CENTRE_Y = 180.0  # where ace.svg has its halo
_PIP_FIELD = QRectF(71, 108, 108, 160)  # through the centres of the outermost pips


def paint_face(painter: QPainter, card: Card) -> None:
    ink = INKS[card.suit]
    _paint_stock(painter)
    if card.rank in ARRANGEMENTS:
        _paint_pips(painter, card, ink)
    elif card.rank is Rank.ACE:
        _paint_ace(painter, card.suit, ink)
    else:
        _paint_court(painter, card, ink)
    _paint_indices(painter, card, ink)


def paint_back(painter: QPainter) -> None:
    _paint_stock(painter)
    paint_drawing(painter, "back.svg", BACK_INK)


def _paint_stock(painter: QPainter) -> None:
    ivory = QLinearGradient(0, 0, 0, CARD_HEIGHT)
    ivory.setColorAt(0, QColor("#fffdf7"))
    ivory.setColorAt(1, QColor("#f8f2e3"))
    card = QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    # The edge is a fill, because a pen thinner than a pixel bleeds outside the card.
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#c4baa2"))
    painter.drawRoundedRect(card, CORNER_RADIUS, CORNER_RADIUS)
    painter.setBrush(ivory)
    radius = CORNER_RADIUS - _EDGE
    painter.drawRoundedRect(card.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE), radius, radius)
    painter.restore()


def _paint_indices(painter: QPainter, card: Card, ink: str) -> None:
    """Put rank and suit along the top, and the rank at the foot: upright, so 6 is never 9."""
    rank = card.rank.name.lower()
    with _placed(painter, _MARGIN, _MARGIN, _INDEX_HEIGHT):
        paint_shape(painter, "ranks.svg", rank, ink)
    _paint_suit(painter, card.suit, ink, CARD_WIDTH - 35, 36, 41)

    right, bottom = CARD_WIDTH - _MARGIN - 2, CARD_HEIGHT - _MARGIN - 1
    width = shape_width("ranks.svg", rank, ink) * _FOOT_HEIGHT / _SHAPE_HEIGHT
    with _placed(painter, right - width, bottom - _FOOT_HEIGHT, _FOOT_HEIGHT):
        paint_shape(painter, "ranks.svg", rank, ink)


def _paint_pips(painter: QPainter, card: Card, ink: str) -> None:
    # Four rows leave less room than three.
    height = 46 if card.rank >= Rank.NINE else 52
    for across, down in ARRANGEMENTS[card.rank]:
        x = _PIP_FIELD.center().x() + across * _PIP_FIELD.width() / 2
        y = _PIP_FIELD.center().y() + down * _PIP_FIELD.height() / 2
        _paint_suit(painter, card.suit, ink, x, y, height, inverted=down > 0)


def _paint_ace(painter: QPainter, suit: Suit, ink: str) -> None:
    if suit is Suit.SPADES:
        paint_drawing(painter, "ace-spades.svg", ink)
        return
    paint_drawing(painter, "ace.svg", ink)
    # A heart is heavy at the top and a club at the foot; each is nudged to look centred.
    nudge = {Suit.HEARTS: 6, Suit.CLUBS: -3}.get(suit, 0)
    _paint_suit(painter, suit, ink, CARD_WIDTH / 2, _ACE_CENTRE_Y + nudge, 108)


def _paint_court(painter: QPainter, card: Card, ink: str) -> None:
    paint_drawing(painter, f"courts/{card.rank.name}-{card.suit.name}.svg".lower(), ink)
    _paint_suit(painter, card.suit, ink, 35, 106, 29)
    _paint_suit(painter, card.suit, ink, CARD_WIDTH - 35, CARD_HEIGHT - 106, 29, inverted=True)


def _paint_suit(
    painter: QPainter,
    suit: Suit,
    ink: str,
    x: float,
    y: float,
    height: float,
    *,
    inverted: bool = False,
) -> None:
    with _placed(painter, x, y, height):
        if inverted:
            painter.rotate(180)
        paint_shape(painter, "suits.svg", suit.name.lower(), ink)


@contextmanager
def _placed(painter: QPainter, x: float, y: float, height: float) -> Iterator[None]:
    """Move a shape's origin to (x, y), and scale the shape to `height`."""
    painter.save()
    painter.translate(x, y)
    painter.scale(height / _SHAPE_HEIGHT, height / _SHAPE_HEIGHT)
    try:
        yield
    finally:
        painter.restore()
