"""Games that finish themselves, and Kings that go by themselves."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QTimer

from goodthirteen_gui.analysis.puzzle_book import puzzles
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.goals import ReachPoints
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.models.activities.drill import DrillActivity
from goodthirteen_gui.models.activities.puzzle import PuzzleActivity
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.table import auto_player, line_player
from goodthirteen_gui.storage.exercises import Drill
from goodthirteen_gui.storage.statistics import statistics_of


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(auto_player, "_PAUSE_MS", 0)
    monkeypatch.setattr(line_player, "_FINISH_INTERVAL_MS", 0)


@pytest.fixture
def newcomer(sit_down):
    """At deal 4, with the preferences of a first launch."""
    return sit_down(is_new=True)


def is_about_to_move(player):
    return player.session.auto_player.findChild(QTimer).isActive()


def empty_the_stock(player):
    while player.state.stock:
        assert not is_about_to_move(player)
        player.play(player.legal_moves()[0])


def best_score(state):
    following = (DEFAULT_RULES.apply(state, move) for move in DEFAULT_RULES.legal_moves(state))
    return max(map(best_score, following), default=state.score)


def test_a_certain_win_finishes_itself_with_the_best_score_and_no_help(newcomer, qtbot):
    empty_the_stock(newcomer)
    best, shown = best_score(newcomer.state), [newcomer.shown]
    newcomer.session.changed.connect(lambda: shown.append(newcomer.shown))
    qtbot.waitUntil(lambda: newcomer.controller.status is Status.WON)
    in_play = {(each.message, each.offers) for each in shown if not each.ending}
    assert in_play == {("The win is certain.", ())}
    assert not newcomer.controller.notes.help
    assert statistics_of(newcomer.store.database, DEFAULT_RULES).best_score == best


def test_after_an_undo_it_waits_for_the_next_move(newcomer):
    empty_the_stock(newcomer)
    newcomer.play(newcomer.legal_moves()[0])
    newcomer.run(Command.UNDO)
    assert not is_about_to_move(newcomer)
    assert newcomer.shown.offers == (Command.FINISH,)
    newcomer.play(newcomer.legal_moves()[0])
    assert is_about_to_move(newcomer)


def test_it_can_be_told_to_make_no_move(newcomer):
    empty_the_stock(newcomer)
    newcomer.session.preferences.auto_moves = "none"
    assert not is_about_to_move(newcomer)
    assert newcomer.shown.offers == (Command.FINISH,)


def test_a_solution_is_left_to_its_own_steps(newcomer):
    newcomer.show_me()
    while newcomer.state.stock:
        newcomer.run(Command.STEP)
    assert not newcomer.session.auto_player.will_finish
    assert not is_about_to_move(newcomer)


def test_a_drill_is_left_to_the_player(newcomer):
    empty_the_stock(newcomer)
    game = newcomer.controller.record
    newcomer.controller.begin(DrillActivity(newcomer.session, Drill(1, game.cursor), game))
    newcomer.play(game.moves[-1])
    assert not newcomer.state.stock
    assert not is_about_to_move(newcomer)


@pytest.mark.parametrize(("beyond_reach", "finishes"), [(0, True), (1, False)])
def test_a_puzzle_finishes_itself_only_if_that_meets_its_goal(newcomer, beyond_reach, finishes):
    def ends_the_game(puzzle):
        end = puzzle.record().then(parse_moves(puzzle.solution)).state()
        return puzzle.rules.is_won(end) and puzzle.record().state().stock

    chains = (each for each in puzzles().values() if isinstance(each.goal, ReachPoints))
    puzzle = next(filter(ends_the_game, chains))
    attempt = PuzzleActivity(newcomer.session, puzzle)
    attempt.record = replace(attempt.record, goal=ReachPoints(puzzle.goal.points + beyond_reach))
    newcomer.controller.begin(attempt)
    for move in parse_moves(puzzle.solution):
        if newcomer.state.stock:
            newcomer.play(move)
    assert is_about_to_move(newcomer) == finishes


def test_kings_go_by_themselves_only_when_asked_and_undo_gets_past_them(newcomer, qtbot):
    newcomer.type("k")
    assert not is_about_to_move(newcomer)
    newcomer.session.preferences.auto_moves = "kings"
    qtbot.waitUntil(lambda: not is_about_to_move(newcomer))
    assert (newcomer.played, newcomer.state.score) == ("KS KH KD", 4)
    newcomer.run(Command.UNDO)
    assert not is_about_to_move(newcomer)
    newcomer.run(Command.RESTART)
    assert not is_about_to_move(newcomer)


@pytest.mark.parametrize(("stored", "choice"), [("true", "kings"), ("false", "finish")])
def test_the_released_setting_for_kings_is_read(home, stored, choice):
    home.mkdir(exist_ok=True)
    (home / "settings.ini").write_text(f"[General]\nauto_kings={stored}\n")
    assert Preferences().auto_moves == choice
