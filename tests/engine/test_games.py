"""What holds for every rule set in the registry."""

import re
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.cards import FULL_DECK
from goodthirteen_gui.engine.deals import LAST_DEAL, deck_for
from goodthirteen_gui.engine.errors import IllegalMoveError, InputError
from goodthirteen_gui.engine.games import BY_KEY, GAMES, RULE_SETS, make_rules
from goodthirteen_gui.engine.moves import Remove, Shift, Turn
from goodthirteen_gui.engine.pyramid import Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import ENDLESS
from tests.support.random_play import random_positions
from tests.support.reference import HOUSE_SAMPLE, rows, rules_named

every_rule_set = pytest.mark.parametrize(
    "rules", [*RULE_SETS, *HOUSE_SAMPLE], ids=lambda rules: rules.key
)

KINGS_AND_PAIRS = [
    Remove(*cards)
    for size in (1, 2)
    for cards in combinations(FULL_DECK, size)
    if sum(card.rank for card in cards) == 13
]


def count_sequences(rules, state, depth):
    moves = rules.legal_moves(state)
    if depth == 1:
        return len(moves)
    return sum(count_sequences(rules, rules.apply(state, move), depth - 1) for move in moves)


def accepts(rules, state, move):
    try:
        rules.apply(state, move)
    except IllegalMoveError:
        return False
    return True


@pytest.mark.parametrize("row", rows("perft.tsv"), ids=lambda row: f"{row['game']} {row['deal']}")
def test_move_counts_match_an_independent_implementation(row):
    rules = rules_named(row["game"])
    start = rules.start(deck_for(int(row["deal"])))
    assert count_sequences(rules, start, int(row["depth"])) == int(row["sequences"])


@every_rule_set
@settings(max_examples=20)
@given(st.integers(1, LAST_DEAL), st.integers())
def test_all_52_cards_are_always_accounted_for(rules, deal, seed):
    for state in random_positions(rules, deal, seed):
        assert len(state.piles) == len(rules.slots)
        assert sorted(card for pile in state.piles for card in pile) == sorted(FULL_DECK)


@every_rule_set
def test_apply_accepts_exactly_the_legal_moves(rules):
    for deal in (3, 4, 6):
        for state in random_positions(rules, deal)[::-4]:
            free = list(rules.free_cards(state))
            candidates = {
                *Turn,
                *KINGS_AND_PAIRS,
                *(Remove(card) for card in free),
                *(Remove(card, card) for card in free),
                *(Remove(*pair) for pair in combinations(free, 2)),
                *(Shift(card, pile) for card in (*free, *FULL_DECK[:2]) for pile in range(7)),
            }
            if rules.recycles_left(state) == ENDLESS and not rules.legal_moves(state):
                candidates -= set(Turn)  # A line from elsewhere may draw on after the loss.
            accepted = [move for move in candidates if accepts(rules, state, move)]
            assert sorted(map(str, accepted)) == sorted(map(str, rules.legal_moves(state)))


def test_the_keys_in_stored_data_never_change():
    assert "relaxed-pyramid passes=unlimited cover_pairs=1 face_down=1" in BY_KEY
    assert list(BY_KEY)[:10] == [
        "good-thirteen",
        "good-thirteen open_stock=1",
        "baroness gaps=1",
        "baroness gaps=0",
        "pyramid passes=1",
        "pyramid passes=2",
        "pyramid passes=3",
        "relaxed-pyramid passes=1",
        "relaxed-pyramid passes=2",
        "relaxed-pyramid passes=3",
    ]


def test_make_rules_fills_in_the_defaults():
    assert [make_rules(name).key for name in GAMES] == [
        "good-thirteen",
        "baroness gaps=1",
        "pyramid passes=2",
        "relaxed-pyramid passes=3",
    ]
    assert make_rules("baroness", gaps=False) == Baroness(gaps=False)
    assert make_rules("relaxed-pyramid", passes=2) == RelaxedPyramid(2) != Pyramid(2)


@pytest.mark.parametrize(
    ("game", "options", "reason"),
    [
        ("poker", {}, "'poker' is not a game."),
        ("baroness", {"passes": 2}, "Baroness has no option 'passes'."),
        ("pyramid", {"passes": 4}, "Pyramid cannot be played with passes = 4."),
        ("pyramid", {"passes": "2"}, "Pyramid cannot be played with passes = '2'."),
    ],
)
def test_make_rules_says_what_is_wrong(game, options, reason):
    with pytest.raises(InputError, match=re.escape(reason)):
        make_rules(game, **options)
