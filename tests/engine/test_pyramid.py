import re

import pytest

from goodthirteen_gui.engine.cards import parse_card
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.moves import Turn
from goodthirteen_gui.engine.pyramid import WASTE, Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import STOCK, State, Status
from tests.support.random_play import after

RULES = Pyramid()
RELAXED = RelaxedPyramid()

every_pass = pytest.mark.parametrize(
    ("rules", "recycles"),
    [
        (game(passes), recycles)
        for game in (Pyramid, RelaxedPyramid)
        for passes in (1, 2, 3)
        for recycles in range(passes)
    ],
    ids=str,
)


def cards(text):
    return tuple(map(parse_card, text.split()))


def position(pyramid, stock="", waste="", recycles=0):
    """The pyramid is written from its apex, the stock and the waste with the top card last."""
    slots = [(card,) for card in cards(pyramid)]
    empty = [()] * (WASTE - len(slots))
    return State((*slots, *empty, cards(waste), cards(stock), ()), recycles=recycles)


def test_the_bottom_row_and_the_top_of_the_stock_start_free():
    deck = deck_for(1)
    state = RULES.start(deck)
    assert tuple(RULES.free_cards(state)) == deck[21:29]
    assert [RULES.is_face_up(state, STOCK, depth) for depth in range(24)] == [False] * 23 + [True]
    assert set(RULES.unseen_cards(state)) == set(deck[29:])


def test_a_card_is_free_once_both_its_covers_are_gone():
    state = after(RULES, position("2C KC KD"), "KC")
    assert tuple(RULES.free_cards(state)) == cards("KD")
    assert tuple(RULES.free_cards(after(RULES, state, "KD"))) == cards("2C")


def test_the_tops_of_the_stock_and_the_waste_pair():
    state = after(RULES, position("2C", stock="3C 6C", waste="4C 7C"), "6C+7C")
    assert tuple(RULES.free_cards(state)) == cards("2C 4C 3C")


@every_pass
@pytest.mark.parametrize("stock", ["", "3C", "3C 4C"])
def test_the_last_cards_are_drawn_and_recycled_in_order(rules, recycles, stock):
    state = position("2C", stock, recycles=recycles)
    for card in reversed(cards(stock)):
        assert rules.legal_moves(state) == [Turn.DRAW]
        state = rules.apply(state, Turn.DRAW)
        assert state.piles[WASTE][-1] == card
    left = rules.passes - 1 - recycles
    assert rules.recycles_left(state) == left
    if stock and left:
        assert rules.legal_moves(state) == [Turn.RECYCLE]
        assert rules.apply(state, Turn.RECYCLE) == position("2C", stock, recycles=recycles + 1)
    else:
        assert rules.status(state) is Status.LOST
        for move in Turn:
            with pytest.raises(IllegalMoveError, match="no pass is left" if stock else "both"):
                rules.apply(state, move)


@every_pass
def test_the_last_card_drawn_can_still_be_played(rules, recycles):
    assert rules.is_won(after(rules, position("2C", "JC", recycles=recycles), "draw 2C+JC"))


def test_only_relaxed_pyramid_is_won_with_cards_in_the_stock():
    state = after(RULES, position("KC", stock="6C 7C"), "KC")
    assert (RELAXED.status(state), RELAXED.legal_moves(state)) == (Status.WON, [])
    with pytest.raises(IllegalMoveError, match="already won"):
        RELAXED.apply(state, Turn.DRAW)
    assert RULES.status(state) is Status.PLAYING
    assert RULES.is_won(after(RULES, state, "draw 6C+7C"))


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("KC 6C+7C", "The Six of clubs is covered."),
        ("KC KC", "The King of clubs is already cleared."),
        ("6D+7C", "The Six of diamonds is still in the stock."),
        ("6H+7C", "The Six of hearts is covered."),
        ("7C", "A 7 pairs with a 6."),
        ("7C@1", "Cards do not move between piles in this game."),
        ("recycle", "The waste is turned over only when the stock is empty."),
        ("draw draw draw", "The stock is empty: turn the waste over."),
        (
            "draw draw recycle" + " draw" * 4 + " recycle",
            "The stock is empty, and no pass is left.",
        ),
    ],
)
def test_each_refusal_gives_its_reason(moves, reason):
    with pytest.raises(IllegalMoveError, match=f"^{re.escape(reason)}$"):
        after(RULES, position("6C 7C KC", stock="6D 2C", waste="6H 3C"), moves)


@pytest.mark.parametrize(
    ("state", "hopeless"),
    [
        (position("2C", "3C 4C", recycles=1), True),
        (position("2C", "3C 4C"), False),  # A card is still unseen.
        (position("2C", "JC 4C", recycles=1), False),
        (position("2C", "6C 7C 4C", recycles=1), False),
        (position("2C", "4C", "JC 3C", recycles=1), False),  # The next pass finds the Jack,
        (position("2C", "4C", "JC 3C", recycles=2), True),  # but here there is none.
        (position("2C", "", "3C", recycles=2), False),  # Lost, which is said differently.
    ],
)
def test_it_is_hopeless_when_no_lap_of_the_stock_finds_a_removal(state, hopeless):
    assert RELAXED.is_hopeless(state) is hopeless
