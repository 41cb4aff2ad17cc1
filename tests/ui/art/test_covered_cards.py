"""What shows of a covered card, in positions painted as the table paints them."""

from itertools import product

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.cards import Suit
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.models.table.board import BoardModel
from goodthirteen_gui.ui.art import choice
from goodthirteen_gui.ui.art.style import Style
from goodthirteen_gui.ui.table.card_painting import paint_position
from goodthirteen_gui.ui.table.layouts import layout_of
from goodthirteen_gui.ui.table.picture import a_few_draws_in
from goodthirteen_gui.ui.table.poses import resting_places
from goodthirteen_gui.ui.table.tableau import Tableau
from tests.ui.art.test_decks import luminance

SIZE = QSizeF(900, 700)
by_deck = pytest.mark.parametrize("large", [False, True], ids=["classic", "large"])


class Position:
    """Deal 4 as a picture, with the rectangles of its covered and its free cards."""

    def __init__(self, rules, draws=0):
        record = a_few_draws_in(rules, 4, draws)
        model = BoardModel(record, record.state())
        tableau = Tableau(model)
        layout = layout_of(tableau.edition, SIZE)
        self.image = QImage(SIZE.toSize(), QImage.Format.Format_RGB32)
        self.image.fill(QColor("#17603f"))
        with QPainter(self.image) as painter:
            paint_position(painter, tableau, layout)
        places = list(zip(resting_places(tableau, layout), tableau.rows, strict=True))
        self.covered = [rest.pose.rect for rest, _ in places if rest.pose.shade]
        self.free = [rest.pose.rect for rest, row in places if row.free]
        assert self.covered
        assert self.free

    def greens(self, card, left, top, right, bottom):
        """The green, which tells ink from stock, in a part of a card given in the art's units."""
        unit = card.width() / 250
        part = QRectF(left * unit, top * unit, (right - left) * unit, (bottom - top) * unit)
        image = self.image.copy(part.translated(card.topLeft()).toRect())
        pixels = product(range(image.width()), range(image.height()))
        return sorted(image.pixelColor(*pixel).green() for pixel in pixels)


@pytest.fixture
def use(monkeypatch):
    return lambda **style: monkeypatch.setattr(choice, "_look", choice.Look(style=Style(**style)))


@by_deck
@pytest.mark.parametrize("high_contrast", [False, True])
def test_no_ink_shows_in_the_gap_beside_a_pyramid_s_ranks(use, large, high_contrast):
    use(large_index=large, high_contrast=high_contrast)
    position = Position(Pyramid())
    for card in position.covered:
        gap = position.greens(card, 122, 156, 128, 270)
        assert gap[-1] - gap[0] < 45


def test_nothing_peeps_out_below_a_large_index_in_baroness(use):
    use(large_index=True, values=True)
    position = Position(Baroness(), draws=3)
    for card in position.covered:
        below = position.greens(card, 30, 86, 220, 103)
        assert below[-1] - below[0] < 45


@by_deck
@pytest.mark.parametrize(("rules", "draws"), [(Pyramid(), 0), (Baroness(), 3)], ids=["P", "B"])
def test_in_high_contrast_covered_cards_are_black_and_free_ones_white(use, large, rules, draws):
    use(large_index=large, high_contrast=True)
    position = Position(rules, draws)
    indices = [position.greens(card, 8, 8, 242, 70) for card in position.covered]
    assert {index[len(index) // 3] for index in indices} == {0}
    assert {index[-1] for index in indices} == {128, 255}  # The green of our two light inks.
    for card in position.free:
        assert set(position.greens(card, 15, 300, 45, 335)) == {255}


@pytest.mark.parametrize("four_colours", [False, True])
def test_a_covered_card_s_inks_meet_wcag_aaa_in_high_contrast(four_colours):
    style = Style(four_colours=four_colours, high_contrast=True, covered=True)
    assert len({style.ink(suit) for suit in Suit}) == (4 if four_colours else 2)
    for suit, stock in product(Suit, style.stock):
        assert (luminance(style.ink(suit)) + 0.05) / (luminance(stock) + 0.05) >= 7
