"""A solution as a list in the side panel."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from goodthirteen_gui.analysis.puzzle_book import puzzles
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.moves import Turn
from goodthirteen_gui.engine.pyramid import RelaxedPyramid
from goodthirteen_gui.models.activities.puzzle import begin_puzzle
from tests.support.player import LEFT, Key


def show(player):
    player.type("ss")
    player.wait_for(Job.SOLUTION)
    if not player.session.line_player.is_paused:
        player.type("p")
    player.session.line_player.go_to(0)
    return player.window.panel.solution_page


@pytest.mark.parametrize("size", [(640, 480), (1200, 800)])
def test_the_shortest_win_is_stepped_both_ways_with_buttons_that_stay_put(sit_down, size):
    player = sit_down(300153, RelaxedPyramid(1, face_down=True), size=size)
    page, commands = show(player), player.window.commands
    steps = page.steps.count() - 1
    assert page.claim.text() == "This is the shortest win. Moves: 42."
    assert any(page.steps.item(row).text().endswith(" times") for row in range(steps))

    def places():
        QApplication.processEvents()
        return [button.mapTo(player.window, QPoint()) for button in page.buttons.values()]

    before = places()
    for step in range(1, steps + 1):
        assert page.progress.text() == f"Step {step} of {steps}"
        QTest.mouseClick(page.buttons[commands.step], LEFT)
        assert places() == before
    assert player.view.end_panel.title.text() == "Solved with Show me"
    QTest.mouseClick(page.buttons[commands.step_back], LEFT)
    assert (page.progress.text(), player.controller.record.cursor) == (
        f"Step {steps} of {steps}",
        41,
    )
    QTest.mouseClick(page.buttons[commands.copy_solution], LEFT)
    assert QApplication.clipboard().text().splitlines()[2] == f"1. {page.steps.item(0).toolTip()}"
    player.key(Key.Key_Escape)
    assert not page.isVisible()


def test_a_line_that_the_player_has_begun_is_not_swapped(sit_down):
    player = sit_down(4, RelaxedPyramid())
    line_player, lines = player.session.line_player, []

    def step_at_once(best):
        lines.append(best.line)
        line_player.step()

    player.session.coach.solved.connect(step_at_once)
    player.type("ss")
    player.wait_for(Job.SOLUTION)
    assert [line_player.solution.line] == lines
    assert "found so far" in line_player.claim


def test_a_lost_deal_gets_the_line_with_the_most_points(sit_down):
    player = sit_down(300131, RelaxedPyramid())
    page = show(player)
    assert page.claim.text() == "No line wins from here. This line scores 535, the most there is."
    player.type("." * page.steps.count())
    assert player.controller.rules.points(player.state) == 535


def test_making_the_shown_move_by_hand_keeps_the_solution_open(player):
    player.type("ss")
    player.wait_for(Job.SOLUTION)
    line = player.session.line_player
    line.go_to(0)
    player.by_clicks(line.shown_move)
    player.wait_for()
    assert player.window.panel.solution_page.progress.text() == "Step 2 of 28"
    player.by_clicks(next(move for move in player.legal_moves() if move != line.shown_move))
    assert line.solution is None


def test_a_puzzle_can_be_left_while_its_solution_is_shown(player):
    begin_puzzle(player.session, next(iter(puzzles().values())))
    player.type("s")
    player.window.task.leave.click()
    assert (player.puzzle, player.controller.record.deal) == (None, 4)


def test_escape_closes_a_puzzles_solution_before_it_leaves_the_puzzle(player):
    begin_puzzle(player.session, next(iter(puzzles().values())))
    player.type("s")
    player.key(Key.Key_Escape)
    assert player.puzzle
    assert player.session.line_player.solution is None
    player.key(Key.Key_Escape)
    assert player.puzzle is None


def test_a_run_of_draws_is_one_change_and_each_draw_can_be_undone(sit_down):
    player = sit_down(4, RelaxedPyramid())
    changes = []
    player.controller.changed.connect(changes.append)
    player.controller.play(Turn.DRAW, times=3)
    assert [change.move for change in changes] == [Turn.DRAW]
    assert changes[0].state_before == player.controller.played_states[0]
    player.scene.settle()
    player.assert_scene_is_as_if_fresh()
    player.shortcut("Ctrl+Z")
    assert player.controller.record.played == (Turn.DRAW, Turn.DRAW)


def test_the_list_keeps_this_step_and_the_next_in_view(sit_down):
    player = sit_down(4, size=(640, 480))
    steps = show(player).steps
    for key in "." * 26 + "," * 26:
        player.type(key)
        for row in (steps.currentRow(), steps.currentRow() + 1):
            assert steps.viewport().rect().contains(steps.visualItemRect(steps.item(row)).center())
