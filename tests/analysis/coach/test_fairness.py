"""A player is judged only by what they could see."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goodthirteen_gui.analysis.coach.hints import hint
from goodthirteen_gui.analysis.coach.mistakes import mistake_in
from goodthirteen_gui.analysis.coach.review import review
from goodthirteen_gui.analysis.memory import forget_answers
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.pyramid import RelaxedPyramid
from tests.support.casual_player import casual_game

HOUSE_RULES = RelaxedPyramid(cover_pairs=True, face_down=True)


def advice_in(record):
    forget_answers()
    rules, states = record.rules, record.played_states()
    if rules.is_scored:
        found = review(record, Budget())
        errors = found.mistakes, found.errors, found.luck, found.values
    else:
        numbers = range(1, record.cursor + 1)[-4:]
        errors = [
            mistake_in(rules, states[n - 1], record.moves[n - 1], n, Budget()) for n in numbers
        ]
    return hint(rules, states[-1], Budget()), errors


@pytest.mark.parametrize("rules", [*(game() for game in GAMES.values()), HOUSE_RULES], ids=str)
@settings(max_examples=8)
@given(deal=st.integers(1, 10**6), moves=st.integers(1, 24), seed=st.integers(0, 99))
def test_reordering_the_hidden_cards_changes_no_hint_reason_or_error(rules, deal, moves, seed):
    record = casual_game(rules, deal)
    record = replace(record, cursor=min(moves, record.cursor)).then(())
    hidden = record.rules.unseen_cards(record.state())
    shuffled = iter(Random(seed).sample(hidden, len(hidden)))
    deck = tuple(next(shuffled) if card in hidden else card for card in record.deck)
    assert advice_in(replace(record, deck=deck)) == advice_in(record)
