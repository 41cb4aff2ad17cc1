"""Nothing is lost: resuming, several windows, and a history that is out of reach."""

import sqlite3
from contextlib import closing

import pytest

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.activities.review import ReviewActivity
from goodthirteen_gui.models.table.activity import Activity
from tests.support.player import Key, played_greedily
from tools.kill_rounds import run_rounds

WIN = played_greedily(Record.of_deal(DEFAULT_RULES, 4))


def test_each_move_is_committed_as_it_is_made(player, stored):
    player.type("k")
    assert stored() == [("4", "playing", "KS")]
    player.type("aq")
    assert stored() == [("4", "playing", "KS AC+QC")]


def test_a_relaunch_brings_back_the_game_its_clock_and_its_undo_and_redo(sit_down):
    first = sit_down(4, Pyramid(3))
    first.type("ddd")
    first.shortcut("Ctrl+Z")
    first.session.clock.reset(61_000)
    record = first.controller.record
    first.leave()
    second = sit_down(None, None)
    assert (second.controller.record, second.controller.notes.help) == (record, Help.UNDO)
    assert 61_000 <= second.session.clock.elapsed_ms < 120_000
    second.shortcut("Ctrl+Y")
    assert second.played == "draw draw draw"


def test_an_untouched_deal_comes_back_but_is_never_counted(sit_down, stored):
    sit_down(7).leave()
    player = sit_down(None)
    assert player.controller.record.deal == 7
    player.shortcut("Ctrl+N")
    assert stored() == []


def test_switching_games_gives_nothing_up(sit_down, stored):
    player = sit_down()
    player.type("k")
    player.session.switch_to(Pyramid())
    player.type("d")
    pyramid = player.controller.record
    player.session.switch_to(DEFAULT_RULES)
    assert player.played == "KS"
    player.leave()
    assert sit_down(None, Pyramid()).controller.record == pyramid
    assert stored("status") == [("playing",)] * 2


def test_a_new_deal_gives_up_the_old_game_and_a_deal_seen_before_is_marked(player, stored):
    player.type("k")
    player.shortcut("Ctrl+N")
    player.session.play(Record.of_deal(DEFAULT_RULES, 4))
    player.type("aq")
    assert stored("status, help") == [("abandoned", 0), ("playing", Help.REPLAY.value)]


@pytest.mark.parametrize(
    "afterwards",
    [[], ["Ctrl+Z"], ["Ctrl+Z", "Ctrl+Y"], ["Ctrl+Z", "Ctrl+Z", "F"], ["Ctrl+N"], ["R"]],
)
def test_one_win_is_stored_whatever_follows(sit_down, stored, afterwards):
    player = sit_down(WIN)
    for keys in afterwards:
        player.shortcut(keys)
    player.leave()
    assert sit_down(None).controller.record.deal != 4
    assert stored("status, help, cursor") == [("won", 0, 28)]


def test_another_line_after_a_win_is_a_replay_and_the_win_stands(sit_down, stored):
    player = sit_down(WIN)
    player.controller.go_back_to(0)
    player.type("aq")
    assert stored("status, help") == [("won", 0), ("playing", Help.REPLAY.value)]


def test_a_win_with_a_hint_is_a_win_with_its_verdict_and_par(player, stored):
    player.type("h")
    player.wait_for(Job.HINT)
    for move in WIN.moves:
        player.by_clicks(move)
    player.wait_for(Job.RATE_DEAL)
    assert stored("status, help, verdict, par") == [("won", Help.HINTS.value, "winnable", 260)]


def test_reviewing_another_game_leaves_the_one_in_progress_alone(player, stored):
    player.type("k")
    player.session.review(Activity(played_greedily(Record.of_deal(Pyramid(), 1))))
    player.shortcut("Ctrl+Z")
    player.shortcut("Ctrl+R")
    assert stored("moves, help, status") == [("KS", 0, "playing")]
    player.key(Key.Key_Escape)
    assert (player.controller.rules, player.played) == (DEFAULT_RULES, "KS")
    player.scene.settle()
    player.assert_scene_is_as_if_fresh()


def test_two_windows_never_share_a_game(sit_down, stored):
    first = sit_down()
    first.type("k")
    second = sit_down(None)
    assert second.controller.record.deal != 4
    second.controller.play(second.legal_moves()[0])
    first.controller.play(first.legal_moves()[0])
    assert stored("moves, status") == [(first.played, "playing"), (second.played, "playing")]


def test_a_damaged_history_is_set_aside_and_the_player_told(sit_down, home, stored):
    home.mkdir()
    (home / "history.sqlite3").write_bytes(b"not a database" * 100)
    player = sit_down(None)
    (kept,) = home.glob("history-damaged-*.sqlite3")
    assert kept.read_bytes() == b"not a database" * 100
    assert str(kept) in player.window.banner.label.text()
    player.by_typing(player.legal_moves()[0])
    assert len(stored()) == 1


def test_moves_wait_for_a_locked_history(player, home, stored, qtbot):
    with closing(sqlite3.connect(home / "history.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        player.type("kaq")
        assert "locked by another program" in player.window.banner.label.text()
        assert not player.window.close()
    qtbot.waitUntil(lambda: stored() == [("4", "playing", "KS AC+QC")], timeout=20_000)
    assert player.window.banner.label.text().endswith("Your games are being kept again.")


def test_play_goes_on_when_the_folder_cannot_be_made(sit_down, home):
    home.write_text("a file in the folder's place")
    player = sit_down()
    assert str(home) in player.window.banner.label.text()
    player.type("k")
    player.session.switch_to(Pyramid())
    player.session.switch_to(DEFAULT_RULES)
    assert player.played == "KS"


def test_killing_the_game_loses_no_move_that_was_shown():
    checked = run_rounds(3)
    assert checked["game"] >= 2
    assert checked["puzzle"] >= 1


def test_a_game_of_the_history_can_be_reviewed_and_played_again(sit_down, stored):
    player = sit_down(WIN)
    player.shortcut("Ctrl+N")
    player.choose_in_history("review")
    assert (isinstance(player.activity, ReviewActivity), player.session.reviewer.moves) == (
        True,
        WIN.moves,
    )
    player.choose_in_history("replay")
    player.controller.play(WIN.moves[0])
    assert stored("deal, status, help") == [("4", "won", 0), ("4", "playing", Help.REPLAY.value)]
    player.session.switch_to(Pyramid())
    player.choose_in_history("review")
    assert stored("help")[-1] == ((Help.REPLAY | Help.REVIEW).value,)


@pytest.mark.parametrize("slip", ["Ctrl+N", "Ctrl+R"])
def test_a_game_given_up_by_a_slip_can_be_returned_to(player, stored, slip):
    player.type("kaq")
    player.shortcut(slip)
    assert stored("status") == [("abandoned",)]
    player.click_button(player.view.footer.offers, "Return to your last game")
    assert player.played == "KS AC+QC"
    assert stored("deal, status, help") == [("4", "playing", 0)]
