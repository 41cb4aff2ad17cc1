"""Where each game's slots lie on a table of a given size."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF

from goodthirteen_gui.engine.good_thirteen import GoodThirteen
from goodthirteen_gui.ui.art.deck import CARD_HEIGHT, CARD_WIDTH

ASPECT = CARD_HEIGHT / CARD_WIDTH


@dataclass(frozen=True)
class Spot:
    """A slot's place. The arrow keys run along a lane, and up and down between lanes."""

    rect: QRectF
    lane: int


@dataclass(frozen=True)
class Layout:
    spots: tuple[Spot, ...]
    stage: QRectF  # What the cards in play take up.
    footer: QRectF  # Free of cards: for the score, the message line and the end panel.


def card_rect(left: float, top: float, width: float) -> QRectF:
    return QRectF(left, top, width, width * ASPECT)


def good_thirteen(size: QSizeF, least_footer: QSizeF) -> Layout:
    """Two rows of five above a footer that has the stock and the discards at its ends."""
    gutter, margin, small = 0.13, 0.15, 0.62  # In card widths.
    rows = 2 * ASPECT + gutter + 3 * margin
    width = min(
        size.width() / (5 + 4 * gutter + 2 * margin),
        size.height() / (rows + small * ASPECT),
        (size.height() - least_footer.height()) / rows,
    )
    footer_height = max(least_footer.height(), small * ASPECT * width)
    stage = QRectF(0, 0, (5 + 4 * gutter) * width, (2 * ASPECT + gutter) * width)
    stage.moveTo(
        (size.width() - stage.width()) / 2,
        (size.height() - stage.height() - margin * width - footer_height) / 2,
    )
    table = [
        Spot(
            card_rect(
                stage.left() + column * (1 + gutter) * width,
                stage.top() + row * (ASPECT + gutter) * width,
                width,
            ),
            row,
        )
        for row in range(2)
        for column in range(5)
    ]
    inset = (small + 1.5 * margin) * width
    # In a small window the two piles move outwards to leave the text its room.
    span = max(
        stage.width(), min(least_footer.width() + 2 * inset, size.width() - 3 * margin * width)
    )
    footer = QRectF((size.width() - span) / 2, stage.bottom() + margin * width, span, footer_height)
    pile_top = footer.center().y() - small * ASPECT * width / 2
    stock = card_rect(footer.left(), pile_top, small * width)
    discards = card_rect(footer.right() - small * width, pile_top, small * width)
    spots = (*table, Spot(stock, 2), Spot(discards, 2))
    return Layout(spots, stage, footer.adjusted(inset, 0, -inset, 0))


LAYOUTS: dict[str, Callable[[QSizeF, QSizeF], Layout]] = {GoodThirteen.name: good_thirteen}
