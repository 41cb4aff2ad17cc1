"""The deck and the icons, checked by their pixels. A Qt warning fails any of these tests."""

import re
from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from goodthirteen_gui.assets import resource_path
from goodthirteen_gui.engine.cards import FULL_DECK, Card, Rank, Suit
from goodthirteen_gui.ui.art.deck import CARD_HEIGHT, CARD_WIDTH, paint_back, paint_face
from goodthirteen_gui.ui.art.style import CLASSIC

pytestmark = pytest.mark.usefixtures("qapp")

Pixel = tuple[int, int]


def blank(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def render(card: Card | None, width: int = 250, margin: int = 0) -> QImage:
    """Paint a face, or the back for None."""
    scale = width / CARD_WIDTH
    image = blank(width + 2 * margin, round(CARD_HEIGHT * scale) + 2 * margin)
    with QPainter(image) as painter:
        painter.translate(margin, margin)
        painter.scale(scale, scale)
        if card is None:
            paint_back(painter)
        else:
            paint_face(painter, card)
    return image


def ink(image: QImage) -> set[Pixel]:
    """The dark pixels: both inks have little green in them, and the stock has much."""
    pixels = product(range(image.width()), range(image.height()))
    return {
        pixel
        for pixel in pixels
        if (colour := image.pixelColor(*pixel)).alpha() == 255 and colour.green() < 140
    }


def count_blots(pixels: set[Pixel]) -> int:
    unseen, count = set(pixels), 0
    while unseen:
        count += 1
        frontier = [unseen.pop()]
        while frontier:
            x, y = frontier.pop()
            neighbours = unseen & set(product((x - 1, x, x + 1), (y - 1, y, y + 1)))
            unseen -= neighbours
            frontier += neighbours
    return count


def silhouette(pixels: set[Pixel], size: int = 12) -> set[Pixel]:
    """Stretch a shape over a small square, so that two sizes of it can be compared."""
    xs, ys = zip(*pixels, strict=True)
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    return {
        (x, y)
        for x, y in product(range(size), repeat=2)
        if (left + round((x + 0.5) * width / size), top + round((y + 0.5) * height / size))
        in pixels
    }


@pytest.mark.parametrize("card", [*FULL_DECK, None], ids=str)
def test_a_card_fills_its_rounded_rectangle_and_no_more(card: Card | None) -> None:
    image = render(card, width=50, margin=5)
    for x, y in product(range(60), range(80)):
        alpha = image.pixelColor(x, y).alpha()
        if not (5 <= x < 55 and 5 <= y < 75):
            assert alpha == 0
        elif 7 <= x < 53 and 7 <= y < 73:
            assert alpha == 255
    assert image.pixelColor(5, 5).alpha() < 128


def test_the_top_corners_alone_tell_all_cards_apart() -> None:
    strip = int(84 * 0.22)
    corners = set()
    for card in FULL_DECK:
        image = render(card, width=60)
        rank, suit = image.copy(0, 0, 16, strip), image.copy(45, 0, 15, strip - 3)
        corners.add((frozenset(ink(rank)), frozenset(ink(suit))))
    assert len(corners) == 52


@pytest.mark.parametrize("rank", Rank, ids=lambda rank: rank.name)
def test_the_rank_is_large_and_ends_within_the_strip_of_a_covered_card(rank: Rank) -> None:
    rows = [y for _, y in ink(render(Card(rank, Suit.SPADES)).copy(0, 0, 68, 81))]
    assert max(rows) <= CARD_HEIGHT * 0.22
    assert max(rows) - min(rows) >= CARD_HEIGHT * 0.15


@pytest.mark.parametrize("card", [c for c in FULL_DECK if Rank.ACE < c.rank < Rank.JACK], ids=str)
def test_a_number_card_has_that_many_separate_pips(card: Card) -> None:
    between_the_indices = render(card).copy(0, 77, 250, 222)
    assert count_blots(ink(between_the_indices)) == card.rank


@pytest.mark.parametrize("rank", [Rank.SIX, Rank.NINE])
def test_the_lower_index_is_upright(rank: Rank) -> None:
    image = render(Card(rank, Suit.CLUBS))
    upper = silhouette(ink(image.copy(0, 0, 70, 77)))
    lower = silhouette(ink(image.copy(200, 299, 50, 51)))
    inverted = {(11 - x, 11 - y) for x, y in lower}
    assert 2 * len(upper ^ lower) < len(upper ^ inverted)


@pytest.mark.parametrize("suit", Suit)
def test_a_pip_has_the_ink_of_its_suit(suit: Suit) -> None:
    colour = render(Card(Rank.THREE, suit)).pixelColor(125, 180)
    assert colour.name() == CLASSIC.ink(suit)
    assert (colour.red() > 150) == (suit in (Suit.DIAMONDS, Suit.HEARTS))


def test_every_court_has_its_own_figure_at_both_ends() -> None:
    heads = set()
    for card in FULL_DECK[-12:]:
        image = render(card)
        upper = ink(image.copy(85, 10, 80, 100))
        lower = {(79 - x, 99 - y) for x, y in ink(image.copy(85, 240, 80, 100))}
        assert len(upper ^ lower) < len(upper) / 10
        heads.add(frozenset(upper))
    assert len(heads) == 12


def test_painting_leaves_the_painter_as_it_was() -> None:
    image = blank(250, 350)
    with QPainter(image) as painter:
        painter.rotate(10)
        before = painter.transform(), painter.pen(), painter.brush(), painter.renderHints()
        for card in FULL_DECK:
            paint_face(painter, card)
        paint_back(painter)
        after = painter.transform(), painter.pen(), painter.brush(), painter.renderHints()
    assert after == before


def test_no_drawing_needs_a_font_or_a_bitmap() -> None:
    for path in [*resource_path("cards").rglob("*.svg"), *resource_path("icons").glob("*.svg")]:
        assert not re.search("<text|<image", path.read_text(encoding="utf-8")), path


def test_every_icon_shows_at_16_pixels() -> None:
    for path in resource_path("icons").glob("*.svg"):
        image = blank(16, 16)
        with QPainter(image) as painter:
            QSvgRenderer(str(path)).render(painter)
        assert image != blank(16, 16), path
