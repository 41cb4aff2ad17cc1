"""Puzzles and drills in the window."""

from datetime import date, timedelta

import pytest

from goodthirteen_gui.analysis.good_thirteen.values import move_values
from goodthirteen_gui.analysis.puzzle_book import puzzles, puzzles_by_theme
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES, GAMES
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.models.activities.puzzle import begin_puzzle
from goodthirteen_gui.storage.exercises import due_drills
from goodthirteen_gui.ui.table.layouts import pyramid
from tests.support.casual_player import casual_game
from tests.support.player import Key

BOOK = list(puzzles().values())


def begin(player):
    player.shortcut("Ctrl+P")
    player.key(Key.Key_Return)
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
    player.settle()
    player.click_button(player.felt.result.steps, "Next puzzle")
    assert player.puzzle == BOOK[BOOK.index(puzzle) + 1]
    page = player.open_page("puzzles")
    assert page.count.text() == f"1 of {sum(map(len, rows))} solved"
    first, second, *_later = page.rows[0].buttons
    assert first.accessibleName() == f"{puzzle.title}. Solved!"
    assert (second.accessibleName(), second.is_next) == (player.puzzle.title, True)


def test_a_puzzle_is_spoken_with_its_stock(hear, player):
    begin_puzzle(player.session, puzzle := puzzles()["p223"])
    heard = hear()
    assert puzzle.goal.words in heard
    assert ", ".join(card.name for card in reversed(player.state.stock)) in heard


def test_a_mistake_becomes_a_drill_and_a_missed_one_returns_on_a_later_day(sit_down, qtbot, store):
    player = sit_down(casual_game(DEFAULT_RULES, 4))
    qtbot.waitUntil(lambda: len(player.session.archive.due_drills()) == 2, timeout=60_000)
    missed, _passed = player.session.archive.due_drills()
    drills = player.open_page("puzzles").drills
    assert drills.title.text() == "2 are waiting"
    player.click_on(drills.button)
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


@pytest.mark.parametrize(("name", "growth"), [("p430", 1.5), ("p223", 1.28)])
def test_a_pyramid_puzzles_cards_take_the_room_of_the_rows_that_are_gone(sit_down, name, growth):
    player, puzzle = sit_down(size=(1600, 600)), puzzles()[name]
    begin_puzzle(player.session, puzzle)
    player.qtbot.wait(20)
    scene, score = player.scene, player.felt.score
    whole = pyramid(scene.layout.grid.size, scene.room)
    assert scene.layout.card_width / whole.card_width == pytest.approx(growth, abs=0.01)
    assert score.height() >= score.sizeHint().height()
    for move in parse_moves(puzzle.solution):
        scene.settle()
        assert not any(item.pose.rect.intersects(scene.layout.grid.footer) for item in scene.cards)
        player.by_clicks(move)
    assert player.controller.status is Status.WON
    player.session.play(puzzle.record().from_deal.unplayed)
    assert scene.layout == pyramid(scene.layout.grid.size, scene.room)


def test_a_puzzle_for_points_shows_the_score_even_where_it_is_hidden(player):
    player.session.preferences.show_score = False
    assert not player.felt.score.isVisible()
    begin_puzzle(player.session, puzzles()["g9"])
    assert player.felt.score.isVisible()
