"""An activity is one class. Hunt the Kings is not shipped, and needs nothing outside this file."""

import re

from PySide6.QtWidgets import QApplication

from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.goals import ReachPoints
from goodthirteen_gui.engine.moves import Remove
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.messages import Command, Ending, Message, Task
from goodthirteen_gui.models.table.activity import Activity
from goodthirteen_gui.models.table.board import Marking
from goodthirteen_gui.ui.table.marks import Mark
from tests.support.player import Key
from tests.support.reference import ROOT

DEAL = Record.of_deal(DEFAULT_RULES, 4)


class HuntTheKings(Activity):
    is_timed = False
    title = "Hunt the Kings"
    task = Task("Three points", "Kings alone will do.", Command.LEAVE_PRACTICE, "Stop hunting")
    message = Message("A King is marked.")
    ending = Ending("Caught!", "Two Kings in a row.", (Command.RESTART, Command.LEAVE_PRACTICE))

    def __init__(self, session):
        super().__init__(Record(DEAL.rules, DEAL.deck, DEAL.deal, goal=ReachPoints(3)))
        self.session, self.controller = session, session.controller

    @property
    def marking(self):
        alone = (m for m in self.controller.legal_moves if m == Remove(m.cards[0]))
        return Marking(next(alone, None))

    @property
    def commands(self):
        return {
            Command.HINT: lambda: self.session.messenger.say("It wears a crown."),
            Command.RESTART: lambda: self.controller.begin(HuntTheKings(self.session)),
            Command.LEAVE_PRACTICE: self.controller.leave,
            Command.UNDO: None,
        }


def test_it_gets_its_title_marks_ending_and_commands(hear, sit_down, stored):
    player = sit_down(5, size=(1200, 800))
    player.by_clicks(first := player.legal_moves()[0])
    window = player.window
    player.controller.begin(HuntTheKings(player.session))
    player.scene.settle()
    QApplication.processEvents()
    assert window.windowTitle() == "Good Thirteen – Hunt the Kings"
    assert (player.felt.task.title.text(), player.felt.task.leave.text()) == (
        "Three points",
        "Stop hunting",
    )
    assert (player.message, player.marked(Mark.HINTED)) == ("A King is marked.", {"KS"})
    assert (window.play.panel.isVisible(), window.toolbar.clock.isVisible()) == (False, False)
    assert "Three points. Kings alone will do." in hear()
    player.shortcut("H")
    assert player.message == "It wears a crown."
    player.type("k")
    assert (window.commands.undo.isEnabled(), window.commands.show_me.isEnabled()) == (False, False)
    player.type("k")
    assert player.felt.result.title.text() == "Caught!"
    player.settle()
    player.click_button(player.felt.result.steps, "Restart")
    assert (player.played, player.felt.result.isVisible()) == ("", False)
    player.key(Key.Key_Escape)
    assert stored() == [("5", "playing", player.played)] == [("5", "playing", str(first))]


def test_no_model_or_view_asks_which_kind_of_activity_is_on_the_table():
    asks = re.compile(r"(isinstance|type)\(.*activity", re.IGNORECASE)
    sources = list((ROOT / "goodthirteen_gui").rglob("*.py"))
    assert sources
    assert [path.name for path in sources if asks.search(path.read_text(encoding="utf-8"))] == []
