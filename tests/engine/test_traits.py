"""What follows from a game's slots, with or without a stock."""

import pytest

from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.cards import FULL_DECK
from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.games import BY_KEY, OPEN_RULES
from goodthirteen_gui.engine.moves import Remove
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.rules import STOCK
from goodthirteen_gui.engine.slot_names import slot_names
from tests.support.giza import Giza
from tests.support.random_play import random_positions


def test_every_shipped_game_has_a_stock_only_the_open_one_hides_nothing_and_giza_does_neither():
    assert all(rules.has_stock for rules in BY_KEY.values())
    assert [rules for rules in BY_KEY.values() if not rules.hides_cards] == [OPEN_RULES]
    assert (Giza().has_stock, Giza().hides_cards, Giza().table_size) == (False, False, 52)


def test_the_last_pile_of_a_game_without_a_stock_is_no_stock():
    rules = Giza()
    start = rules.start(FULL_DECK)
    assert start.piles[STOCK] == FULL_DECK[35::8]
    assert list(rules.free_cards(start)) == [*FULL_DECK[21:28], *FULL_DECK[44:]]
    with pytest.raises(IllegalMoveError, match="is covered"):
        rules.apply(start, Remove(start.piles[STOCK][0]))
    assert {state.stock for state in random_positions(rules, 4)} == {()}


@pytest.mark.parametrize(
    ("rules", "slot", "names"),
    [
        (Pyramid(), 4, ("Row 3, place 2", "row 3, place 2")),
        (Pyramid(), 28, ("Waste", "waste")),
        (Baroness(), 2, ("Pile 3", "pile 3")),
        (Baroness(), 6, ("Reserve 2", "reserve")),
        (Giza(), 30, ("Column 3", "column 3")),
    ],
)
def test_a_slot_has_its_own_names_or_those_of_its_kind(rules, slot, names):
    assert slot_names(rules.slots, slot) == names
