"""Relaxed Pyramid's house rules in the window."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.moves import parse_move
from goodthirteen_gui.engine.pyramid import UNLIMITED, Pyramid, RelaxedPyramid
from goodthirteen_gui.ui.dialogs.chooser import GameChooser
from goodthirteen_gui.ui.help.dialog import HelpDialog
from tests.support.player import Key, Player

ALL_THREE = RelaxedPyramid(UNLIMITED, cover_pairs=True, face_down=True)


def tile_of(player, game):
    player.shortcut("Ctrl+G")
    return player.window.findChild(GameChooser).tiles[game]


def test_the_chooser_names_presets_and_keeps_the_options_one_step_in(player):
    tile = tile_of(player, "relaxed-pyramid")

    def shown():
        return [name for name, control in tile.options.items() if control.isVisible()]

    assert (tile.presets.currentText(), shown()) == ("3 passes", [])
    assert "Microsoft" in tile.summary.text()
    QTest.keyClick(tile.presets, Key.Key_Down)
    assert tile.rules == RelaxedPyramid(UNLIMITED, cover_pairs=True)
    QTest.keyClick(tile.presets, Key.Key_Down)
    assert (tile.rules, shown()) == (RelaxedPyramid(UNLIMITED, face_down=True), ["passes"])
    QTest.keyClick(tile.presets, Key.Key_Down)
    QTest.keyClick(tile.options["cover_pairs"], Key.Key_Down)
    assert "can be won" in tile.odds.text()
    QTest.keyClick(tile.options["cover_pairs"], Key.Key_Return)
    assert player.controller.rules == ALL_THREE


def test_enter_on_an_option_opens_that_game(player):
    control = tile_of(player, "pyramid").options["passes"]
    QTest.keyClick(control, Key.Key_Down)
    QTest.keyClick(control, Key.Key_Return)
    assert player.controller.rules == Pyramid(3)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "method", [Player.by_clicks, Player.by_dragging, Player.by_arrows, Player.by_typing]
)
def test_a_cover_pair_is_taken_by_every_method(sit_down, method, order):
    player = sit_down(4, ALL_THREE)
    player.type("aq")
    player.scene.settle()
    # Only its top shows.
    covered = player.scene.slot_rects()[player.slot_of("6D")]
    place_of = player.at
    player.at = lambda place: (
        covered.topLeft() * 0.8 + covered.bottomRight() * 0.2 if place == 16 else place_of(place)
    )
    method(player, parse_move("6D+7S"), order)
    assert player.played == "AS+QH 6D+7S"


def test_a_whole_game_is_spoken_raced_reviewed_stored_and_explained(sit_down, hear, stored):
    player = sit_down(300042, ALL_THREE)
    player.type("w")
    assert "Stock: 24 cards." in (heard := hear())
    assert player.state.stock[-1].name not in heard
    for move in solve(ALL_THREE, player.state, Budget()).line:
        player.controller.play(move)
    player.wait_for(Job.RIVAL, Job.REVIEW)
    assert "medal" in player.felt.result.ending.detail
    assert "You made no mistake." in player.felt.result.ending.detail
    assert stored("rules, status") == [(ALL_THREE.key, "won")]
    player.window.commands.how_to_play.trigger()
    text = player.window.findChild(HelpDialog).page.toPlainText()
    assert all(part in text for part in ("with that cover", "face down", "as often as you like"))
    box = player.open_page("statistics").overview.game
    assert [box.itemData(row) for row in range(box.count())] == [ALL_THREE]


def test_the_chooser_leaves_no_control_behind(player):
    player.shortcut("Ctrl+G")
    assert not [each for each in QApplication.topLevelWidgets() if isinstance(each, QComboBox)]
