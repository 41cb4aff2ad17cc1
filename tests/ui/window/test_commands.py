"""Each key, button and dialog reaches its command. What a command does is tested on a session."""

import pytest

from goodthirteen_gui.analysis.goal_search import line_to_goal
from goodthirteen_gui.analysis.puzzle_book import puzzles
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.activities.puzzle import begin_puzzle
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.models.session import Session
from tests.support.casual_player import casual_game
from tests.support.player import played_greedily

WIN = played_greedily(Record.of_deal(DEFAULT_RULES, 4))


@pytest.fixture
def commands_run(monkeypatch):
    """The commands that the session was asked for."""
    asked, run = [], Session.run

    def note(session, command):
        asked.append(command)
        run(session, command)

    monkeypatch.setattr(Session, "run", note)
    return asked


def after(*commands, game=None):
    """A table with a move made, or else the given game, and then these commands."""

    def begin(sit_down):
        player = sit_down(game or WIN.unplayed.then(WIN.moves[:1]))
        player.run(*commands)
        return player

    return begin


def showing(sit_down):
    player = sit_down()
    player.show_me()
    return player


def reviewing(sit_down):
    player = sit_down(casual_game(DEFAULT_RULES, 4))
    player.run(Command.REVIEW)
    player.wait_for(Job.REVIEW)
    return player


def past_winning(sit_down):
    player = sit_down(casual_game(Pyramid(), 4))
    player.controller.go_back_to(19)
    player.session.preferences.live_verdict = True
    player.wait_for(Job.VERDICT)
    return player


def wrong_in_a_puzzle(sit_down):
    player = sit_down()
    begin_puzzle(player.session, next(iter(puzzles().values())))
    record, moves = player.controller.record, player.legal_moves()
    player.play(next(m for m in moves if line_to_goal(record.then([m]), Budget()) is None))
    player.wait_for(Job.GOAL)
    return player


def new_to_baroness(sit_down):
    return sit_down(4, Baroness(), is_new=True)


def at_the_end_of_the_guide(sit_down):
    player = after(Command.TUTORIAL)(sit_down)
    player.play_out()
    return player


KEYS = [
    (after(), "Ctrl+N", Command.NEW_DEAL),
    (after(), "Ctrl+R", Command.RESTART),
    (after(), "Ctrl+Z", Command.UNDO),
    (after(Command.UNDO), "Ctrl+Y", Command.REDO),
    (after(), "H", Command.HINT),
    (after(), "S", Command.SHOW_ME),
    (after(), "R", Command.REVIEW),
    (after(game=WIN), "R", Command.REVIEW),
    (after(game=WIN), "Ctrl+C", Command.CHALLENGE),
    (after(Command.UNDO, game=WIN), "F", Command.FINISH),
    (after(Command.SHOW_ME), "Esc", Command.DECLINE_SOLUTION),
    (showing, "P", Command.PAUSE),
    (showing, ".", Command.STEP),
    (showing, ",", Command.STEP_BACK),
    (showing, "Esc", Command.STOP),
    (past_winning, "B", Command.GO_BACK),
    (reviewing, "N", Command.NEXT_MISTAKE),
    (reviewing, "Shift+N", Command.PREVIOUS_MISTAKE),
    (after(Command.REVIEW), "Ctrl+Z", Command.UNDO),
    (after(Command.REVIEW), "Ctrl+Return", Command.RETRY),
    (after(Command.REVIEW), "Esc", Command.CLOSE_REVIEW),
    (after(Command.REVIEW, Command.RETRY), "Esc", Command.LEAVE_PRACTICE),
    (after(Command.TUTORIAL), "Esc", Command.LEAVE_GUIDE),
]
BUTTONS = [
    (after(Command.NEW_DEAL), "Return to your last game", Command.TAKE_BACK),
    (after(Command.SHOW_ME), "Show me", Command.ACCEPT_SOLUTION),
    (after(game=WIN), "New deal", Command.NEW_DEAL),
    (after(game=WIN), "Review", Command.REVIEW),
    (after(game=casual_game(DEFAULT_RULES, 1)), "Winnable deals only", Command.DEAL_WINNABLE),
    (past_winning, "Go back", Command.GO_BACK),
    (wrong_in_a_puzzle, "Retry", Command.RETRY_PUZZLE),
    (wrong_in_a_puzzle, "Nudge", Command.NUDGE),
    (wrong_in_a_puzzle, "Solution", Command.SHOW_ANSWER),
    (new_to_baroness, "Guided game", Command.TUTORIAL),
    (at_the_end_of_the_guide, "Leave the guide", Command.LEAVE_GUIDE),
]


@pytest.mark.parametrize(("begin", "keys", "command"), KEYS)
def test_a_key_runs_its_command(commands_run, sit_down, begin, keys, command):
    player = begin(sit_down)
    player.settle()
    commands_run.clear()
    player.shortcut(keys)
    assert commands_run == [command]


@pytest.mark.parametrize(("begin", "label", "command"), BUTTONS)
def test_a_button_on_the_table_runs_its_command(commands_run, sit_down, begin, label, command):
    player = begin(sit_down)
    player.settle()
    row = player.felt.result.steps if player.shown.ending else player.felt.footer.offers
    actions = [getattr(player.window.commands, offer) for offer in player.shown.offers]
    assert [button.text() for button in row.buttons] == [each.iconText() for each in actions]
    commands_run.clear()
    player.click_button(row, label)
    assert commands_run == [command]


@pytest.mark.parametrize(
    ("button", "played", "help", "is_playable"),
    [
        ("resume", "KS", Help.NONE, True),
        ("review", "KS", Help.REVIEW, False),
        ("replay", "", Help.REPLAY, True),
    ],
)
def test_the_history_hands_its_game_to_the_table(player, button, played, help, is_playable):
    player.type("k")
    player.session.switch_to(Pyramid())
    player.choose_in_history(button)
    assert (player.controller.record.deal, player.played) == (4, played)
    assert (player.controller.notes.help, player.activity.is_playable) == (help, is_playable)


@pytest.mark.parametrize("deals", ["winnable", "hard"])
def test_the_menu_chooses_which_deals_a_game_gets(sit_down, deals):
    player = sit_down(4, Baroness())
    player.choose("deals", deals)
    assert player.session.preferences.deals(Baroness()) == deals


def test_the_title_bar_names_a_practice(sit_down):
    player = after(Command.REVIEW, Command.RETRY)(sit_down)
    assert player.window.windowTitle().endswith("Deal 4, practice")


def test_the_result_shows_the_ending_until_a_move_is_undone(sit_down):
    player = sit_down(WIN)
    player.wait_for(Job.RIVAL, Job.REVIEW)
    panel = player.felt.result
    assert (panel.title.text(), panel.verdict.text()) == player.shown.ending[:2]
    player.shortcut("Ctrl+Z")
    assert not panel.isVisible()
