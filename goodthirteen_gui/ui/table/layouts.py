"""Where each game's slots lie on a table of a given size. Lengths are in card widths."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from goodthirteen_gui.engine.baroness import LONGEST_PILE, PILES, RESERVES, Baroness
from goodthirteen_gui.engine.games import OPEN_RULES
from goodthirteen_gui.engine.good_thirteen import GoodThirteen
from goodthirteen_gui.engine.pyramid import PYRAMID_SLOTS, ROWS, Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import Slot, SlotKind
from goodthirteen_gui.ui.art.deck import CARD_HEIGHT, CARD_WIDTH
from goodthirteen_gui.ui.table.strip import Strip

ASPECT = CARD_HEIGHT / CARD_WIDTH
INDEX_STRIP = 0.22 * ASPECT  # The top of a card, which shows its rank and suit.
_GUTTER = 0.13
_MARGIN = 0.15
_WIDEST_FAN_STEP = 0.42
_PYRAMID_COLUMN, _PYRAMID_STEP = 1.07, 0.4 * ASPECT
_FEWEST_ROWS = 4  # Of a pyramid: as tall as what stands in its corners.

# The slots without a card when play begins, as in a puzzle. A layout need not give them room.
Unused = frozenset[int]


class Spot(NamedTuple):
    """A slot's place. The arrow keys run along a lane, and up and down between lanes."""

    rect: QRectF
    lane: int
    fan: float = 0.0  # How far down, in pixels, a pile may spread.

    def fan_step(self, cards: int) -> float:
        """How far each card of a pile lies below the one that it covers, in pixels."""
        return min(_WIDEST_FAN_STEP * self.rect.width(), self.fan / max(1, cards - 1))


class Layout(NamedTuple):
    spots: tuple[Spot, ...]
    stage: QRectF  # What the cards in play take up.
    footer: QRectF  # Free of cards: for the score, the message line and the end panel.
    draw_button: QRectF | None = None
    score: QRectF | None = None  # If it has a place outside the footer.
    deep_strip: bool = False  # Whether a covered card shows enough for a taller index.
    strip: Strip | None = None  # For an open stock.

    @property
    def card_width(self) -> float:
        return self.spots[0].rect.width()

    def outlines(self, slots: Sequence[Slot]) -> list[QRectF]:
        """The places to outline on the felt. Those that overlap would leave a tangle."""
        covers = {cover for slot in slots for cover in slot.covered_by}
        return [
            spot.rect
            for index, (spot, slot) in enumerate(zip(self.spots, slots, strict=True))
            if not (
                slot.covered_by or index in covers or (self.strip and slot.kind is SlotKind.STOCK)
            )
        ]


class Grid(NamedTuple):
    """A stage of a given shape, as large as fits above a footer."""

    unit: float
    stage: QRectF
    footer: QRectF

    @classmethod
    def fit(cls, size: QSizeF, shape: QSizeF, least_footer: float, footer: float = 0) -> "Grid":
        """`least_footer` is in pixels, and `footer` in card widths."""
        height = shape.height() + 3 * _MARGIN
        unit = min(
            size.width() / (shape.width() + 2 * _MARGIN),
            size.height() / (height + footer),
            (size.height() - least_footer) / height,
        )
        footer_height, margin = max(least_footer, footer * unit), _MARGIN * unit
        stage = QRectF(0, 0, shape.width() * unit, shape.height() * unit)
        stage.moveTo(
            (size.width() - stage.width()) / 2,
            (size.height() - stage.height() - margin - footer_height) / 2,
        )
        below = QRectF(margin, stage.bottom() + margin, size.width() - 2 * margin, footer_height)
        return cls(unit, stage, below)

    def rect(self, x: float, y: float, height: float = ASPECT) -> QRectF:
        left, top = self.stage.left() + x * self.unit, self.stage.top() + y * self.unit
        return QRectF(left, top, self.unit, height * self.unit)

    def button_under(self, x: float) -> QRectF:
        return self.rect(x, ASPECT + 0.26, 0.36)


def _columns(count: float) -> float:
    return count + (count - 1) * _GUTTER


def good_thirteen(size: QSizeF, least_footer: QSizeF, _unused: Unused) -> Layout:
    """Two rows of five above a footer that has the stock and the discards at its ends."""
    small = 0.62
    shape = QSizeF(_columns(5), 2 * ASPECT + _GUTTER)
    grid = Grid.fit(size, shape, least_footer.height(), small * ASPECT)
    # In a small window the two piles move outwards to leave the text its room.
    inset = (small + 1.5 * _MARGIN) * grid.unit
    wanted = min(least_footer.width() + 2 * inset, grid.footer.width() - _MARGIN * grid.unit)
    spare = (grid.footer.width() - max(grid.stage.width(), wanted)) / 2
    footer = grid.footer.adjusted(spare, 0, -spare, 0)
    stock = QRectF(0, 0, small * grid.unit, small * ASPECT * grid.unit)
    stock.moveCenter(footer.center())
    reach = (footer.width() - stock.width()) / 2
    piles = (Spot(stock.translated(side * reach, 0), 2) for side in (-1, 1))
    return Layout((*_two_rows(grid), *piles), grid.stage, footer.adjusted(inset, 0, -inset, 0))


def open_stock(size: QSizeF, least_footer: QSizeF, _unused: Unused) -> Layout:
    """The stock in a strip above two rows of five, with the score and the discards beside them."""
    side, small = 1.15, 0.55
    shape = QSizeF(_columns(5) + _GUTTER + side, 2 * ASPECT + _GUTTER)
    # Whatever the footer needs, so that the strip keeps its size.
    margin = 0.022 * size.width()
    width = min(size.width() - 2 * margin, 1.6 * size.height())
    strip = Strip.across(width)
    above = 1.18 * strip.area.height()
    below = QSizeF(size.width(), size.height() - above)
    unit, stage, footer = Grid.fit(below, shape, least_footer.height())
    strip.area.moveTo((size.width() - width) / 2, stage.top())
    grid = Grid(unit, stage.translated(0, above), footer.translated(0, above))
    discards = QRectF(0, 0, small * unit, small * ASPECT * unit)
    score = QRectF(grid.stage.right() - side * unit, grid.stage.top(), side * unit, 1.9 * unit)
    discards.moveCenter(score.center())
    discards.moveBottom(grid.stage.bottom() - _MARGIN * unit)
    spots = *_two_rows(grid), Spot(strip.rect(0, 1), 2), Spot(discards, 3)
    return Layout(spots, grid.stage.united(strip.area), grid.footer, score=score, strip=strip)


def _two_rows(grid: Grid) -> list[Spot]:
    return [
        Spot(grid.rect(column * (1 + _GUTTER), row * (ASPECT + _GUTTER)), row)
        for row in range(2)
        for column in range(5)
    ]


def baroness(size: QSizeF, least_footer: QSizeF, _unused: Unused) -> Layout:
    """Five fanned piles, with the stock and discards to the left and the reserves to the right."""
    aisle, fan = 0.17, (LONGEST_PILE - 1) * INDEX_STRIP
    shape = QSizeF(_columns(PILES + 2) + 2 * aisle, ASPECT + fan)
    grid = Grid.fit(size, shape, least_footer.height())
    piles = (
        Spot(grid.rect((pile + 1) * (1 + _GUTTER) + aisle, 0), 0, fan * grid.unit)
        for pile in range(PILES)
    )
    reserves = (
        Spot(grid.rect(shape.width() - 1, lane * (ASPECT + 0.25)), lane) for lane in range(RESERVES)
    )
    spots = (*piles, *reserves, Spot(grid.rect(0, 0), 0), Spot(grid.rect(0, fan - 0.1), 2))
    return Layout(spots, grid.stage, grid.footer, grid.button_under(0))


def pyramid_shape(rows: int = ROWS) -> QSizeF:
    """The room that a pyramid's top rows take."""
    return QSizeF(1 + (ROWS - 1) * _PYRAMID_COLUMN, ASPECT + (rows - 1) * _PYRAMID_STEP)


def pyramid_spots(grid: Grid, lane: int) -> list[Spot]:
    """The spots of PYRAMID_SLOTS, centred at the top of the stage."""
    middle = (grid.stage.width() / grid.unit - 1) / 2
    return [
        Spot(grid.rect(middle + (place - row / 2) * _PYRAMID_COLUMN, row * _PYRAMID_STEP), lane)
        for row in range(ROWS)
        for place in range(row + 1)
    ]


def pyramid(size: QSizeF, least_footer: QSizeF, unused: Unused = frozenset()) -> Layout:
    """Overlapping rows, with the stock and waste, and the discards, in the top corners."""
    rows = (slot.row for index, slot in enumerate(PYRAMID_SLOTS) if index not in unused)
    shape = pyramid_shape(max([_FEWEST_ROWS, *rows]))
    grid = Grid.fit(size, shape, least_footer.height())
    # A wide window lets the corners stand clear of the pyramid.
    out = min(0.5, grid.stage.left() / grid.unit - _MARGIN)
    corners = _PYRAMID_COLUMN - out, -out, shape.width() - 1 + out
    spots = (*pyramid_spots(grid, 1), *(Spot(grid.rect(x, 0), 0) for x in corners))
    score = grid.rect(shape.width() - 1 + out, ASPECT + 0.2, 1.5)
    score.adjust(-2 * _MARGIN * grid.unit, 0, 2 * _MARGIN * grid.unit, 0)
    return Layout(spots, grid.stage, grid.footer, grid.button_under(-out), score, deep_strip=True)


LAYOUTS: dict[str, Callable[[QSizeF, QSizeF, Unused], Layout]] = {
    GoodThirteen.name: good_thirteen,
    OPEN_RULES.edition: open_stock,
    Baroness.name: baroness,
    Pyramid.name: pyramid,
    RelaxedPyramid.name: pyramid,
}


def layout_of(
    edition: str, size: QSizeF, least_footer: QSizeF, unused: Unused = frozenset()
) -> Layout:
    return LAYOUTS[edition](size, least_footer, unused)
