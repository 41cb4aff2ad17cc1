"""Puzzles and drills in the window."""

from datetime import date, timedelta

import pytest
from PySide6.QtTest import QTest

from goodthirteen_gui.analysis.good_thirteen.values import move_values
from goodthirteen_gui.analysis.puzzle_book import puzzles, puzzles_by_theme
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES, GAMES
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.models.activities.puzzle import begin_puzzle
from goodthirteen_gui.storage.exercises import PuzzleProgress, due_drills
from goodthirteen_gui.ui.dialogs.puzzles import PuzzleDialog
from goodthirteen_gui.ui.table.layouts import pyramid
from tests.support.casual_player import casual_game
from tests.support.player import LEFT, Key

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


def offers(player):
    panel = player.felt.result
    return panel.steps if panel.isVisible() else player.felt.footer.offers


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_is_shown_solved_by_clicks_and_ticked_on_the_page(sit_down, game):
    player = sit_down(4, GAMES[game](), size=(640, 480))
    puzzle = begin(player)
    rows = list(puzzles_by_theme(game).values())
    assert puzzle == rows[0][0]
    assert player.felt.task.title.text() == f"{puzzle.theme.words.title}, 1"
    assert player.felt.task.text.text().startswith(puzzle.goal.words)
    shown = {card for _name, row in player.felt.task.piles for card in row.cards}
    assert shown >= set(player.state.stock) or player.controller.rules.is_stock_open
    for move in parse_moves(puzzle.solution):
        player.by_clicks(move)
    assert player.felt.result.title.text() == "Solved!"
    player.scene.settle()
    player.click_button(player.felt.result.steps, "Next puzzle")
    assert player.puzzle == BOOK[BOOK.index(puzzle) + 1]
    page = open_page(player)
    assert page.count.text() == f"1 of {sum(map(len, rows))} solved"
    assert page.grid.item(0, 0).text() == "✓"
    assert page.grid.currentColumn() == 1


def test_a_puzzle_is_spoken_with_its_stock(hear, player):
    begin_puzzle(player.session, puzzle := puzzles()["p223"])
    heard = hear()
    assert puzzle.goal.words in heard
    assert ", ".join(card.name for card in reversed(player.state.stock)) in heard


def test_a_mistake_becomes_a_drill_and_a_missed_one_returns_on_a_later_day(sit_down, qtbot, store):
    player = sit_down(casual_game(DEFAULT_RULES, 4))
    qtbot.waitUntil(lambda: len(player.session.archive.due_drills()) == 2, timeout=60_000)
    missed, _passed = player.session.archive.due_drills()
    QTest.mouseClick(open_page(player).drills, LEFT)
    back_at_the_table(player)
    for choose, answer, onward in ((min, "Not the best.", "Next mistake"), (max, "Right.", "End")):
        assert player.felt.task.title.text() == "Find a better move"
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
    assert task.startswith(f"Keep the chain, 1 (level 1, puzzle {player.puzzle.id}): Reach ")
    assert player.felt.task.title.text() == "Keep the chain, 1"


def test_the_page_has_a_row_for_each_theme_and_the_keys_reach_only_puzzles(sit_down):
    player, rows = sit_down(4, GAMES["pyramid"](), size=(640, 480)), puzzles_by_theme("pyramid")
    grid = open_page(player).grid
    assert [grid.verticalHeaderItem(row).text() for row in range(grid.rowCount())] == [
        f"{theme.words.title}\n{theme.words.motto}" for theme in rows
    ]
    for row in rows.values():
        for _press in range(grid.columnCount()):
            QTest.keyClick(grid, Key.Key_Right)
        assert grid.currentItem().text() == str(len(row))
        assert grid.viewport().rect().contains(grid.visualItemRect(grid.currentItem()).center())
        QTest.keyClick(grid, Key.Key_Home)
        QTest.keyClick(grid, Key.Key_Down)


def test_a_solved_puzzle_that_has_left_the_page_is_still_counted_there(player, store):
    PuzzleProgress("g1128", None, is_solved=True).write(store.database)
    page, offered = open_page(player), sum(map(len, puzzles_by_theme("good-thirteen").values()))
    assert page.count.text() == f"1 of {offered + 1} solved"
    assert page.retired.isVisible()
    assert "1 solved puzzle that this page no longer offers" in page.accessibleDescription()


@pytest.mark.parametrize(("name", "growth"), [("p430", 1.476), ("p223", 1.274)])
def test_a_pyramid_puzzles_cards_take_the_room_of_the_rows_that_are_gone(sit_down, name, growth):
    player, puzzle = sit_down(size=(1326, 678)), puzzles()[name]
    player.session.preferences.text_percent = 200
    begin_puzzle(player.session, puzzle)
    player.qtbot.wait(20)
    scene, score = player.scene, player.felt.score
    whole = pyramid(scene.sceneRect().size(), scene.room)
    assert round(scene.layout.card_width / whole.card_width, 3) == growth
    assert score.height() >= score.sizeHint().height()
    for move in parse_moves(puzzle.solution):
        scene.settle()
        assert not any(item.pose.rect.intersects(scene.layout.footer) for item in scene.cards)
        player.by_clicks(move)
    assert player.controller.status is Status.WON
    player.session.play(puzzle.record().from_deal.unplayed)
    assert scene.layout == pyramid(scene.sceneRect().size(), scene.room)
