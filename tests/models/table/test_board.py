import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt

from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.games import DEFAULT_RULES, GAMES
from goodthirteen_gui.engine.moves import Shift, parse_move, parse_moves
from goodthirteen_gui.engine.ownership import Seen
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.table.board import Role
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.times import format_time


@pytest.fixture
def session(qapp):
    session = Session()
    session.play(Record.of_deal(DEFAULT_RULES, 4))
    yield session
    session.close()


def roles(board, row):
    return [board.index(row).data(role) for role in (*Role, Qt.ItemDataRole.AccessibleTextRole)]


@pytest.mark.parametrize("game", GAMES)
def test_the_model_is_sound_through_a_whole_game(session, qtmodeltester, game):
    controller, board = session.controller, session.board
    session.play(Record.of_deal(GAMES[game](), 4))
    qtmodeltester.check(board)
    while moves := controller.legal_moves:
        controller.play(next((move for move in moves if not isinstance(move, Shift)), moves[0]))
        qtmodeltester.check(board, force_py=True)
        assert board.rowCount() == 52


def test_roles_follow_a_move_and_hide_the_stock(session, qtbot):
    controller, board = session.controller, session.board
    assert roles(board, 0) == ["KS", 0, 0, True, False, False, False, "King of spades"]
    assert roles(board, 10) == [None, 10, 41, False, False, False, False, "Face-down card"]
    with qtbot.waitSignal(board.dataChanged) as signal:
        controller.play(parse_move("KS"))
    assert [index.row() for index in signal.args[:2]] == [0, 10]
    assert roles(board, 0) == ["KS", 11, 0, False, False, False, False, "King of spades"]
    assert roles(board, 10) == ["KH", 0, 0, True, True, False, False, "King of hearts"]


@settings(max_examples=40)
@given(st.integers(1, 10**20 - 1), st.randoms(use_true_random=False))
def test_undo_then_redo_restores_every_state(qapp, deal, chance):
    controller = GameController(Record.of_deal(DEFAULT_RULES, deal), lambda record: Seen())
    states = [controller.state]
    while moves := controller.rules.legal_moves(controller.state):
        controller.play(chance.choice(moves))
        states.append(controller.state)
    for state in reversed(states[:-1]):
        controller.history.undo()
        assert controller.state == state
    for state in states[1:]:
        controller.history.redo()
        assert controller.state == state
    controller.close()


def test_a_game_with_an_illegal_move_replaces_nothing(session):
    controller = session.controller
    controller.play(parse_move("KS"))
    before = controller.record
    with pytest.raises(IllegalMoveError, match="Move 1"):
        session.play(Record.of_deal(DEFAULT_RULES, 1).then(parse_moves("KS")))
    assert controller.record == before


@pytest.mark.parametrize(("ms", "text"), [(999, "0:00"), (61_000, "1:01"), (3_723_000, "1:02:03")])
def test_times_read_like_a_clock(ms, text):
    assert format_time(ms) == text
