"""A game is its rules, its layout and a line in each registry. Tens brings no more."""

import re
from datetime import date

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QLabel

from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.moves import Remove, cards_of
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.ui.dialogs.chooser import GameChooser
from goodthirteen_gui.ui.table.marks import Mark
from tests.support.input_methods import INPUT_METHODS
from tests.support.player import LEFT, Key, stacked
from tests.support.tens import Tens
from tests.support.widgets import DIALOGS

pytestmark = pytest.mark.usefixtures("tens")

# Under 4S 6S 5S JS lie 5H AS 3S KS. The stock begins 2S 9S 7S.
DEAL = "5H AS 3S KS 4S 6S 5S JS 2S 9S 7S"
WIDE = (1200, 800)
# What only the shipped games could say.
UNTRUE = re.compile(
    r"total 13|= 13|makes 13|Kings? (go|alone)|chain|\bpar\b|score|%", re.IGNORECASE
)


@pytest.fixture
def player(sit_down):
    return sit_down(stacked(DEAL, Tens()), size=WIDE)


@pytest.mark.parametrize("method", INPUT_METHODS)
def test_it_is_won_by_every_input_method_and_stored(player, stored, method):
    line = solve(Tens(), player.state, Budget()).line
    assert {len(cards_of(move)) for move in line} == {0, 1, 2}
    for move in line:
        method(player, move, 1)
    assert player.controller.record.moves == line
    assert player.felt.result.title.text() == "You won!"
    assert stored("rules, status") == [("tens", "won")]


def test_marks_previews_and_refusals_are_its_own(player):
    assert (
        player.message == "Clear eight cards. Pair cards that total 10. Tens and courts go alone."
    )
    player.click("4S")
    assert (player.message, player.marked(Mark.PARTNER)) == ("Four needs Six.", {"6S"})
    player.move("6S")
    assert player.message == "4 + 6 = 10"
    player.click("5S")
    assert player.message == "4 + 5 = 9. Four needs Six."
    assert len(player.felt.tracker.stacks()) == 13


@pytest.mark.parametrize("method", ["by_clicks", "by_dragging", "by_arrows", "by_typing"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_covered_card_is_playable_where_a_legal_move_names_it(sit_down, method, order):
    player = sit_down(stacked("AS 2H 2D 2C 9S 3H 3D 3C", Tens(cover_pairs=True)))
    (move,) = (move for move in player.legal_moves() if isinstance(move, Remove))
    getattr(player, method)(move, order)
    assert player.played == "AS+9S"
    player.click(player.item("2H").pose.rect.topLeft() + QPointF(15, 10))
    assert player.message == "The Two of hearts is covered."


def test_it_is_resumed_and_hinted_to_a_win(player, sit_down):
    player.type("j")
    player.leave()
    player = sit_down(None, None)
    assert (player.controller.rules, player.played) == (Tens(), "JS")
    while player.controller.is_in_play:
        player.type("h")
        player.wait_for(Job.HINT)
        assert not UNTRUE.search(player.message)
        assert "a row" not in player.message
        marked = player.scene.tableau.hinted_slots
        player.by_clicks(next(m for m in player.legal_moves() if set(player.slots_of(m)) == marked))
    assert player.felt.result.title.text() == "You won!"


def test_a_loss_is_reviewed(sit_down):
    player = sit_down(stacked(DEAL, Tens(stock_size=12)))
    player.type("d" * 12)
    while moves := player.legal_moves():
        player.by_clicks(moves[0])
    player.wait_for(Job.REVIEW)
    assert "This deal could be won." in player.felt.result.ending.detail
    player.shortcut("R")
    review = player.session.reviewer.review
    assert player.session.reviewer.position + 1 in review.mistakes
    assert str(review.hindsight[review.losing_move].better) == "JS"


def test_it_has_daily_deals_and_winnable_ones_but_no_grades(player):
    deals = player.window.commands.deals.actions()
    assert [action.data() for action in deals if action.isVisible()] == ["any", "winnable"]
    player.session.open_daily("tens", date(2026, 12, 25))
    player.wait_for(Job.DAILY_DEAL)
    player.window.commands.deal_winnable.trigger()
    player.wait_for(Job.NEXT_DEAL)
    assert player.controller.notes.known_winnable
    assert solve(Tens(), player.state, Budget()).line


def test_every_dialog_opens_and_nothing_shown_is_untrue_of_it(player):
    def said_by(widget):
        return [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]

    for move in solve(Tens(), player.state, Budget()).line:
        texts = said_by(player.window)
        player.by_clicks(move)
    player.wait_for(Job.REVIEW, Job.RATE_DEAL)
    texts += said_by(player.window)
    for name in DIALOGS:
        getattr(player.window.commands, name).trigger()
        (dialog,) = (each for each in player.window.findChildren(QDialog) if each.isVisible())
        assert not dialog.grab().isNull()
        if name == "how_to_play":
            rules, strategy, games, _controls = (page.toPlainText() for page in dialog.pages)
            assert "What makes 10" in rules
            assert "Tens\nThe deal and your play\n–" in games
            texts += [rules, strategy]
        elif name == "choose_game":
            texts += said_by(dialog.tiles["tens"])
        elif name != "about":  # Which is about the program.
            texts += said_by(dialog)
        dialog.close()
    for name in ("statistics", "history"):
        texts += said_by(player.open_page(name))
    texts += said_by(player.open_page("daily").tiles["tens"])
    assert [text for text in texts if UNTRUE.search(text)] == []


def test_the_chooser_has_a_control_for_each_option(sit_down):
    player = sit_down(Record.of_deal(Tens(), 4))
    player.shortcut("Ctrl+G")
    tile = player.window.findChild(GameChooser).tiles["tens"]
    for control in tile.options.values():
        QTest.keyClick(control, Key.Key_Down)
    QTest.mouseClick(tile.play, LEFT)
    assert player.controller.rules == Tens(cover_pairs=True, stock_size=12)
    assert player.window.windowTitle().startswith("Tens (cover pairs, 12 stock)")
