"""Whose result a game is."""

from dataclasses import replace

import pytest

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.keeping.history import HistoryModel
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.storage.listing import Query
from goodthirteen_gui.storage.saves import read_save, write_save
from goodthirteen_gui.storage.statistics import statistics_of
from tests.support.command import goodthirteen, output
from tests.support.player import played_greedily

DEAL = Record.of_deal(DEFAULT_RULES, 4)
WIN = played_greedily(DEAL)


def figures(player):
    return statistics_of(player.store.database, DEFAULT_RULES)


def open_save(player, folder, record):
    write_save(folder / "game.thirteen", record)
    player.session.open_record(read_save(folder / "game.thirteen"))


def test_show_me_after_a_win_adds_no_win_and_no_record(sit_down):
    player = sit_down(WIN)
    player.controller.go_back_to(0)
    player.follow_show_me()
    assert (player.shown.ending.title, player.state.score) == ("Solved with Show me", 260)
    assert (figures(player).total.wins, figures(player).best_score) == (1, WIN.state().score)


def test_a_retry_of_the_solvers_last_move_does_not_win_the_daily(sit_down):
    player = sit_down(None, daily=True)
    player.wait_for(Job.DAILY_DEAL)
    player.follow_show_me()
    player.run(Command.REVIEW, Command.UNDO, Command.RETRY)
    assert player.play_out() == "Solved with Show me"
    assert list(player.store.daily_results(DEFAULT_RULES).values()) == [False]
    assert (figures(player).total.games, figures(player).fastest_ms) == (0, None)


@pytest.mark.parametrize("then", ["Cancel", "a card", "a move"])
def test_one_stray_key_costs_nothing(player, then):
    player.run(Command.SHOW_ME)
    assert "will not count as yours" in player.message
    assert not player.session.worker.is_busy_with(Job.SOLUTION)
    if then == "Cancel":
        player.accept(Command.DECLINE_SOLUTION)
    else:
        player.type({"a card": "j", "a move": "k"}[then])
    player.run(Command.SHOW_ME, Command.DECLINE_SOLUTION)
    assert (player.play_out(), player.controller.notes.help) == ("You won!", Help.NONE)


def test_accepting_the_offer_shows_the_solution(player):
    player.run(Command.SHOW_ME)
    player.accept(Command.ACCEPT_SOLUTION)
    player.wait_for(Job.SOLUTION)
    assert player.session.line_player.shown_move


@pytest.mark.parametrize("where", ["untouched", "retry", "another window"])
def test_a_solution_once_seen_is_remembered_with_its_deal(sit_down, where):
    def glimpse(player):
        player.show_me()
        player.run(Command.STOP)

    player = sit_down()
    if where == "untouched":
        glimpse(player)
        player.run(Command.NEW_DEAL)
        player.leave()
        player = sit_down()
        assert "will not count as yours" in player.message
    elif where == "retry":
        player.type("k")
        player.run(Command.REVIEW, Command.RETRY)
        glimpse(player)
        player.run(Command.LEAVE_PRACTICE)
    else:
        glimpse(other := sit_down())
        other.leave()
    assert player.play_out() == "Solved with Show me"
    assert figures(player).total.wins == 0


def test_the_line_for_points_in_a_lost_deal_is_not_the_players_own(sit_down):
    player = sit_down(1, Baroness())
    player.follow_show_me()
    assert player.controller.notes.help is Help.SOLUTION


@pytest.mark.parametrize("has_ended", [True, False])
def test_a_retry_is_neither_played_nor_lost(sit_down, stored, has_ended):
    player = sit_down(WIN if has_ended else DEAL.then(WIN.moves[:5]))
    player.run(Command.REVIEW)
    player.wait_for(Job.REVIEW)
    player.session.reviewer.scrub(3)
    player.run(Command.RETRY)
    player.session.run(Command.UNDO)
    assert player.state == WIN.states()[3]
    assert player.activity.title == "Deal 4, practice"
    player.play(player.legal_moves()[-1])
    player.run(Command.NEW_DEAL)
    assert stored("status") == [("won" if has_ended else "playing",)]


def test_the_history_and_the_statistics_agree_on_a_game_that_was_shown(player):
    player.follow_show_me()
    model = HistoryModel(player.store.database)
    model.select(Query())
    assert (model.index(0, 3).data(), figures(player).total.wins) == ("Solved for you", 0)
    model.select(Query(result="won"))
    assert model.total == 0
    assert "Solved for you" in output(goodthirteen("history"))


def test_finish_and_automatic_kings_count_as_the_players(player, qtbot):
    player.session.preferences.auto_kings = True
    player.type("k")
    qtbot.waitUntil(lambda: player.played == "KS KH KD")
    while player.state.stock:
        player.play(player.legal_moves()[0])
    qtbot.waitUntil(lambda: not player.controller.is_in_play, timeout=20_000)
    assert figures(player).best_score == player.state.score


def test_moves_from_a_file_make_no_own_win_until_the_deal_is_restarted(player, tmp_path):
    open_save(player, tmp_path, DEAL.then(WIN.moves[:-1]))
    assert "will not count as yours" in player.message
    assert player.play_out() == "Solved with help from a file"
    assert '"help": ["replay"]' in output(goodthirteen("history", "--json"))
    player.run(Command.RESTART)
    assert (player.play_out(), figures(player).total.wins) == ("You won!", 1)


def test_a_save_of_the_players_own_game_stays_theirs(player, tmp_path):
    player.type("kaq")
    open_save(player, tmp_path, player.controller.record)
    assert player.play_out() == "You won!"


@pytest.mark.parametrize("cursor", [0, 28])
def test_someone_elses_win_in_a_file_is_a_solution(player, tmp_path, cursor):
    open_save(player, tmp_path, replace(WIN, cursor=cursor))
    player.session.open_record(DEAL)
    assert player.play_out() == "Solved with help from a file"
