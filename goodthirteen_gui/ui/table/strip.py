"""Where the cards of an open stock lie.

They lie in twos, as pairs would bring them in, so that nobody has to count them off. The next two
have a tray. While the others are many, they are small cards in two rows, which read better than
any overlap could.
"""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from goodthirteen_gui.ui.art.deck import CARD_HEIGHT, CARD_WIDTH

_ASPECT = CARD_HEIGHT / CARD_WIDTH
_TWOS_IN_A_ROW = 10
_MOST_AT_FULL_SIZE = 16
# The rest are in widths of a full-sized card of the strip.
_SMALL = 0.46
_BESIDE, _OVER = 1.06, 0.38  # From the first card of a two to the second.
_TRAY, _TWO, _SMALL_TWO = 2.36, 1.47, 2.26 * _SMALL
_WIDTH = _TRAY + (_TWOS_IN_A_ROW - 1) * _SMALL_TWO + 2 * _SMALL


class Strip(NamedTuple):
    """The room of an open stock."""

    area: QRectF

    @classmethod
    def across(cls, width: float) -> "Strip":
        return cls(QRectF(0, 0, width, width / _WIDTH * _ASPECT))

    def rect(self, place: int, count: int) -> QRectF:
        """The card at a place, from 0 for the next, in a stock of `count` cards."""
        unit, (two, second) = self.area.width() / _WIDTH, divmod(place - 2, 2)
        x, y, width = _TRAY + two * _TWO + second * _OVER, 0.0, 1.0
        if place < 2:
            x = place * _BESIDE
        elif is_small(place, count):
            row, two = divmod(two, _TWOS_IN_A_ROW)
            x, width = _TRAY + two * _SMALL_TWO + second * _SMALL, _SMALL
            y = row * (1 - _SMALL) * _ASPECT
        card = QRectF(x * unit, y * unit, width * unit, width * unit * _ASPECT)
        return card.translated(self.area.topLeft())

    @property
    def tray(self) -> QRectF:
        cards = self.rect(0, 2).united(self.rect(1, 2))
        margin = 0.06 * cards.width()
        return cards.adjusted(-margin, -margin, margin, margin)


def is_small(place: int, count: int) -> bool:
    return place >= 2 and count > _MOST_AT_FULL_SIZE
