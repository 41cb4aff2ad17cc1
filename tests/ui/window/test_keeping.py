"""Nothing is lost, and the window tells of a history that is out of reach."""

import sqlite3
from contextlib import closing

from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.table.activity import Activity
from tests.support.player import Key, played_greedily
from tools.kill_rounds import run_rounds


def test_the_table_is_as_it_was_after_a_review_of_another_game(player):
    player.type("k")
    player.session.review(Activity(played_greedily(Record.of_deal(Pyramid(), 1))))
    player.shortcut("Ctrl+Z")
    player.shortcut("Ctrl+R")
    player.key(Key.Key_Escape)
    assert (player.controller.rules, player.played) == (DEFAULT_RULES, "KS")
    player.scene.settle()
    player.assert_scene_is_as_if_fresh()


def test_moves_wait_for_a_locked_history(player, home, stored, qtbot):
    with closing(sqlite3.connect(home / "history.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        player.type("kaq")
        assert "locked by another program" in player.window.banner.label.text()
        assert not player.window.close()
    qtbot.waitUntil(lambda: stored() == [("4", "playing", "KS AC+QC")], timeout=20_000)
    assert player.window.banner.label.text().endswith("Your games are being kept again.")


def test_killing_the_game_loses_no_move_that_was_shown():
    checked = run_rounds(3)
    assert checked["game"] >= 2
    assert checked["puzzle"] >= 1


def test_news_from_the_launch_is_on_the_banner(sit_down, home):
    first = sit_down()
    assert first.window.banner.isHidden()
    first.leave()
    (home / "history.sqlite3").write_bytes(b"not a database" * 100)
    banner = sit_down(None).window.banner
    (kept,) = home.glob("history-damaged-*.sqlite3")
    assert banner.isVisible()
    assert str(kept) in banner.label.text()
