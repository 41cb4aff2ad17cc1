"""Whose result a game is."""

from dataclasses import replace

import pytest

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.keeping.history import HistoryModel
from goodthirteen_gui.storage.listing import Query
from goodthirteen_gui.storage.saves import write_save
from goodthirteen_gui.storage.statistics import statistics_of
from tests.support.command import goodthirteen, output
from tests.support.player import Key, played_greedily

DEAL = Record.of_deal(DEFAULT_RULES, 4)
WIN = played_greedily(DEAL)


def figures(player):
    return statistics_of(player.session.archive.store.database, DEFAULT_RULES)


def play_out(player):
    while player.controller.is_in_play:
        player.by_typing(player.legal_moves()[0])
    player.scene.settle()
    return player.view.end_panel.title.text()


def open_save(player, folder, record):
    write_save(folder / "game.thirteen", record)
    player.window.import_export.open_file(str(folder / "game.thirteen"))


def test_show_me_after_a_win_adds_no_win_and_no_record(sit_down):
    player = sit_down(WIN)
    player.controller.go_back_to(0)
    player.follow_show_me()
    assert (player.view.end_panel.title.text(), player.state.score) == ("Solved with Show me", 260)
    assert (figures(player).total.wins, figures(player).best_score) == (1, WIN.state().score)


def test_a_retry_of_the_solvers_last_move_does_not_win_the_daily(sit_down):
    player = sit_down(None, daily=True)
    player.wait_for(Job.DAILY_DEAL)
    player.follow_show_me()
    player.scene.settle()
    for keys in ("R", "Ctrl+Z", "Ctrl+Return"):
        player.shortcut(keys)
    assert play_out(player) == "Solved with Show me"
    assert list(player.session.archive.store.daily_results(DEFAULT_RULES).values()) == [False]
    assert (figures(player).total.games, figures(player).fastest_ms) == (0, None)


@pytest.mark.parametrize("then", ["Escape", "Cancel", "a card", "a move"])
def test_one_stray_key_costs_nothing(hear, player, then):
    player.type("s")
    assert "will not count as yours" in player.message
    assert "will not count as yours. Press Tab for: Show me, Cancel." in hear()
    assert not player.session.worker.is_busy_with(Job.SOLUTION)
    if then == "Cancel":
        player.click_button(player.view.footer.offers, "Cancel")
    else:
        player.key({"Escape": Key.Key_Escape, "a card": Key.Key_J, "a move": Key.Key_K}[then])
    player.type("s")
    player.key(Key.Key_Escape, Key.Key_Escape)
    assert (play_out(player), player.controller.notes.help) == ("You won!", Help.NONE)


def test_the_button_shows_the_solution_too(player):
    player.type("s")
    player.click_button(player.view.footer.offers, "Show me")
    player.wait_for(Job.SOLUTION)
    assert player.session.line_player.shown_move


@pytest.mark.parametrize("where", ["untouched", "retry", "another window"])
def test_a_solution_once_seen_is_remembered_with_its_deal(sit_down, where):
    def glimpse(player):
        player.type("ss")
        player.wait_for(Job.SOLUTION)
        player.key(Key.Key_Escape)

    player = sit_down()
    if where == "untouched":
        glimpse(player)
        player.shortcut("Ctrl+N")
        player.leave()
        player = sit_down()
        assert "will not count as yours" in player.message
    elif where == "retry":
        player.type("kr")
        player.shortcut("Ctrl+Return")
        glimpse(player)
        player.key(Key.Key_Escape)
    else:
        glimpse(other := sit_down())
        other.leave()
        player.window.activateWindow()
        player.qtbot.waitUntil(player.window.isActiveWindow)
    assert play_out(player) == "Solved with Show me"
    assert figures(player).total.wins == 0


def test_the_line_for_points_in_a_lost_deal_is_not_the_players_own(sit_down):
    player = sit_down(1, Baroness())
    player.follow_show_me()
    assert player.controller.notes.help is Help.SOLUTION


@pytest.mark.parametrize("has_ended", [True, False])
def test_a_retry_is_neither_played_nor_lost(sit_down, stored, has_ended):
    player = sit_down(WIN if has_ended else DEAL.then(WIN.moves[:5]))
    player.scene.settle()
    player.shortcut("R")
    player.wait_for(Job.REVIEW)
    player.session.reviewer.scrub(3)
    player.shortcut("Ctrl+Return")
    player.shortcut("Ctrl+Z")
    assert player.state == WIN.states()[3]
    assert player.window.windowTitle().endswith("Deal 4, practice")
    player.by_clicks(player.legal_moves()[-1])
    player.shortcut("Ctrl+N")
    assert stored("status") == [("won" if has_ended else "playing",)]


def test_the_history_and_the_statistics_agree_on_a_game_that_was_shown(player):
    player.follow_show_me()
    model = HistoryModel(player.session.archive.store.database)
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
        player.by_typing(player.legal_moves()[0])
    player.type("f")
    qtbot.waitUntil(lambda: not player.controller.is_in_play, timeout=20_000)
    assert figures(player).best_score == player.state.score


def test_moves_from_a_file_make_no_own_win_until_the_deal_is_restarted(player, tmp_path):
    open_save(player, tmp_path, DEAL.then(WIN.moves[:-1]))
    assert "will not count as yours" in player.message
    assert play_out(player) == "Solved with help from a file"
    assert '"help": ["replay"]' in output(goodthirteen("history", "--json"))
    player.shortcut("Ctrl+R")
    assert (play_out(player), figures(player).total.wins) == ("You won!", 1)


def test_a_save_of_the_players_own_game_stays_theirs(player, tmp_path):
    player.type("kaq")
    open_save(player, tmp_path, player.controller.record)
    assert play_out(player) == "You won!"


@pytest.mark.parametrize("cursor", [0, 28])
def test_someone_elses_win_in_a_file_is_a_solution(player, tmp_path, cursor):
    open_save(player, tmp_path, replace(WIN, cursor=cursor))
    player.session.open_record(DEAL)
    assert play_out(player) == "Solved with help from a file"
