import sys

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.ui.window.faults import FaultReporter
from tests.support.player import Key


def open_dialog(player, keys):
    player.shortcut(keys)
    return next(dialog for dialog in player.window.findChildren(QDialog) if dialog.isVisible())


def test_counts_score_and_chain_follow_the_game(player):
    player.type("kk")
    player.settle()
    assert player.scene.slot_items[-2].caption.text == "40"
    assert (player.felt.score.points.text(), player.felt.score.chain.text()) == ("3", "chain ×2")


def test_deal_by_number_refuses_nonsense_and_takes_twenty_digits(player):
    dialog = open_dialog(player, "Ctrl+D")
    QTest.keyClicks(dialog.field, "<b>x")
    QTest.keyClick(dialog.field, Key.Key_Return)
    assert "'<b>x' is not a deal number" in dialog.problem.text()
    assert player.controller.record.deal == 4
    QTest.keyClicks(dialog.field, " 99999999999999999999 ")
    QTest.keyClick(dialog.field, Key.Key_Return)
    assert player.controller.record.deck == deck_for(10**20 - 1)
    assert "Deal 99999999999999999999" in player.window.windowTitle()
    assert player.controller.notes.chosen
    player.window.commands.new_deal.trigger()
    assert not player.controller.notes.chosen


def test_the_smallest_window_keeps_every_toolbar_button(sit_down):
    player = sit_down(10**20 - 1, size=(640, 480))
    QApplication.processEvents()
    assert player.window.size().toTuple() == (640, 480)
    toolbar = player.window.toolbar
    for part in (toolbar.game, *toolbar.tabs.buttons, *toolbar.buttons, toolbar.clock):
        assert part.visibleRegion().boundingRect().width() >= part.sizeHint().width()


def test_the_clock_runs_from_the_first_move_while_the_window_is_active(sit_down, qtbot):
    player = sit_down(2)
    clock = player.session.clock
    assert not clock.is_running
    player.by_typing(player.legal_moves()[0])
    assert clock.is_running

    other = QWidget()
    qtbot.addWidget(other)
    other.show()
    other.activateWindow()
    qtbot.waitUntil(lambda: not clock.is_running)
    player.window.activateWindow()
    qtbot.waitUntil(lambda: clock.is_running)
    qtbot.waitUntil(lambda: player.window.toolbar.clock.text() != "0:00")

    while moves := player.legal_moves():
        player.by_typing(moves[0])
    assert not clock.is_running
    player.shortcut("Ctrl+R")
    assert (clock.is_running, player.window.toolbar.clock.text()) == (False, "0:00")


def test_a_hidden_clock_stays_hidden_in_the_next_window(sit_down):
    first = sit_down()
    assert first.window.toolbar.clock.isVisible()
    first.session.preferences.show_clock = False
    first.leave()
    assert not sit_down().window.toolbar.clock.isVisible()


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("can_log", [True, False])
def test_an_exception_in_a_slot_is_logged_and_shown(qtbot, home, monkeypatch, can_log):
    if not can_log:
        home.write_text("a file where the folder should be")
    reporter = FaultReporter()
    monkeypatch.setattr(sys, "excepthook", reporter.report)
    QTimer.singleShot(0, lambda: 1 / 0)
    qtbot.waitUntil(lambda: reporter.box is not None)
    qtbot.addWidget(reporter.box)
    assert reporter.box.isVisible()
    assert "ZeroDivisionError" in reporter.box.text()
    if can_log:
        assert "ZeroDivisionError" in (home / "errors.log").read_text()
    else:
        assert "could not be logged" in reporter.box.text()


@pytest.mark.parametrize(("size", "caption"), [((640, 480), "↻ 1"), ((1200, 900), "1 more pass")])
def test_a_caption_is_shortened_where_its_words_would_not_fit(sit_down, size, caption):
    player = sit_down(4, Pyramid(), size=size)
    player.shortcut("R")
    QApplication.processEvents()
    assert player.scene.slot_items[-3].fitted_caption()[0] == caption


def test_a_review_leaves_the_cards_the_whole_height_of_a_small_window(sit_down):
    player = sit_down(size=(640, 480))
    player.shortcut("R")
    QApplication.processEvents()
    assert player.window.play.panel.isVisible()
    assert player.scene.room[:3] == (0, 0, 0)
    assert player.scene.layout.card_width >= 60


def test_closing_the_window_writes_the_settings_that_still_wait(player, home):
    player.session.open_record(Record.of_deal(Pyramid(), 6))
    player.window.shut_down()
    assert "last_game=pyramid\n" in (home / "settings.ini").read_text()


def test_a_long_log_makes_way_for_a_new_one(qapp, home):
    home.mkdir()
    (home / "errors.log").write_text("x" * 1_000_000)
    FaultReporter().report(ValueError, ValueError("100% new"), None)
    assert (home / "errors.log").read_text().endswith("ValueError: 100% new\n\n")
    assert (home / "errors.log.1").stat().st_size == 1_000_000


def test_the_toolbar_s_buttons_do_not_change_with_the_deal(sit_down):
    player = sit_down(size=(1100, 700))
    button = player.window.toolbar.buttons[0]
    before = button.toolButtonStyle()
    player.session.open_record(Record.of_deal(player.controller.rules, 10**19))
    assert button.toolButtonStyle() == before == Qt.ToolButtonStyle.ToolButtonTextBesideIcon


def test_undo_and_redo_are_greyed_out_while_they_cannot_be_used(player):
    undo, redo = player.window.commands.undo, player.window.commands.redo
    player.type("kaq")
    player.shortcut("Ctrl+Z")
    assert (undo.isEnabled(), redo.isEnabled()) == (True, True)
    player.shortcut("Ctrl+R")
    assert (undo.isEnabled(), redo.isEnabled()) == (False, False)
