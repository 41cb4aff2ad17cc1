"""Dialogs on the smallest screen, in the largest text, and on the largest screen."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QPlainTextEdit,
    QPushButton,
    QTabBar,
)

from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.ui.dialogs.chooser import GameChooser
from goodthirteen_gui.ui.window.faults import FaultReporter

DIALOGS = ("choose_game", "deal_by_number", "enter_deck", "preferences", "how_to_play", "about")
TITLE_BAR = QSize(0, 40)


def opened(player, name):
    getattr(player.window.commands, name).trigger()
    QApplication.processEvents()
    return next(each for each in player.window.findChildren(QDialog) if each.isVisible())


def assert_is_whole(dialog):
    """Its buttons are in view, no label lacks a line, and no control lies on another."""
    QApplication.processEvents()
    kinds = (QAbstractButton, QComboBox, QLabel, QPlainTextEdit)
    parts = [each for kind in kinds for each in dialog.findChildren(kind) if each.isVisible()]
    areas = {part: QRect(part.mapTo(dialog, QPoint()), part.size()) for part in parts}
    for part in parts:
        if isinstance(part, QPushButton):
            assert dialog.rect().contains(areas[part]), part.text()
            assert part.width() >= part.sizeHint().width(), part.text()
        elif isinstance(part, QLabel) and part.text():
            assert part.height() >= part.heightForWidth(part.width()), part.text()
            assert part.wordWrap() or part.width() >= part.sizeHint().width(), part.text()
    siblings = (pair for pair in combinations(parts, 2) if pair[0].parent() is pair[1].parent())
    assert not [(one, other) for one, other in siblings if areas[one].intersects(areas[other])]


@pytest.mark.parametrize(("screen", "text_percent"), [((640, 480), 100), ((1366, 768), 200)])
def test_every_dialog_fits_the_screen_in_german(sit_down, use_screen, screen, text_percent):
    room, preferences = use_screen(*screen) - TITLE_BAR, Preferences()
    preferences.language, preferences.text_percent = "de", text_percent
    player = sit_down(4, Pyramid(), size=screen)
    for name in DIALOGS:
        dialog = opened(player, name)
        assert_is_whole(dialog)
        for tabs in dialog.findChildren(QTabBar):
            for page in range(1, tabs.count()):
                tabs.setCurrentIndex(page)
                assert_is_whole(dialog)
        assert dialog.size().boundedTo(room) == dialog.size(), name
        dialog.close()
    dialog = opened(player, "open")
    assert dialog.size().boundedTo(room) == dialog.size()
    dialog.close()


def test_the_chooser_has_room_for_every_house_rule_in_german(sit_down, use_screen):
    player = sit_down(size=use_screen(640, 480).toTuple())
    player.session.preferences.language = "de"
    dialog = opened(player, "choose_game")
    presets = dialog.tiles["relaxed-pyramid"].presets
    presets.setCurrentIndex(presets.count() - 1)
    QApplication.processEvents()
    assert_is_whole(dialog)


def test_a_fault_with_a_long_message_fits_the_smallest_screen(qtbot, capsys):
    faults = FaultReporter()
    faults.report(ValueError, ValueError("Far too many words. " * 200), None)
    qtbot.waitUntil(lambda: faults.box is not None)
    qtbot.addWidget(faults.box)
    assert_is_whole(faults.box)
    assert faults.box.size().boundedTo(QSize(640, 480) - TITLE_BAR) == faults.box.size()


def test_on_an_unscaled_4k_screen_all_is_twice_as_large(sit_down, use_screen):
    def measures(*screen):
        use_screen(*screen)
        player = sit_down(size=None)
        window, dialog = player.window, opened(player, "choose_game")
        assert_is_whole(dialog)
        texts = [part.fontInfo().pixelSize() for part in (window.menuBar(), window.toolbar, dialog)]
        sizes = [*texts, window.width(), dialog.width()]
        player.leave()
        preferences = Preferences()
        preferences.file.remove("geometry")
        return sizes

    doubled = [2 * size for size in measures(1920, 1080)]
    assert measures(3840, 2160) == pytest.approx(doubled, rel=0.05)


def test_the_chooser_counts_passes_in_one_way(player):
    player.shortcut("Ctrl+G")
    tiles = player.window.findChild(GameChooser).tiles
    assert tiles["relaxed-pyramid"].presets.currentText() == "3 passes"
    assert tiles["pyramid"].options["passes"].itemText(2) == "3 passes"
