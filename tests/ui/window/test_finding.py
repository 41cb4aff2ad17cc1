"""Finding a game again."""

import os
import signal
import subprocess
import sys
from datetime import date

import pytest
from PySide6.QtWidgets import QApplication

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.ui.window.main_window import MainWindow
from tests.support.command import GOODTHIRTEEN, environment, output, run
from tests.support.desktop import children_of, eventually, running
from tests.support.player import Key, Player, played_greedily
from tests.support.reference import ROOT
from tests.support.stored_games import script, sql

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs signals, limits and /proc")


@pytest.fixture
def three_games(sit_down):
    """Deals 4, 5 and 6 are in progress, and the window is on the last."""
    for deal in (4, 5, 6):
        player = sit_down(deal)
        player.by_clicks(player.legal_moves()[0])
        player.leave()
    return sit_down(None, None)


def test_a_game_with_moves_comes_back_before_an_untouched_deal(sit_down):
    first = sit_down(4)
    first.type("kkk")
    first.leave()
    sit_down(617).leave()
    assert sit_down(None, None).played == "KS KH KD"


def test_any_game_in_progress_can_be_resumed_and_then_comes_back(three_games, sit_down, stored):
    three_games.choose_in_history("resume", row=2)
    three_games.type("k")
    assert (three_games.controller.record.deal, three_games.played) == (4, "KS KH")
    three_games.leave()
    assert sit_down(None, None).played == "KS KH"
    assert stored("deal, status, help") == [(deal, "playing", 0) for deal in "456"]


def test_a_crash_cannot_undo_the_choice_of_a_game_to_resume(three_games, home):
    session, file = three_games.session, home / "settings.ini"
    three_games.choose_in_history("resume", row=2)
    QApplication.processEvents()
    line = f"={session.game.entry.id}\n"
    assert line in file.read_text()
    three_games.window.commands.new_deal.trigger()
    QApplication.processEvents()
    assert line not in file.read_text()


def test_a_review_from_the_history_is_noted_against_that_game(three_games, stored):
    three_games.choose_in_history("review", row=2)
    assert stored("deal, help") == [("4", Help.REVIEW.value), ("5", 0), ("6", 0)]


def test_a_review_of_a_game_that_can_be_returned_to_is_help(player, stored):
    player.type("k")
    player.shortcut("Ctrl+N")
    player.choose_in_history("review")
    player.key(Key.Key_Escape)
    player.click_button(player.view.footer.offers, "Return to your last game")
    assert stored("status, help") == [("playing", Help.REVIEW.value)]


@pytest.mark.parametrize("button", ["resume", "review"])
def test_a_game_that_another_window_is_playing_is_left_to_it(player, sit_down, button):
    player.type("k")
    second = sit_down(5)
    second.choose_in_history(button)
    assert second.controller.record.deal == 5
    assert "open in another window" in second.window.banner.label.text()


def test_closing_a_finished_save_leads_to_the_game_in_progress(player, qtbot):
    player.type("k")
    player.leave()
    save = played_greedily(Record.of_deal(Pyramid(), 1))
    again = Player(qtbot, MainWindow(save.rules, save, False), None)
    again.key(Key.Key_Escape)
    assert (again.controller.rules, again.played) == (DEFAULT_RULES, "KS")
    again.leave()


def test_a_daily_deal_gives_nothing_up_and_is_found_again(player, sit_down, stored):
    player.type("k")
    player.leave()
    player = sit_down(None, daily=True)
    player.wait_for(Job.DAILY_DEAL)
    player.by_clicks(player.legal_moves()[0])
    daily = player.controller.record
    player.choose_in_history("resume", row=1)
    player.session.open_daily(DEFAULT_RULES.name, player.controller.notes.daily or date.today())
    assert (player.controller.record, stored("status")) == (daily, [("playing",)] * 2)


def test_a_lock_from_another_computer_holds_nothing(player, sit_down, home):
    player.type("k")
    player.leave()
    ((window,),) = sql(home / "history.sqlite3", "SELECT window FROM games")
    (home / "windows" / window).write_text(f"{os.getpid()}\npython\nelsewhere\n0123\n4567\n")
    assert sit_down(None, None).played == "KS"


@linux_only
def test_a_launch_on_a_full_disk_resumes_and_later_writes_to_the_same_row(player, stored):
    player.type("k")
    player.leave()
    code = """
        from PySide6.QtWidgets import QApplication
        from goodthirteen_gui.ui.window.main_window import MainWindow
        app = QApplication()
        limit_files_to(0)
        window = MainWindow()
        controller = window.session.controller
        controller.play(controller.legal_moves[0])
        print(*controller.record.moves, "full" in window.banner.label.text())
        limit_files_to(2**30)
        window.close()
    """
    assert output(run(*script(code), QT_QPA_PLATFORM="offscreen")) == "KS KH True"
    assert stored() == [("4", "playing", "KS KH")]


@linux_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_log_out_closes_cleanly(home, name):
    variables = environment(QT_QPA_PLATFORM="offscreen")
    with running(
        [*GOODTHIRTEEN, "--deal", "4"], cwd=ROOT, env=variables, stderr=subprocess.DEVNULL
    ) as app:
        eventually(lambda: children_of(app))
        app.send_signal(signal.Signals[name])
        assert app.wait(30) == -signal.Signals[name]
    left = {path.name for path in home.rglob("*")}
    assert left == {"history.sqlite3", "settings.ini", "windows"}
    assert sql(home / "history.sqlite3", "SELECT deal FROM games") == [("4",)]
