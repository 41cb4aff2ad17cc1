"""What all the pages have in common: the tabs, and the game that waits behind them."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QPushButton, QWidget

from goodthirteen_gui.analysis.puzzle_book import puzzles
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.models.activities.puzzle import begin_puzzle
from goodthirteen_gui.ui.dialogs.chooser import GameChooser
from tests.support.past_games import add
from tests.support.player import Key
from tests.support.widgets import PAGES


def test_each_tab_opens_its_page_and_the_tabs_stay_where_they_are(player):
    toolbar = player.window.toolbar
    play, *others = toolbar.tabs.buttons
    place = play.mapTo(player.window, QPoint())
    for tab, name in zip(others, ("Daily deals", "Puzzles", "Progress"), strict=True):
        player.click_on(tab)
        QApplication.processEvents()
        assert player.window.pages.currentWidget().accessibleName() == name
        assert [each for each in toolbar.tabs.buttons if each.isChecked()] == [tab]
        assert player.window.windowTitle() == f"Good Thirteen – {tab.text()}"
        assert not any(part.isVisible() for part in (*toolbar.buttons, toolbar.clock, player.view))
        assert play.mapTo(player.window, QPoint()) == place
    player.click_on(play)
    assert all(part.isVisible() for part in (*toolbar.buttons, toolbar.clock))
    assert player.view.hasFocus()


def test_a_page_stops_the_clock_and_no_key_reaches_the_game(player, stored):
    player.type("kq")
    clock, record = player.session.clock, player.controller.record
    assert clock.is_running
    for name in PAGES:
        player.open_page(name)
        for keys in ("A", "K", "H", "S", "R", "F", "Ctrl+Z", "Ctrl+R", "Ctrl+N", "Ctrl+L"):
            player.shortcut(keys)
        assert not clock.is_running
        assert not player.window.pages.shows_game
    assert stored("moves, elapsed_ms") == [("KS", clock.elapsed_ms)]
    assert (player.controller.record, player.controller.notes.help) == (record, Help.NONE)
    player.key(Key.Key_Escape)
    assert clock.is_running
    player.type("a")  # The Queen is still picked.
    assert player.played == "KS AC+QC"


@pytest.mark.parametrize("waiting", ["puzzle", "review"])
def test_escape_leaves_the_page_and_only_then_what_waits_behind_it(player, waiting):
    if waiting == "puzzle":
        begin_puzzle(player.session, puzzles()["p223"])
    else:
        player.type("kr")
    activity = player.activity
    player.open_page("daily")
    player.key(Key.Key_Escape)
    assert (player.view.isVisible(), player.activity) == (True, activity)
    player.key(Key.Key_Escape)
    assert player.activity is player.session.game


def test_a_solution_does_not_play_on_behind_a_page(player):
    player.type("ss")
    player.open_page("puzzles")
    player.wait_for(Job.SOLUTION)
    assert player.session.line_player.solution
    assert player.session.line_player.is_paused


def test_whatever_begins_a_game_returns_to_it(player):
    player.open_page("daily")
    player.window.commands.tutorial.trigger()
    assert player.view.hasFocus()
    player.key(Key.Key_Escape)
    player.open_page("statistics")
    player.shortcut("Ctrl+G")
    player.window.findChild(GameChooser).tiles["good-thirteen"].play.click()
    assert player.view.isVisible()


def test_an_open_page_follows_the_language(player):
    player.open_page("history")
    player.session.preferences.language = "de"
    page = player.window.pages.currentWidget()
    assert page.history.isVisible()
    assert page.tabs.tabText(1) == "Verlauf"


def test_tab_reaches_named_controls_and_the_page_is_announced(player, store, hear):
    add(store)
    for name in PAGES:
        page = player.open_page(name)
        assert page.accessibleName() in hear()
        stops = []
        while (focus := QApplication.focusWidget()) not in stops:
            stops.append(focus)
            player.key(Key.Key_Tab)
        assert player.window.toolbar.tabs.daily in stops
        assert 3 <= sum(map(page.isAncestorOf, stops)) <= 10
        for stop in stops:
            spoken = QAccessible.queryAccessibleInterface(stop).text(QAccessible.Text.Name)
            assert any(map(str.isalpha, spoken)), stop


@pytest.mark.parametrize(("size", "percent"), [((640, 480), 100), ((1326, 678), 200)])
def test_in_german_nothing_is_cut_off_or_beside_a_small_window(sit_down, store, size, percent):
    add(store, accuracy=80, medal=1)
    player = sit_down(size=size)
    player.session.preferences.language = "de"
    player.session.preferences.text_percent = percent
    for name in PAGES:
        page = player.open_page(name)
        QApplication.processEvents()
        assert page.sheet.width() <= page.viewport().width(), name
        for part in page.findChildren(QWidget):
            if part.isVisible() and isinstance(part, QLabel | QPushButton | QComboBox):
                assert part.height() >= part.minimumSizeHint().height(), name


def test_a_large_window_has_larger_text(player):
    page = player.open_page("daily")
    usual = page.tiles["baroness"].title.fontInfo().pixelSize()
    player.window.resize(3840, 2160)
    QApplication.processEvents()
    assert page.tiles["baroness"].title.fontInfo().pixelSize() > 2 * usual
