"""Shaky clicks and held keys."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from goodthirteen_gui.analysis.puzzle_book import next_puzzle, puzzle_named
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.models.activities.puzzle import begin_puzzle
from goodthirteen_gui.ui.dialogs.deal_number import DealNumberDialog
from tests.support.player import LEFT, PLAIN, Key, stacked

HELD = (1000, 1500, 1530, 1560, 1590)  # The times of a press and its repeats.


def click_twice(window, first, second, pause_ms):
    QTest.mouseClick(window.windowHandle(), LEFT, PLAIN, first, 1)
    QTest.mousePress(window.windowHandle(), LEFT, PLAIN, second, pause_ms)
    QTest.mouseRelease(window.windowHandle(), LEFT, PLAIN, second)


def hold(key, text="", times=HELD, modifiers=PLAIN, *, was_down=False):
    """Each event goes to the window that has the keyboard by then."""
    for place, time in enumerate(times):
        press = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, text, was_down or place > 0)
        press.setTimestamp(time)
        QApplication.sendEvent(QApplication.focusWindow(), press)
        QApplication.processEvents()


@pytest.mark.parametrize("shift", [QPoint(6, 6), QPoint(-10, 11)])
def test_a_shaky_double_click_is_one_click(player, shift):
    king = player.in_window("KS")
    click_twice(player.window, king, king + shift, 150)
    assert player.played == "KS"


def test_quick_clicks_that_are_meant_all_count(sit_down):
    player = sit_down(stacked("9H 4S KS 2C 2D 2H 2S 3C 3D 3H 5C 5D KD"))
    nine, four, king = player.scene.slot_rects()[:3]
    edges = (QPointF(x, nine.center().y()) for x in (nine.right() - 1, four.left() + 1))
    click_twice(player.window, *map(player.in_window, edges), 60)
    far_apart = (king.center() + QPointF(0, side * king.height() / 4) for side in (-1, 1))
    click_twice(player.window, *map(player.in_window, far_apart), 60)
    assert player.played == "4S+9H KS KD"


@pytest.mark.parametrize(("size", "slide"), [((640, 480), 12), ((1600, 1200), 30)])
def test_a_click_that_slides_is_a_click(sit_down, size, slide):
    player = sit_down(size=size)
    player.drag("KS", player.at("KS") + QPointF(0.71, 0.71) * slide)
    assert player.played == "KS"


def test_a_double_click_on_a_button_leaves_the_card_beneath_it(sit_down):
    player = sit_down(size=(640, 480))
    button = QPushButton(player.window)
    button.clicked.connect(button.hide)
    button.setGeometry(player.window.rect())
    button.show()
    king = player.in_window("KS")
    click_twice(player.window, king, king + QPoint(8, 0), 150)
    assert (button.isHidden(), player.played) == (True, "")
    player.click("KS")
    assert player.played == "KS"


def test_one_click_can_play_a_card_that_has_only_one_partner(sit_down):
    player = sit_down(stacked("9H 4S 5C 8C 8D 2C 2D 2H 3C 3D 6C 6D"))
    player.session.preferences.one_click = True
    player.click("9H", times=2)
    assert (player.played, player.selected) == ("4S+9H", None)
    player.click("5C")
    assert player.selected == "5C"
    player.click("8D")
    assert player.played == "4S+9H 5C+8D"


@pytest.mark.parametrize(("times", "played"), [(HELD, "KS"), ((1000, 1001), "KS KH")])
def test_a_held_key_acts_once_and_a_quick_second_press_twice(player, times, played):
    hold(Key.Key_K, "k", times)
    assert player.played == played


def test_a_key_held_since_before_the_window_opened_acts_once(player):
    hold(Key.Key_K, "k", HELD[1:], was_down=True)
    assert player.played == "KS"


def test_a_repeat_that_qt_does_not_mark_is_known_by_its_instant(player):
    def send(kind, time):
        event = QKeyEvent(kind, Key.Key_K, PLAIN, 45, 0, 0, "k")
        event.setTimestamp(time)
        event.ignore()
        QApplication.sendEvent(player.window.windowHandle(), event)
        return event.isAccepted()

    send(QEvent.Type.KeyPress, 1000)
    send(QEvent.Type.KeyRelease, 1500)
    assert send(QEvent.Type.ShortcutOverride, 1500)
    send(QEvent.Type.KeyPress, 1500)
    assert player.played == "KS"
    send(QEvent.Type.KeyRelease, 1520)
    send(QEvent.Type.KeyPress, 1560)
    assert player.played == "KS KH"


def test_a_held_key_that_stands_for_another_acts_once(player):
    hold(Key.Key_Minus, "-", modifiers=Qt.KeyboardModifier.KeypadModifier)
    assert player.played == "KS"


def test_enter_held_on_a_solved_puzzle_opens_the_next_and_plays_nothing(player):
    player.session.preferences.motion_percent = 0
    begin_puzzle(player.session, puzzle := puzzle_named("g9"))
    player.play(*parse_moves(puzzle.solution))
    hold(Key.Key_Return, "\r")
    if player.puzzle == puzzle:  # That press only reached the button.
        hold(Key.Key_Return, "\r")
    assert player.puzzle == next_puzzle(puzzle.rules.name, {puzzle.id}, after=puzzle)
    assert (player.played, player.scene.pointing.focus) == ("", None)


def test_a_held_arrow_repeats(player):
    hold(Key.Key_Right)
    assert player.scene.pointing.focus == len(HELD) - 1


def test_a_held_key_repeats_in_a_text_field_and_held_enter_ends_with_its_dialog(player, qtbot):
    player.shortcut("Ctrl+D")
    field = player.window.findChild(DealNumberDialog).field
    qtbot.waitUntil(field.hasFocus)
    hold(Key.Key_7, "7")
    assert field.text() == "77777"
    field.window().accepted.connect(player.window.activateWindow)  # As a window manager would.
    hold(Key.Key_Return, "\r")
    assert (player.controller.record.deal, player.scene.pointing.focus) == (77777, None)
