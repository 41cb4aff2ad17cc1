"""What was seen of a deal counts against a game on it, wherever it was seen."""

import shutil
from datetime import date

import pytest

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.moves import Turn
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.ownership import Seen
from goodthirteen_gui.engine.pyramid import Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.storage.seen import stored_sightings
from tests.support.player import played_greedily
from tests.support.reference import DATA
from tests.support.stored_games import sql

DEAL = Record.of_deal(DEFAULT_RULES, 4)
WIN = played_greedily(DEAL)


def open_daily(player):
    player.session.open_daily(DEFAULT_RULES.name, date(2026, 12, 25))
    player.wait_for(Job.DAILY_DEAL)


def play_ahead_in_a_retry(player):
    player.run(Command.REVIEW, Command.RETRY)
    player.play_out()
    player.run(Command.LEAVE_PRACTICE)


def look_at_a_review(player):
    player.run(Command.REVIEW, Command.CLOSE_REVIEW)


def take_a_hint(player):
    player.run(Command.HINT)
    player.wait_for(Job.HINT)


@pytest.mark.parametrize(
    ("rehearse", "help"),
    [
        (play_ahead_in_a_retry, Help.REPLAY),
        (look_at_a_review, Help.REVIEW),
        (take_a_hint, Help.HINTS),
        (lambda player: None, Help.NONE),
    ],
)
def test_an_untouched_daily_that_is_put_away_keeps_what_was_seen(player, rehearse, help):
    open_daily(player)
    rehearse(player)
    player.run(Command.NEW_DEAL)
    open_daily(player)
    player.play_out()
    assert player.history()[0].help is help


@pytest.mark.parametrize(("copied", "help"), [(9, Help.REPLAY), (2, Help.NONE)])
def test_a_copy_in_another_window_counts_once_it_has_gone_further(sit_down, copied, help):
    player, other = sit_down(DEAL.then(WIN.moves[:5])), sit_down(5)
    assert other.session.open_text("[good-thirteen #4]")
    other.play(*WIN.moves[:copied])
    player.play_out()
    assert (player.controller.notes.help, other.controller.notes.help) == (help, Help.REPLAY)


def test_a_copy_that_saw_more_cards_in_fewer_moves_counts_too(sit_down):
    player = sit_down(4)
    player.type("kkk")
    other = sit_down(4)
    other.type("aqj2")
    player.play_out()
    assert player.controller.notes.help is Help.REPLAY


def test_a_copy_counts_even_when_every_card_had_been_seen(sit_down):
    through_the_stock = Record.of_deal(Pyramid(), 4).then([Turn.DRAW] * 24 + [Turn.RECYCLE])
    player = sit_down(through_the_stock)
    sit_down(through_the_stock).type("ddd")
    player.type("d")
    assert player.controller.notes.help is Help.REPLAY


def test_a_games_own_undone_moves_are_no_replay(player):
    player.type("kkk")
    player.run(Command.UNDO, Command.UNDO)
    player.type("j2")
    player.play_out()
    assert player.controller.notes.help is Help.UNDO


def test_stepping_back_in_a_solution_is_no_replay(player):
    player.show_me()
    player.run(*[Command.STEP] * 3, *[Command.STEP_BACK] * 3, Command.STOP)
    player.play(player.legal_moves()[-1])
    player.play_out()
    assert player.controller.notes.help is Help.SOLUTION


def test_a_solution_outlives_a_cleared_history(player):
    player.follow_show_me()
    player.run(Command.NEW_DEAL)
    player.store.clear()
    assert player.history() == []
    player.session.open_record(DEAL)
    assert player.play_out() == "Solved with Show me"


def test_someone_elses_lost_game_shows_its_cards(player):
    lost = played_greedily(Record.of_deal(DEFAULT_RULES, 1))
    player.session.open_record(lost)
    player.session.open_record(lost.unplayed)
    assert player.controller.notes.help is Help.REPLAY


@pytest.mark.parametrize(
    ("rules", "help"),
    [(Pyramid(3), Help.REPLAY), (RelaxedPyramid(), Help.REPLAY), (DEFAULT_RULES, Help.NONE)],
)
def test_it_counts_in_any_game_that_lays_the_cards_out_alike(sit_down, rules, help):
    player = sit_down(4, Pyramid(1))
    player.type("d")
    player.session.open_record(Record.of_deal(rules, 4))
    assert player.controller.notes.help is help


def test_it_is_remembered_while_the_history_cannot_be_written(sit_down, home):
    home.write_text("a file in the folder's place")
    player = sit_down(4)
    play_ahead_in_a_retry(player)
    player.run(Command.NEW_DEAL)
    player.session.open_record(DEAL)
    assert player.controller.notes.help is Help.REPLAY


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_older_history_passes_on_what_its_games_and_notes_showed(home, store, version):
    home.mkdir()
    path = shutil.copyfile(DATA / f"format-{version}/history.sqlite3", store.database.path)
    ((first,), (second,)) = sql(path, "SELECT min(id) FROM games GROUP BY deck LIMIT 2")
    sql(path, "DELETE FROM games WHERE id NOT IN (?, ?)", first, second)
    sql(path, "UPDATE games SET help = 7 WHERE id = ?", first)
    note = "help = 64, move_count = 0, cursor = 0, moves = '', status = 'playing'"
    sql(path, f"UPDATE games SET {note} WHERE id = ?", second)
    played, noted = store.load(first).record, store.load(second).record
    assert stored_sightings(store.database, played) == [Seen(0, len(played.moves), Help.SOLUTION)]
    assert stored_sightings(store.database, noted) == [Seen(0, 0, Help.IMPORTED)]


@pytest.mark.parametrize("column", ["cards", "moves", "help"])
def test_a_garbled_record_stops_no_game(player, column):
    player.type("k")
    sql(player.store.database.path, f"UPDATE seen SET {column} = 'x'")
    assert (player.play_out(), player.news) == ("You won!", [])
