import json

import pytest

from goodthirteen_gui.engine.errors import IllegalMoveError, InputError
from goodthirteen_gui.engine.games import HOUSE_RULE_SETS, RULE_SETS, make_rules
from goodthirteen_gui.engine.moves import Turn, parse_move
from goodthirteen_gui.engine.pyramid import UNLIMITED, RelaxedPyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.engine.sharing import result_text, share_text, shared_game
from goodthirteen_gui.storage.save_format import decode_save, encode_save
from goodthirteen_gui.storage.saves import read_save
from tests.support.random_play import after, random_positions
from tests.support.reference import DATA


def test_a_card_pairs_with_its_one_cover_only_under_cover_pairs():
    # In deal 4 the 5C lies under 2S and QH, and the 6D under QH and 7S.
    start = Record.of_deal(RelaxedPyramid(cover_pairs=True), 4)
    rules, move = start.rules, parse_move("6D+7S")
    with pytest.raises(IllegalMoveError, match="covered"):
        rules.apply(start.state(), move)
    state = after(rules, start.state(), "AS+QH")
    assert rules.apply(state, move).cleared[-2:] == move.cards
    assert move not in RelaxedPyramid().legal_moves(state)


def test_a_face_down_stock_shows_a_card_only_once_it_is_drawn():
    rules = RelaxedPyramid(face_down=True)
    state = Record.of_deal(rules, 4).state()
    assert rules.unseen_cards(state) == state.stock
    with pytest.raises(IllegalMoveError, match="still in the stock"):
        after(rules, state, "5S+8D")
    assert len(after(rules, state, "draw 5S+8D").cleared) == 2


@pytest.mark.parametrize("face_down", [False, True])
def test_unlimited_passes_end_exactly_when_no_lap_brings_a_removal(face_down):
    rules, ends = RelaxedPyramid(UNLIMITED, face_down=face_down), 0
    for state in (state for deal in range(30) for state in random_positions(rules, deal + 1)[-4:]):
        if rules.is_won(state):
            continue
        position, removals = state, []
        for _turn in range(60 if state.stock or state.piles[-3] else 0):
            position = rules.apply(position, Turn.DRAW if position.stock else Turn.RECYCLE)
            removals += rules.removals(position)
        is_over = not (removals or rules.removals(state) or rules.unseen_cards(state))
        assert (rules.status(state) is Status.LOST) == is_over
        ends += is_over
    assert ends >= 3


def test_only_relaxed_pyramid_has_them():
    assert (len(RULE_SETS), len(HOUSE_RULE_SETS)) == (9, 13)
    with pytest.raises(InputError, match="cannot be played with passes = 'unlimited'"):
        make_rules("pyramid", passes=UNLIMITED)


def test_they_are_saved_as_version_2_and_shared():
    for rules in (*RULE_SETS, *HOUSE_RULE_SETS):
        record = Record.of_deal(rules, 4)
        assert json.loads(encode_save(record))["version"] == 1 + (rules in HOUSE_RULE_SETS)
        assert decode_save(encode_save(record)) == record
        assert shared_game(share_text(record, "")) == shared_game(result_text(record, "")) == record


def test_a_save_of_version_2_opens_whole():
    record = read_save(DATA / "save-2/game.thirteen")
    assert record.rules == RelaxedPyramid(UNLIMITED, cover_pairs=True, face_down=True)
    assert list(map(str, record.played)) == ["AS+QH", "6D+7S", "draw"]
