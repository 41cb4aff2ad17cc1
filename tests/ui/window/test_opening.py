"""The picture that a window shows while the rest of the program loads."""

import shutil
import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from goodthirteen_gui.analysis.puzzle_book import puzzle_named
from goodthirteen_gui.engine.cards import Rank
from goodthirteen_gui.engine.games import DEFAULT_RULES, GAMES
from goodthirteen_gui.ui.sitting import open_frame
from goodthirteen_gui.ui.window.main_window import MainWindow
from goodthirteen_gui.ui.window.opening import Opening
from tests.support.command import output, run
from tests.support.player import Player
from tests.support.reference import ROOT
from tests.support.stored_games import sql


def position():
    return Opening(MainWindow(), DEFAULT_RULES, resumes=True).position


def on_screen(window):
    return QGuiApplication.primaryScreen().grabWindow(window.winId()).toImage()


def middle(image, rect):
    """Of a card's top edge, which shows whatever covers the rest."""
    return image.copy(rect.adjusted(8, 8, -8, -0.8 * rect.height()).toRect())


@pytest.mark.parametrize("game", GAMES)
def test_the_cards_lie_where_the_table_then_has_them(sit_down, qtbot, game):
    player = sit_down(6, GAMES[game](), size=(780, 620))
    player.controller.play(player.controller.legal_moves[0])
    state = player.state
    player.leave()

    window = MainWindow()
    opening = Opening(window, GAMES[game](), resumes=True)
    opening.appear()
    first = on_screen(window)
    frame = open_frame(None, None, False, window)
    frame.appear(opening.position)
    assert frame.view.table.is_settled
    player = Player(qtbot, frame, None)
    assert player.state == state
    then, corner = window.grab().toImage(), frame.view.mapTo(window, QPoint())
    rects = [
        item.pose.rect.translated(corner)
        for item in player.scene.cards
        if item.isVisible() and item.pose.face and not (item.marks or item.pose.angle)
        if Rank.ACE < item.card.rank < Rank.JACK
    ]
    then = then.convertToFormat(first.format())
    assert len(rects) >= 2
    assert all(middle(first, rect) == middle(then, rect) for rect in rects)
    player.leave()


def test_a_game_that_another_window_plays_is_not_shown(player):
    player.type("k")
    state = player.state
    assert position() is None
    player.leave()
    assert position()[1] == state


def test_a_move_that_was_undone_is_not_shown(player):
    start = player.state
    player.type("k")
    player.controller.undo()
    player.leave()
    assert position()[1] == start


def test_the_game_behind_an_open_puzzle_is_not_shown(player):
    player.type("k")
    player.session.puzzles.begin(puzzle_named("g9"))
    player.leave()
    assert position() is None


@pytest.mark.parametrize("damage", ["deck = 'KS'", "deck = 5", "moves = 'QC'", "cursor = 'x'"])
def test_a_damaged_game_is_left_to_the_store(player, home, damage):
    player.type("k")
    player.leave()
    sql(home / "history.sqlite3", f"UPDATE games SET {damage}")
    assert position() is None


@pytest.mark.parametrize("kind", ["none", "damaged", "older"])
def test_a_history_that_cannot_be_read_as_it_is_stays_untouched(home, kind):
    home.mkdir(exist_ok=True)
    if kind == "damaged":
        (home / "history.sqlite3").write_bytes(b"not a database" * 100)
    elif kind == "older":
        shutil.copy(ROOT / "tests/data/format-2/history.sqlite3", home)
    before = {path: path.read_bytes() for path in home.glob("history*")}
    assert position() is None
    assert {path: path.read_bytes() for path in home.glob("history*")} == before


@pytest.mark.parametrize("size", ["wide", "@Size(-1 -1)", "@Size(9000 9000)"])
def test_a_room_that_was_edited_by_hand_still_gives_a_table(home, qtbot, size):
    home.mkdir(exist_ok=True)
    (home / "settings.ini").write_text(f"[room]\nframe={size}\nfooter={size}\n")
    window = MainWindow()
    qtbot.addWidget(window)
    Opening(window, DEFAULT_RULES, resumes=True).appear()
    felt = on_screen(window).pixelColor(2, window.height() - 2)
    assert felt.green() > 1.2 * max(felt.red(), felt.blue())


def test_the_first_picture_loads_no_scene_and_no_solver():
    code = "import sys, goodthirteen_gui.ui.app; print(*sys.modules)"
    late = "ui.table.scene", "ui.actions", "models.session", "storage.store", "analysis.search"
    loaded = output(run(sys.executable, "-c", code)).split()
    assert [name for name in late if f"goodthirteen_gui.{name}" in loaded] == []
