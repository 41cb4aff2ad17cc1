"""Puzzles and drills in the window."""

import subprocess
import sys
from datetime import date, timedelta

import pytest
from PySide6.QtTest import QTest

from goodthirteen_gui.analysis.goal_search import line_to_goal
from goodthirteen_gui.analysis.good_thirteen.values import move_values
from goodthirteen_gui.analysis.puzzle_book import puzzles
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES, GAMES
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.models.activities.puzzle import begin_puzzle
from goodthirteen_gui.storage.exercises import PuzzleProgress, due_drills
from goodthirteen_gui.ui.dialogs.puzzles import PuzzleDialog
from goodthirteen_gui.ui.table.layouts import pyramid
from goodthirteen_gui.ui.table.marks import Mark
from tests.support.casual_player import casual_game
from tests.support.player import LEFT, Key
from tests.support.reference import ROOT

BOOK = list(puzzles().values())


def open_page(player):
    player.shortcut("Ctrl+P")
    return next(each for each in player.window.findChildren(PuzzleDialog) if each.isVisible())


def back_at_the_table(player):
    player.window.activateWindow()
    player.qtbot.waitUntil(player.window.isActiveWindow)


def begin(player):
    QTest.keyClick(open_page(player).grid, Key.Key_Return)
    back_at_the_table(player)
    return player.puzzle


def go_wrong(player):
    record = player.controller.record
    moves = player.legal_moves()
    player.by_clicks(next(m for m in moves if line_to_goal(record.then([m]), Budget()) is None))
    player.wait_for(Job.GOAL)


def offers(player):
    panel = player.view.end_panel
    return panel.steps if panel.isVisible() else player.view.footer.offers


@pytest.mark.parametrize("game", GAMES)
def test_a_solved_puzzle_is_ticked_and_leaves_the_game_in_progress_alone(sit_down, stored, game):
    player = sit_down(4, GAMES[game](), size=(640, 480))
    player.by_clicks(first := player.legal_moves()[0])
    puzzle = begin(player)
    assert (puzzle.rules.name, puzzle.level) == (game, 1)
    assert player.window.task.title.text() == f"Level 1: {puzzle.goal.words}"
    shown = {card for _name, row in player.window.task.piles for card in row.cards}
    assert shown >= set(player.state.stock)
    for move in parse_moves(puzzle.solution):
        player.by_clicks(move)
    assert player.view.end_panel.title.text() == "Solved!"
    player.scene.settle()
    player.click_button(player.view.end_panel.steps, "Next puzzle")
    assert player.puzzle == BOOK[BOOK.index(puzzle) + 1]
    page = open_page(player)
    assert (page.count.text(), page.grid.item(0, 0).text()) == ("1 of 105 solved", "✓")
    assert page.grid.currentColumn() == 1
    page.close()
    back_at_the_table(player)
    player.key(Key.Key_Escape)
    assert player.played == str(first)
    assert stored() == [("4", "playing", str(first))]


def test_a_wrong_move_is_told_at_once_and_a_nudge_leads_back(player):
    begin(player)
    go_wrong(player)
    assert player.message == "The goal is out of reach now."
    assert [button.text() for button in offers(player).buttons] == ["Retry", "Nudge", "Solution"]
    player.click_button(offers(player), "Nudge")
    player.wait_for(Job.GOAL)
    assert (player.played, len(player.marked(Mark.HINTED))) == ("", 1)
    assert player.message.startswith("Look at ")


def test_the_solution_does_not_tick_a_puzzle_off(player):
    begin(player)
    go_wrong(player)
    player.click_button(offers(player), "Solution")
    while player.session.line_player.is_active:
        player.type(".")
    assert player.controller.status is Status.WON
    assert player.view.end_panel.title.text() == "That is the solution"
    assert player.session.archive.solved_puzzles() == set()


def test_a_puzzle_is_spoken_with_its_stock(hear, player):
    puzzle = begin(player)
    heard = hear()
    assert puzzle.goal.words in heard
    assert ", ".join(card.name for card in reversed(player.state.stock)) in heard


def test_a_puzzle_survives_a_kill_and_the_game_waits_behind_it(player, sit_down):
    player.type("k")
    player.leave()
    program = f"""
import os
from PySide6.QtWidgets import QApplication
from goodthirteen_gui.analysis.puzzle_book import puzzle_named
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.ui.window.main_window import MainWindow
app, puzzle = QApplication(), puzzle_named({BOOK[110].id!r})
window = MainWindow(None, puzzle, False)
window.session.controller.play(parse_moves(puzzle.solution)[0])
os.kill(os.getpid(), 9)
"""
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode in (9, -9)
    again = sit_down(None, None)
    assert (again.puzzle, again.played) == (
        BOOK[110],
        BOOK[110].solution.split()[0],
    )
    again.key(Key.Key_Escape)
    assert (again.controller.record.deal, again.played) == (4, "KS")


def test_a_stored_puzzle_that_is_unknown_is_named_once(sit_down, store):
    PuzzleProgress("x1", "").write(store.database)
    player = sit_down(None, None)
    assert "There is no puzzle 'x1'" in player.window.banner.label.text()
    player.leave()
    assert sit_down(None, None).window.banner.isHidden()


def test_a_mistake_becomes_a_drill_and_a_missed_one_returns_on_a_later_day(sit_down, qtbot, store):
    player = sit_down(casual_game(DEFAULT_RULES, 4))
    qtbot.waitUntil(lambda: len(player.session.archive.due_drills()) == 2, timeout=60_000)
    missed, _passed = player.session.archive.due_drills()
    QTest.mouseClick(open_page(player).drills, LEFT)
    back_at_the_table(player)
    for choose, answer, onward in ((min, "Not the best.", "Next mistake"), (max, "Right.", "End")):
        assert player.window.task.title.text() == "Find a better move"
        values = move_values(player.state)
        player.by_clicks(choose(values, key=values.get))
        player.wait_for(Job.CORRECTION)
        assert player.message.startswith(f"{answer} ")
        (button,) = offers(player).buttons
        assert button.text().startswith(onward)
        player.click_button(offers(player), button.text())
    assert player.session.archive.due_drills() == []
    assert due_drills(store.database, date.today() + timedelta(days=1)) == [missed]


def test_the_page_gives_a_puzzle_the_name_that_it_has_at_the_table(player):
    page = open_page(player)
    task = page.task.text()
    QTest.keyClick(page.grid, Key.Key_Return)
    assert f"Level 1, number 1 (puzzle {player.puzzle.id})" in task


@pytest.mark.parametrize(("name", "growth"), [("p430", 1.476), ("p223", 1.274)])
def test_a_pyramid_puzzles_cards_take_the_room_of_the_rows_that_are_gone(sit_down, name, growth):
    player, puzzle = sit_down(size=(1326, 678)), puzzles()[name]
    player.session.preferences.text_percent = 200
    begin_puzzle(player.session, puzzle)
    player.qtbot.wait(20)
    scene, score = player.scene, player.view.score
    whole = pyramid(scene.sceneRect().size(), scene.least_footer)
    assert round(scene.layout.card_width / whole.card_width, 3) == growth
    assert score.height() >= score.sizeHint().height()
    for move in parse_moves(puzzle.solution):
        scene.settle()
        assert not any(item.pose.rect.intersects(scene.layout.footer) for item in scene.cards)
        player.by_clicks(move)
    assert player.controller.status is Status.WON
    player.session.play(puzzle.record().from_deal.unplayed)
    assert scene.layout == pyramid(scene.sceneRect().size(), scene.least_footer)
