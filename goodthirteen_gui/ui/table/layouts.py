"""Where each game's slots lie on a table of a given size. Lengths are in card widths."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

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
_MARGIN = 0.13
_CLEARED = 0.5  # The cleared pile is smaller than any card in play.
_CAPTION = 0.3  # Room for a line of words under a card, or a number above it.
_WIDEST_FAN_STEP = 0.42
_PYRAMID_COLUMN, _PYRAMID_STEP = 1.07, 0.4 * ASPECT
_TRACKER = 0.88  # Of the size of an open stock.
_LEAST_STAGE = 40  # Pixels, however much room the words ask for.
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


class Room(NamedTuple):
    """What the cards must leave free, in pixels."""

    top: float = 0
    footer: float = 0
    rail: float = 0  # To the right of the cards, for the score and the rival.
    has_tracker: bool = False


NO_ROOM = Room()


class Grid(NamedTuple):
    """A stage of a given shape, as large as fits a table, and the free places around it."""

    size: QSizeF
    unit: float
    stage: QRectF
    footer: QRectF
    rail: QRectF

    @classmethod
    def fit(cls, size: QSizeF, shape: QSizeF, room: Room) -> "Grid":
        free = size - QSizeF(room.rail, room.top + room.footer)
        whole = shape + QSizeF(bool(room.rail), bool(room.footer) / 2) * _MARGIN
        across, down = whole.width() + 2 * _MARGIN, whole.height() + 2 * _MARGIN
        unit = max(1, min(free.width() / across, free.height() / down))
        left, top = ((free - whole * unit) / 2).toTuple()
        stage, gap = QRectF(QPointF(left, room.top + top), shape * unit), _MARGIN * unit
        footer = QRectF(0, stage.bottom() + gap / 2, size.width(), room.footer)
        rail = QRectF(stage.right() + gap, stage.top(), room.rail, stage.height())
        return cls(size, unit, stage, footer, rail)

    def rect(self, x: float, y: float, width: float = 1) -> QRectF:
        left, top = self.stage.left() + x * self.unit, self.stage.top() + y * self.unit
        return QRectF(left, top, width * self.unit, width * ASPECT * self.unit)

    def button_under(self, card: QRectF, width: float = 1) -> QRectF:
        top = card.bottom() + _CAPTION * self.unit
        return QRectF(card.left(), top, width * self.unit, 0.46 * self.unit)


class Layout(NamedTuple):
    spots: tuple[Spot, ...]
    grid: Grid
    draw_button: QRectF | None = None
    deep_strip: bool = False  # Whether a covered card shows enough for a taller index.
    strip: Strip | None = None  # For an open stock.
    tracker: QRectF | None = None  # If it has a place above the cards.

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

    def pile_numbers(self, slots: Sequence[Slot]) -> list[tuple[QRectF, str]]:
        """The number of each pile that cards can be moved to, and its place above the pile."""
        height = _CAPTION * self.card_width
        return [
            (QRectF(rect.left(), rect.top() - height, rect.width(), height), str(slot.number))
            for (rect, *_rest), slot in zip(self.spots, slots, strict=True)
            if slot.kind is SlotKind.PILE
        ]


def _columns(count: float) -> float:
    return count + (count - 1) * _GUTTER


def good_thirteen(size: QSizeF, room: Room, _unused: Unused) -> Layout:
    """Two rows of five, under the stock and the tracker, or beside the stock alone."""
    if not room.has_tracker:
        grid, spots = _two_rows(size, room, _GUTTER + _CLEARED)
        cleared = _cleared_beside(grid)
        stock = cleared.translated(0, grid.stage.top() - cleared.top())
        return Layout((*spots, Spot(stock, 2), Spot(cleared, 3)), grid)
    (area,), grid, spots = _under_a_strip(size, room, _TRACKER, side=0)
    stock = QRectF(area.topLeft(), QSizeF(area.height() / ASPECT, area.height()))
    cleared = stock.translated(area.width() - stock.width(), 0)
    tracker = area.adjusted(1.3 * stock.width(), 0, -1.3 * stock.width(), 0)
    return Layout((*spots, Spot(stock, 2), Spot(cleared, 2)), grid, tracker=tracker)


def open_stock(size: QSizeF, room: Room, _unused: Unused) -> Layout:
    """Two rows of five, under the stock in a strip."""
    strip, grid, spots = _under_a_strip(size, room, 1, 0 if room.rail else _GUTTER + _CLEARED)
    cleared = _cleared_beside(grid)
    if room.rail:
        cleared.moveLeft(grid.rail.center().x() - cleared.width() / 2)
        grid.rail.setBottom(cleared.top() - _GUTTER / 2 * grid.unit)
    return Layout((*spots, Spot(strip.rect(0, 1), 2), Spot(cleared, 3)), grid, strip=strip)


def _under_a_strip(
    size: QSizeF, room: Room, share: float, side: float
) -> tuple[Strip, Grid, list[Spot]]:
    # Its size does not depend on the footer's, so that it holds still.
    strip = Strip.across(share * min(0.96 * size.width(), 1.6 * (size.height() - room.top)))
    above = 1.17 * strip.area.height()
    grid, spots = _two_rows(size, room._replace(top=room.top + above), side)
    strip.area.moveTo((size.width() - strip.area.width()) / 2, grid.stage.top() - above)
    return strip, grid, spots


def _two_rows(size: QSizeF, room: Room, side: float) -> tuple[Grid, list[Spot]]:
    """The ten places, with some of the stage left free at their side."""
    grid = Grid.fit(size, QSizeF(_columns(5) + side, 2 * ASPECT + _GUTTER), room)
    spots = [
        Spot(grid.rect(column * (1 + _GUTTER), row * (ASPECT + _GUTTER)), row)
        for row in range(2)
        for column in range(5)
    ]
    return grid, spots


def _cleared_beside(grid: Grid) -> QRectF:
    return grid.rect(_columns(5) + _GUTTER, (2 - _CLEARED) * ASPECT + _GUTTER, _CLEARED)


def baroness(size: QSizeF, room: Room, _unused: Unused) -> Layout:
    """Five fanned piles. The stock, the reserves and the cleared pile lie at the sides."""
    aisle, fan = 0.12, (LONGEST_PILE - 1) * INDEX_STRIP
    shape = QSizeF(_columns(PILES + 2) + 2 * aisle, _CAPTION + ASPECT + fan)
    grid = Grid.fit(size, shape, room)
    piles = (
        Spot(grid.rect((pile + 1) * (1 + _GUTTER) + aisle, _CAPTION), 0, fan * grid.unit)
        for pile in range(PILES)
    )
    reserves = (
        Spot(grid.rect(shape.width() - 1, _CAPTION + lane * (ASPECT + _CAPTION + _GUTTER)), lane)
        for lane in range(RESERVES)
    )
    stock = grid.rect(0, _CAPTION)
    cleared = grid.rect((1 - _CLEARED) / 2, shape.height() - 1, _CLEARED)
    spots = (*piles, *reserves, Spot(stock, 0), Spot(cleared, 2))
    return Layout(spots, grid, grid.button_under(stock))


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


def pyramid(size: QSizeF, room: Room, unused: Unused = frozenset()) -> Layout:
    """Overlapping rows, with the stock and waste, and the cleared pile, in the top corners."""
    rows = (slot.row for index, slot in enumerate(PYRAMID_SLOTS) if index not in unused)
    shape = pyramid_shape(max([_FEWEST_ROWS, *rows]))
    grid = Grid.fit(size, shape, room)
    # A wide window lets the stock stand clear of the pyramid.
    out = min(0.5, grid.stage.left() / grid.unit - _MARGIN)
    waste, stock = grid.rect(_PYRAMID_COLUMN - out, 0), grid.rect(-out, 0)
    cleared = grid.rect(shape.width() - 1.4, 0.1, _CLEARED)
    spots = (*pyramid_spots(grid, 1), *(Spot(rect, 0) for rect in (waste, stock, cleared)))
    return Layout(spots, grid, grid.button_under(stock, 1.4), deep_strip=True)


LAYOUTS: dict[str, Callable[[QSizeF, Room, Unused], Layout]] = {
    GoodThirteen.name: good_thirteen,
    OPEN_RULES.edition: open_stock,
    Baroness.name: baroness,
    Pyramid.name: pyramid,
    RelaxedPyramid.name: pyramid,
}


def layout_of(
    edition: str, size: QSizeF, room: Room = NO_ROOM, unused: Unused = frozenset()
) -> Layout:
    least = QSizeF(room.rail + _LEAST_STAGE, room.top + room.footer + _LEAST_STAGE)
    return LAYOUTS[edition](size.expandedTo(least), room, unused)
