"""What holds for every game in the registry."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goodthirteen_gui.engine.cards import FULL_DECK
from goodthirteen_gui.engine.deals import LAST_DEAL, deck_for
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.rules import Status
from reference import rows


def count_sequences(rules, state, depth):
    if depth == 0:
        return 1
    children = (rules.apply(state, move) for move in rules.legal_moves(state))
    return sum(count_sequences(rules, child, depth - 1) for child in children)


@pytest.mark.parametrize("name", GAMES)
def test_move_counts_match_an_independent_implementation(name):
    rules = GAMES[name]()
    expected = [row for row in rows("perft.tsv") if row["game"] == name]
    assert expected
    for row in expected:
        start = rules.start(deck_for(int(row["deal"])))
        assert count_sequences(rules, start, int(row["depth"])) == int(row["sequences"]), row


@pytest.mark.parametrize("name", GAMES)
@settings(derandomize=True, deadline=None)
@given(st.integers(1, LAST_DEAL), st.randoms())
def test_all_52_cards_are_always_accounted_for(name, deal, random):
    rules = GAMES[name]()
    state = rules.start(deck_for(deal))
    while True:
        assert len(state.piles) == len(rules.slots)
        assert sorted(card for pile in state.piles for card in pile) == sorted(FULL_DECK)
        if rules.status(state) is not Status.PLAYING:
            break
        state = rules.apply(state, random.choice(rules.legal_moves(state)))
