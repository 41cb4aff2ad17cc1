"""The review in the window, with the real worker process behind it."""

import pytest
from goodthirteen_gui.ui.table.end_panel import ReviewCard
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from goodthirteen_gui.analysis.coach.hints import coach_line
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.pyramid import Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.table.board import ROOT
from goodthirteen_gui.ui.table.marks import Mark
from tests.support.casual_player import casual_game
from tests.support.player import LEFT, Key


@pytest.fixture
def reviewing(sit_down):
    def begin(record, size=(1200, 900)):
        player = sit_down(record, size=size)
        player.scene.settle()
        player.shortcut("R")
        player.wait_for(Job.REVIEW)
        return player

    return begin


def tags(player):
    return sorted(tag for slot in player.scene.slot_items for tag in slot.tags if tag)


def test_it_opens_on_the_biggest_mistake_and_marks_both_moves(reviewing):
    record = casual_game(DEFAULT_RULES, 4)
    player = reviewing(record)
    reviewer, card = player.session.reviewer, player.view.review_card
    errors = reviewer.review.errors
    for error in sorted(errors.values(), reverse=True)[:3]:
        number = reviewer.position + 1
        mistake, played = reviewer.review.mistakes[number], record.moves[number - 1]
        values = reviewer.review.values[number - 1]
        assert errors[number] == error
        assert card.title.text() == f"Move {number} gave away {mistake.label[1:]} points"
        assert player.marked(Mark.HINTED) == set(map(str, mistake.better.cards))
        assert player.marked(Mark.FAULTED) == set(map(str, played.cards))
        best, yours = round(values[mistake.better]), round(values[played])
        assert tags(player) == [f"Best\n{best}", f"Yours\n{yours}"]
        assert player.window.play.panel.review_page.choices.topLevelItemCount() == len(values)
        player.click_button(card.steps, "Next mistake")
    player.shortcut("Shift+N")
    assert reviewer.position + 1 == number


def test_the_score_is_split_into_figures_that_add_up(reviewing):
    record = casual_game(DEFAULT_RULES, 4)
    page = reviewing(record).window.play.panel.review_page
    *parts, total = (int(figure.text().replace("−", "-")) for _name, figure in page.split.rows)
    assert (parts[0], sum(parts), total) == (181, total, record.state().score)
    assert page.others.text().endswith("par is 260.")


def test_a_game_with_no_mistake_has_the_button_for_the_next_greyed_out(reviewing):
    record = Record.of_deal(DEFAULT_RULES, 780162731)
    player = reviewing(record.then(coach_line(DEFAULT_RULES, record.state(), Budget())[0]))
    assert not player.view.review_card.steps.buttons[1].isEnabled()


def test_a_lost_pyramid_tags_a_draw_and_lists_its_mistake_in_columns(reviewing):
    player = reviewing(casual_game(Pyramid(), 4), (640, 480))
    reviewer, moves = player.session.reviewer, player.window.play.panel.review_page.moves
    assert player.window.play.panel.isVisible()
    assert tags(player) == ["Better\nDraw", "Yours"]
    narrow = [
        row for row in range(reviewer.rowCount()) if not moves.isFirstColumnSpanned(row, ROOT)
    ]
    assert narrow == [reviewer.row]


def test_the_list_can_be_stepped_while_it_says_that_the_review_is_under_way(player):
    with player.answers_held_back():
        player.type("kaqj2r")
        player.shortcut("Left")
        assert player.window.play.panel.review_page.tally.text() == "Reviewing the game…"
    player.wait_for(Job.REVIEW)
    assert player.session.reviewer.position == 2


def test_the_list_scrubs_and_closing_changes_nothing(reviewing):
    record = casual_game(DEFAULT_RULES, 4)
    player = reviewing(record)
    page, index = player.window.play.panel.review_page, player.session.reviewer.index(3, 0)
    page.moves.scrollTo(index)
    QTest.mouseClick(page.moves.viewport(), LEFT, pos=page.moves.visualRect(index).center())
    assert player.state == record.states()[3]
    player.key(Key.Key_Down)
    assert (player.state, page.moves.currentIndex().row()) == (record.states()[4], 4)
    player.by_clicks(player.legal_moves()[0])
    assert player.view.review_card.detail.text().startswith("This is a review.")
    player.key(Key.Key_Escape)
    assert (player.controller.record, player.controller.notes.help) == (record, Help.NONE)
    assert player.view.furniture.result.isVisible()
    assert player.view.hasFocus()


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("rules", [DEFAULT_RULES, RelaxedPyramid()], ids=str)
def test_in_the_smallest_window_every_comment_fits_and_no_button_moves(reviewing, rules, language):
    player = reviewing(casual_game(rules, 4), (640, 480))
    player.session.preferences.language = language
    QApplication.processEvents()
    player.wait_for(Job.REVIEW)
    card, places = player.view.review_card, set()
    for position in range(len(player.session.reviewer.moves) + 1):
        player.session.reviewer.scrub(position)
        QApplication.processEvents()
        assert player.view.rect().contains(card.geometry())
        assert card.geometry().top() >= player.scene.layout.stage.bottom()
        assert card.detail.height() >= card.detail.heightForWidth(card.detail.width())
        assert all(each.width() >= each.sizeHint().width() for each in card.steps.buttons)
        places.add(card.steps.buttons[1].mapTo(player.window, QPoint()).toTuple())
    assert len(places) == 1


@pytest.mark.parametrize("pixels", range(14, 28))
def test_a_second_line_of_comment_takes_no_pixel_from_the_cards(qtbot, pixels):
    qtbot.addWidget(table := QWidget())
    card, heights = ReviewCard(table), set()
    card.set_text_size(pixels)
    for comment in ("One line.", "One line,\nand another."):
        card.announce("Move 1", comment, [])
        heights.add(card.fit(1000))
    assert len(heights) == 1


def test_nothing_lies_on_the_fans_of_a_won_pyramid(reviewing):
    deal = Record.of_deal(RelaxedPyramid(), 4)
    won = deal.then(solve(deal.rules, deal.state(), Budget()).line)
    player = reviewing(won)
    player.session.reviewer.scrub(len(won.moves))
    assert (
        player.view.furniture.score.isVisible(),
        player.view.furniture.draw_button.isVisible(),
    ) == (False, False)
