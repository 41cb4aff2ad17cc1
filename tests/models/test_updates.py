"""The models follow a change first, and then one signal tells the views."""

from PySide6.QtCore import SIGNAL

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.table.change import Cause
from goodthirteen_gui.ui.window.main_window import MainWindow
from tests.support.session_player import SessionPlayer


def test_only_the_session_hears_the_controller_even_in_a_window(qtbot):
    qtbot.addWidget(window := MainWindow())
    assert window.session.controller.receivers(SIGNAL("changed(PyObject)")) == 1


def test_a_view_hears_of_a_change_once_and_after_every_model(player, stored):
    player.type("a")
    heard = []

    def look(change):
        if change:
            is_running = player.session.clock.is_running
            heard.append((player.shown.score.points, player.selected, is_running, stored("moves")))

    player.session.changed.connect(look)
    player.type("k")
    assert heard == [(1, None, True, [("KS",)])]


def test_the_first_deal_is_a_change_like_any_other(qtbot):
    player, changes = SessionPlayer(qtbot, Session()), []
    player.session.changed.connect(changes.append)
    player.session.start(Baroness())
    (change,) = filter(None, changes)
    assert (change.cause, change.is_new_deal) == (Cause.OPENED, True)
    player.leave()


def test_a_game_begun_while_a_winnable_deal_is_sought_has_its_race(sit_down):
    player = sit_down(None, Baroness(), is_new=True)
    assert player.message == "Looking for a winnable deal…"
    player.type("d")
    player.wait_for(Job.RIVAL)
    assert player.activity.contest.states


def test_a_command_that_cannot_be_used_does_nothing(player):
    player.type("k")
    player.run(Command.REVIEW)
    review = player.activity
    for command in (Command.RESTART, Command.HINT, Command.REVIEW, Command.LEAVE_GUIDE):
        player.session.run(command)
    assert player.activity is review
    assert not player.session.worker.is_busy_with(Job.HINT)
