"""Where the cards of an open stock lie: in one overlapping row, or else as small cards in two."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from goodthirteen_gui.ui.art.deck import CARD_HEIGHT, CARD_WIDTH

_ASPECT = CARD_HEIGHT / CARD_WIDTH
MOST_CARDS = 42
NEXT_CARDS = 2  # The most that one removal brings in. They lie apart from the rest.
# In card widths: what shows of a covered card, the step between open ones, and the aisle.
_INDEX, _STEP, _AISLE = 0.36, 1.08, 0.22
_IN_A_SMALL_ROW = MOST_CARDS // 2
_LEAST_READABLE = 56  # In pixels: the width of a card whose own index can still be read.


class Strip(NamedTuple):
    """The room of an open stock."""

    area: QRectF
    has_two_rows: bool

    @classmethod
    def across(cls, width: float, widest_card: float, *, may_wrap: bool = True) -> "Strip":
        """A strip at the origin, as low as a full stock allows."""
        card = width / (NEXT_CARDS * _STEP + _AISLE + 1 + (MOST_CARDS - NEXT_CARDS - 1) * _INDEX)
        if card >= _LEAST_READABLE or not may_wrap:
            return cls(QRectF(0, 0, width, min(card, widest_card) * _ASPECT), has_two_rows=False)
        return cls(QRectF(0, 0, width, _small_width(width) * (2 * _ASPECT + 0.2)), True)

    def is_small(self, count: int) -> bool:
        """Whether so many cards lie as small ones, in two rows."""
        return self.has_two_rows and count > _IN_A_SMALL_ROW

    def rect(self, place: int, count: int) -> QRectF:
        """The card at a place, from 0 for the next, in a stock of `count` cards."""
        area = self.area
        if self.is_small(count):
            width, (row, column) = _small_width(area.width()), divmod(place, _IN_A_SMALL_ROW)
            x = width * (column * _STEP + _AISLE * (place >= NEXT_CARDS))
            y = row * (area.height() - width * _ASPECT)
        else:
            width, y = area.height() / _ASPECT, 0
            first = width * (NEXT_CARDS * _STEP + _AISLE)
            step = min(
                _STEP * width, (area.width() - first - width) / max(1, count - NEXT_CARDS - 1)
            )
            x = place * _STEP * width if place < NEXT_CARDS else first + (place - NEXT_CARDS) * step
        return QRectF(area.left() + x, area.top() + y, width, width * _ASPECT)

    def tray(self, count: int) -> QRectF:
        """An outline round the cards that come next."""
        cards = self.rect(0, count).united(self.rect(NEXT_CARDS - 1, count))
        margin = 0.06 * cards.width()
        return cards.adjusted(-margin, -margin, margin, margin)


def _small_width(strip_width: float) -> float:
    return strip_width / ((_IN_A_SMALL_ROW - 1) * _STEP + _AISLE + 1)
