import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goodthirteen_gui.engine.cards import FULL_DECK
from goodthirteen_gui.engine.errors import NotationError
from goodthirteen_gui.engine.moves import Remove, Shift, Turn, describe, parse_move, parse_moves

cards = st.sampled_from(FULL_DECK)
moves = st.one_of(
    st.builds(Remove, cards),
    st.builds(Remove, cards, cards),
    st.builds(Shift, cards, st.integers(1, 5)),
    st.sampled_from(Turn),
)


@settings(derandomize=True, deadline=None)
@given(st.lists(moves), st.sampled_from([str, str.lower, str.upper]))
def test_notation_round_trips_in_any_case(line, case):
    assert parse_moves(case(" ".join(map(str, line)))) == tuple(line)


@pytest.mark.parametrize("text", ["3D+TC", "TC+3D", "10c + 3d", " 3D+TC,\n"])
def test_a_pair_has_one_meaning_however_it_is_written(text):
    assert [str(move) for move in parse_moves(text)] == ["3D+TC"]


@pytest.mark.parametrize("text", ["", "K", "KX", "AD+", "+QC", "AD+QC+KS", "7H@", "7H@x", "undo"])
def test_malformed_moves_are_refused(text):
    with pytest.raises(NotationError, match="is not a move"):
        parse_move(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("KD", "Remove the King of diamonds"),
        ("AD+QC", "Pair the Queen of clubs with the Ace of diamonds"),
        ("7H@3", "Move the Seven of hearts to pile 3"),
        ("draw", "Draw"),
        ("recycle", "Turn the waste over"),
    ],
)
def test_moves_in_words(text, words):
    assert describe(parse_move(text)) == words
