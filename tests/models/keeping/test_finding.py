"""Finding a game again."""

import os
from datetime import date

import pytest
from PySide6.QtCore import QCoreApplication

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.messages import Command
from tests.support.player import played_greedily
from tests.support.stored_games import sql


@pytest.fixture
def three_games(sit_down):
    """Deals 4, 5 and 6 are in progress, and the session is on the last."""
    for deal in (4, 5, 6):
        player = sit_down(deal)
        player.play(player.legal_moves()[0])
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
    QCoreApplication.processEvents()
    line = f"={session.game.entry.id}\n"
    assert line in file.read_text()
    three_games.run(Command.NEW_DEAL)
    QCoreApplication.processEvents()
    assert line not in file.read_text()


def test_a_review_from_the_history_is_noted_against_that_game(three_games, stored):
    three_games.choose_in_history("review", row=2)
    assert stored("deal, help") == [("4", Help.REVIEW.value), ("5", 0), ("6", 0)]


def test_a_review_of_a_game_that_can_be_returned_to_is_help(player, stored):
    player.type("k")
    player.run(Command.NEW_DEAL)
    player.choose_in_history("review")
    player.run(Command.CLOSE_REVIEW)
    player.accept(Command.TAKE_BACK)
    assert stored("status, help") == [("playing", Help.REVIEW.value)]


@pytest.mark.parametrize("button", ["resume", "review"])
def test_a_game_that_another_window_is_playing_is_left_to_it(player, sit_down, button):
    player.type("k")
    second = sit_down(5)
    second.choose_in_history(button)
    assert second.controller.record.deal == 5
    assert "open in another window" in second.news[-1]


def test_closing_a_finished_save_leads_to_the_game_in_progress(player, sit_down):
    player.type("k")
    player.leave()
    save = played_greedily(Record.of_deal(Pyramid(), 1))
    again = sit_down(None, save.rules, asked=save)
    again.run(Command.CLOSE_REVIEW)
    assert (again.controller.rules, again.played) == (DEFAULT_RULES, "KS")


def test_a_daily_deal_gives_nothing_up_and_is_found_again(player, sit_down, stored):
    player.type("k")
    player.leave()
    player = sit_down(None, daily=True)
    player.wait_for(Job.DAILY_DEAL)
    player.play(player.legal_moves()[0])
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
