from dataclasses import replace
from itertools import pairwise

import pytest

from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.goals import ReachPoints, WinWithin
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.storage.save_format import decode_save, encode_save
from tests.support.stored_games import played

TWO_KINGS = Record.of_deal(DEFAULT_RULES, 4).then(parse_moves("KS KD"))


def test_the_cursor_picks_the_position_and_keeps_undone_moves():
    undone = replace(TWO_KINGS, cursor=1)
    assert undone.states() == TWO_KINGS.states()
    assert undone.state() == TWO_KINGS.states()[1]
    assert undone.played_states() == TWO_KINGS.states()[:2]


def test_a_new_move_replaces_the_undone_ones():
    record = replace(TWO_KINGS, cursor=1).then(parse_moves("AC+QC"))
    assert record.moves == record.played == parse_moves("KS AC+QC")


def test_an_illegal_move_is_named_by_its_number():
    with pytest.raises(IllegalMoveError, match=r"Move 3 \(KS\) is illegal.*already cleared"):
        TWO_KINGS.then(parse_moves("KS")).state()


def test_set_up_moves_come_first_and_the_cursor_cannot_reach_them():
    record = replace(TWO_KINGS.unplayed, setup=TWO_KINGS.moves).then(parse_moves("KH"))
    whole = TWO_KINGS.then(parse_moves("KH"))
    assert record.states() == whole.states()[2:]
    assert record.unplayed.state() == TWO_KINGS.state()
    assert record.from_deal == decode_save(encode_save(record)) == whole


def test_a_points_goal_counts_the_set_up_and_is_lost_with_the_last_move():
    record = replace(TWO_KINGS.unplayed, setup=TWO_KINGS.moves, goal=ReachPoints(3))
    assert (record.state().score, record.status()) == (2, Status.PLAYING)
    assert record.then(parse_moves("AC+QC")).status() is Status.WON
    cleared = played(4, 99)
    assert cleared.status() is Status.WON
    assert replace(cleared, goal=ReachPoints(261)).status() is Status.LOST


def test_a_limit_counts_only_the_moves_after_the_set_up():
    moves = played(4, 99).moves
    record = replace(TWO_KINGS.unplayed, setup=moves[:25]).then(moves[25:])
    statuses = [
        replace(record, goal=WinWithin(limit), cursor=cursor).status()
        for limit, cursor in ((3, 2), (3, 3), (2, 2), (2, 3))
    ]
    assert statuses == [Status.PLAYING, Status.WON, Status.LOST, Status.LOST]


def test_a_cleared_pyramid_has_1290_points_and_a_row_earns_its_bonus_with_its_last_card():
    rules, start = Pyramid(), Record.of_deal(Pyramid(), 3)
    states = start.then(solve(rules, start.state(), Budget()).line).states()
    gains = [rules.points(b) - rules.points(a) for a, b in pairwise(states)]
    assert [gain - 5 for gain in gains if gain > 5] == [25, 50, 75, 100, 150, 250, 500]
    assert sum(gains) == 1290
