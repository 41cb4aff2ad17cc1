"""The guided game."""

import re
import sqlite3
from contextlib import closing

import pytest

from goodthirteen_gui.analysis.coach.hints import coach_line
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import verdict
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.pyramid import Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.models.activities.guide import GuideActivity
from goodthirteen_gui.models.activities.retry import RetryActivity
from goodthirteen_gui.models.coaching.guides import guided_game
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.storage.folders import data_folder
from goodthirteen_gui.ui.table.marks import Mark
from tests.support.player import Key, Player, played_greedily


@pytest.fixture
def newcomer(sit_down):
    return sit_down(None, None, size=(640, 480), is_new=True)


def step(player):
    guide = player.window.task
    return guide.title.text() if guide.isVisible() else None


def played_games():
    with closing(sqlite3.connect(data_folder() / "history.sqlite3")) as history:
        return history.execute("SELECT status, moves, help FROM games WHERE moves != ''").fetchall()


@pytest.mark.parametrize("method", [Player.by_clicks, Player.by_dragging, Player.by_typing])
def test_a_first_run_marks_and_speaks_each_step(hear, newcomer, method):
    spoken, seen = [], []
    assert "Step 1 of 5" in hear()
    while move := newcomer.activity.pointed_at:
        seen.append((step(newcomer), newcomer.marked(Mark.HINTED)))
        method(newcomer, move)
        spoken += re.findall("Step .*", hear())
    assert seen == [
        ("Step 1 of 5: Pairs", {"9H", "4C"}),
        ("Step 2 of 5: Refills", {"AC", "QH"}),
        ("Step 3 of 5: Kings", {"KD"}),
        ("Step 4 of 5: Chains", {"JC", "2S"}),
    ]
    assert [text[5] for text in spoken if text.startswith("Step")] == list("2345")
    assert "your order decides only the score" in spoken[-1]


def test_the_guide_follows_other_moves_undo_and_restart(newcomer):
    newcomer.type("94aq85")
    assert (step(newcomer), newcomer.marked(Mark.HINTED)) == ("Step 3 of 5: Kings", {"KD"})
    newcomer.shortcut("Ctrl+Z")
    newcomer.shortcut("Ctrl+Z")
    assert step(newcomer) == "Step 2 of 5: Refills"
    newcomer.shortcut("Ctrl+R")
    assert step(newcomer) == "Step 1 of 5: Pairs"


def test_escape_leaves_for_a_real_deal_and_the_guide_stays_away(newcomer, sit_down):
    newcomer.key(Key.Key_Escape)
    assert (step(newcomer), newcomer.marked(Mark.HINTED)) == (None, set())
    assert newcomer.controller.record.deal
    assert verdict(DEFAULT_RULES, newcomer.state, Budget()) is Verdict.WINNABLE
    newcomer.shortcut("Ctrl+N")
    assert not newcomer.controller.notes.known_winnable
    newcomer.leave()
    assert step(sit_down(None, None)) is None


def test_the_button_leaves_too(newcomer):
    newcomer.window.task.leave.setFocus()
    newcomer.key(Key.Key_Space)
    assert step(newcomer) is None
    assert newcomer.view.hasFocus()


@pytest.mark.parametrize("asked", [(4,), (None, DEFAULT_RULES), (None, None, (900, 640), True)])
def test_no_guide_when_something_was_asked_for(sit_down, asked):
    assert step(sit_down(*asked)) is None
    assert not Preferences().tutorial_seen


def test_no_guide_over_a_resumed_game(player, sit_down):
    player.type("k")
    player.leave()
    again = sit_down(None, None)
    assert (step(again), again.played) == (None, "KS")


def test_a_replay_can_be_won_and_leaves_the_game_and_the_history_alone(player):
    player.type("k")
    player.window.commands.tutorial.trigger()
    for move in played_greedily(guided_game("good-thirteen")).moves:
        player.by_clicks(move)
    assert player.controller.status is Status.WON
    player.scene.settle()
    player.click_button(player.view.end_panel.steps, "Leave the guide")
    assert (player.controller.record.deal, player.played) == (4, "KS")
    player.type("k")
    assert played_games() == [("playing", player.played, 0)]


def test_a_review_takes_escape_first_and_a_retry_is_still_practice(newcomer):
    newcomer.type("94")
    newcomer.key(Key.Key_R, Key.Key_Escape)
    assert step(newcomer) == "Step 2 of 5: Refills"
    newcomer.key(Key.Key_R)
    newcomer.shortcut("Ctrl+Return")
    assert isinstance(newcomer.activity, RetryActivity)
    assert played_games() == []


def test_closing_during_a_replay_reopens_the_game_that_waited(sit_down):
    player = sit_down(4, Pyramid())
    player.type("d")
    player.window.commands.tutorial.trigger()
    player.type("94")
    player.leave()
    again = sit_down(None, None)
    assert (again.controller.rules, again.played) == (Pyramid(), "draw")


def test_the_guide_outlasts_a_change_of_theme(newcomer):
    newcomer.type("94")
    newcomer.session.preferences.scheme = "contrast"
    assert step(newcomer) == "Step 2 of 5: Refills"
    newcomer.key(Key.Key_Escape)
    assert step(newcomer) is None


def test_escape_lets_go_of_a_card_before_it_leaves_the_guide(sit_down):
    player = sit_down(None, None)
    player.type("9")
    player.key(Key.Key_Escape)
    assert (player.selected, isinstance(player.activity, GuideActivity)) == (None, True)
    player.key(Key.Key_Escape)
    assert player.activity.counts
    assert "Help menu" in player.message


def test_a_hint_names_the_move_that_the_lesson_marks(newcomer):
    newcomer.type("94aq")
    newcomer.shortcut("H")
    assert newcomer.marked(Mark.HINTED) == {"KD"}
    assert newcomer.view.footer.message.text() == "Remove the King of diamonds."


@pytest.mark.parametrize("rules", [Baroness(), Pyramid(), RelaxedPyramid()], ids=str)
def test_each_other_game_offers_a_guide_of_its_own_once_and_it_can_be_won(sit_down, rules):
    player = sit_down(None, rules, size=(640, 480), is_new=True)
    player.wait_for(Job.NEXT_DEAL)
    assert player.controller.notes.known_winnable
    assert player.message.startswith(f"New to {rules.title}?")
    player.click_button(player.view.footer.offers, "Guided game")
    steps = []
    while move := player.activity.pointed_at:
        steps.append(step(player).split(":")[0])
        player.by_clicks(move)
    assert steps == [f"Step {number} of 7" for number in range(1, 7)]
    assert player.controller.rules == rules
    assert rules.is_won(coach_line(rules, player.state, Budget())[1])
    player.key(Key.Key_Escape)
    player.shortcut("Ctrl+N")
    player.wait_for(Job.NEXT_DEAL)
    assert "New to" not in player.message
