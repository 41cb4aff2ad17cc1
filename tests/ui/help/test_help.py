"""The help that F1 opens."""

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction, QTextDocument
from PySide6.QtTest import QTest

from goodthirteen_gui.engine.games import BY_KEY, RULE_SETS
from goodthirteen_gui.ui.help.dialog import HelpDialog
from tests.support.player import Key


def open_help(player):
    player.key(Key.Key_F1)
    return player.window.findChildren(HelpDialog)[-1]


@pytest.mark.parametrize(
    ("key", "rule", "rate"),
    [
        ("good-thirteen", "The deal alone decides whether you win", "63%"),
        ("baroness gaps=1", "may move to an empty pile. Once the stock", "62%"),
        ("baroness gaps=0", "No card may move to an empty pile", "19%"),
        ("pyramid passes=1", "never turned over", "7%"),
        ("pyramid passes=3", "that 2 times", "66%"),
        ("relaxed-pyramid passes=2", "Clear the 28 cards", "59%"),
    ],
)
def test_the_help_is_about_the_game_in_play_and_fits_the_smallest_window(sit_down, key, rule, rate):
    dialog = open_help(sit_down(4, BY_KEY[key], size=(640, 480)))
    assert rule in dialog.page.toPlainText()
    assert rate in dialog.pages[1].toPlainText()
    picture = dialog.page.document().resource(QTextDocument.ImageResource, QUrl("picture2"))
    assert picture.width() > 400
    assert (dialog.width() <= 640, dialog.height() <= 480) == (True, True)
    for page in dialog.pages:
        dialog.tabs.setCurrentWidget(page)
        assert page.horizontalScrollBar().maximum() == 0


def test_every_game_and_every_shortcut_is_listed(player):
    *_, games, controls = (page.toPlainText() for page in open_help(player).pages)
    assert all(rules.full_title in games for rules in RULE_SETS)
    for action in player.window.commands.findChildren(QAction):
        assert all(key.toString() in controls for key in action.shortcuts())
    assert "Ctrl+Shift+Z, Ctrl+Y\nRedo" in controls


def test_the_keyboard_scrolls_turns_the_page_and_closes(player, qtbot):
    dialog = open_help(player)
    QTest.keyClick(dialog.page, Key.Key_PageDown)
    assert dialog.page.verticalScrollBar().value() > 0
    QTest.keySequence(dialog.page, "Ctrl+Tab")
    assert dialog.tabs.currentIndex() == 1
    with qtbot.waitSignal(dialog.finished):
        QTest.keyClick(dialog.tabs.currentWidget(), Key.Key_Escape)
