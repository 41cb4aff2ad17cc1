import re

import pytest

from goodthirteen_gui.engine.baroness import LONGEST_PILE, Baroness
from goodthirteen_gui.engine.cards import parse_card
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.rules import State, Status
from tests.support.random_play import after

RULES = Baroness()
NO_GAPS = Baroness(gaps=False)


def position(*piles, reserves=("", ""), stock=""):
    """Each pile is written with its top card last."""
    slots = (*piles, *[""] * (5 - len(piles)), *reserves, stock, "")
    return State(tuple(tuple(map(parse_card, slot.split())) for slot in slots))


def legal(state, rules=RULES):
    return " ".join(map(str, rules.legal_moves(state)))


def test_draws_deal_rows_and_the_last_one_lays_two_reserves():
    deck = deck_for(1)
    before_last = after(RULES, RULES.start(deck), "draw " * 8)
    assert (len(before_last.stock), before_last.piles[5:7]) == (7, ((), ()))
    state = after(RULES, before_last, "draw")
    assert state.piles[:5] == tuple(deck[pile:50:5] for pile in range(5))
    assert state.piles[5:] == ((deck[50],), (deck[51],), (), ())
    assert len(state.piles[0]) == LONGEST_PILE
    assert tuple(RULES.free_cards(state)) == deck[45:]


def test_a_draw_is_legal_beside_a_pair_and_on_an_empty_table():
    stock = "2C 2D 2H 2S 3C 3D 3H"
    assert legal(position("6C", "7C", stock=stock), NO_GAPS) == "6C+7C draw"
    assert legal(position(stock=stock)) == "draw"


def test_a_card_moves_to_any_empty_pile_and_frees_the_one_beneath():
    state = position("6C 7C", "2C", "3C")
    assert legal(state) == "7C@4 7C@5"
    assert after(RULES, state, "7C@5") == position("6C", "2C", "3C", "", "7C")


def test_an_only_card_moves_while_the_stock_lasts():
    state = position("6C", "2C", "3C", "4C", stock="5C 5D 5H 5S 8C 8D 8H")
    assert legal(state) == "6C@5 2C@5 3C@5 4C@5 draw"


def test_the_reserves_pair_with_each_other_and_must_be_cleared():
    state = after(RULES, position("KC", reserves=("6C", "7C")), "KC")
    assert RULES.status(state) is Status.PLAYING
    assert RULES.status(after(RULES, state, "6C+7C")) is Status.WON


@pytest.mark.parametrize(
    ("rules", "move", "reason"),
    [
        (NO_GAPS, "7C@5", "In this game, cards may not move to empty piles."),
        (RULES, "7C@0", "There is no pile 0."),
        (RULES, "7C@6", "There is no pile 6."),
        (RULES, "7C@2", "Pile 2 is not empty."),
        (RULES, "7C@1", "Pile 1 is not empty."),
        (RULES, "9C@5", "A reserve card cannot move to a pile."),
        (RULES, "2C@5", "Once the stock is empty, a pile's only card stays where it is."),
        (RULES, "6C@5", "The Six of clubs is covered."),
        (RULES, "6C+7C", "The Six of clubs is covered."),
        (RULES, "2C+7C", "2 + 7 = 9. A 2 pairs with a Jack."),
        (RULES, "draw", "The stock is empty."),
        (RULES, "recycle", "This game has no waste to turn over."),
    ],
)
def test_each_refusal_gives_its_reason(rules, move, reason):
    with pytest.raises(IllegalMoveError, match=f"^{re.escape(reason)}$"):
        after(rules, position("6C 7C", "2C", reserves=("9C", "")), move)


def test_without_gaps_a_pair_in_one_pile_is_lost():
    assert NO_GAPS.status(position("6C 7C")) is Status.LOST
    assert RULES.is_won(after(RULES, position("6C 7C"), "7C@2 6C+7C"))


def test_it_is_hopeless_when_moves_to_gaps_uncover_nothing():

    assert not RULES.is_hopeless(position("7C 3C", "JC 6C", "TC 4C", "9C 5C"))
    assert RULES.is_hopeless(position("7C 2C 3C", "JC AC 6C", "TC AD 4C", "9C AH 5C"))


def test_it_is_not_hopeless_while_cards_are_unseen_or_once_it_is_lost():
    assert not RULES.is_hopeless(position("2C", stock="3C 3D 3H 3S 4C 4D 4H"))
    assert not NO_GAPS.is_hopeless(position("6C 7C"))
