"""Drills: what passes one, and what brings it back."""

import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from goodthirteen_gui.analysis.good_thirteen.values import move_values
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.models.activities.drill import begin_next_drill
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.storage.exercises import MOST_DRILLS, due_drills
from tests.support.casual_player import casual_game
from tests.support.past_games import JUDGED, add
from tests.support.stored_games import sql

GAME = casual_game(DEFAULT_RULES, 4)


@pytest.fixture
def player(sit_down):
    """At the first of the two drills of a game."""
    player = sit_down(GAME)
    player.wait_for(Job.JUDGE_GAME)
    begin_next_drill(player.session)
    return player


def answer(player, choose):
    values = move_values(player.state)
    player.play(choose(values, key=values.get))
    player.wait_for(Job.CORRECTION)
    return player.message.split(".")[0]


def due(player, days=0):
    return due_drills(player.store.database, date.today() + timedelta(days))


def test_a_drill_waits_behind_a_review(player):
    drill = player.activity.drill
    player.choose_in_history("review")
    player.run(Command.CLOSE_REVIEW)
    assert answer(player, max) == "Right"
    assert drill not in due(player, days=1)


def test_an_answer_that_a_review_interrupted_is_still_judged(player):
    values = move_values(player.state)
    player.play(max(values, key=values.get))
    player.choose_in_history("review")
    player.run(Command.CLOSE_REVIEW)
    player.wait_for(Job.CORRECTION)
    assert player.message.startswith("Right.")


def test_a_hint_puts_a_drill_off_even_if_it_is_left_unanswered(player):
    hinted, other = due(player)
    player.run(Command.HINT)
    player.wait_for(Job.HINT)
    player.run(Command.LEAVE_PRACTICE)
    assert (due(player), due(player, days=1)) == ([other], [hinted, other])


def test_neither_a_restart_nor_the_live_verdict_puts_a_drill_off(player):
    drills = due(player)
    player.session.preferences.live_verdict = True
    player.wait_for(Job.VERDICT)
    player.run(Command.RESTART, Command.LEAVE_PRACTICE)
    assert due(player) == drills
    player.session.preferences.live_verdict = False
    begin_next_drill(player.session)
    player.run(Command.RESTART)
    assert (answer(player, max), due(player, days=1)) == ("Right", drills[1:])


def test_a_second_answer_gets_its_own_verdict_and_the_drill_still_returns(player):
    drill = player.activity.drill
    assert answer(player, min) == "Not the best"
    player.session.run(Command.UNDO)
    assert answer(player, max) == "Right"
    assert drill in due(player, days=1)


def test_an_answer_waits_for_a_locked_history(player, qtbot):
    passed, other = due(player)
    with closing(sqlite3.connect(player.store.database.path)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        assert answer(player, max) == "Right"
        player.accept(Command.NEXT_DRILL)
        assert player.activity.drill == other
    qtbot.waitUntil(lambda: passed not in due(player, days=1), timeout=20_000)


def test_one_mistake_in_two_games_of_a_deal_is_one_drill(player):
    drills = due(player)
    player.session.play(GAME.unplayed)
    player.play(*GAME.moves)
    player.wait_for(Job.JUDGE_GAME)
    assert due(player) == drills
    assert len(drills) == 2


def test_twins_that_a_released_history_holds_are_done_with_together(player):
    player.session.play(GAME.unplayed)
    player.play(*GAME.moves)
    player.wait_for(Job.JUDGE_GAME)
    sql(player.store.database.path, "INSERT INTO drills SELECT 2, move, due FROM drills")
    begin_next_drill(player.session)
    assert (len(due(player)), answer(player, max), len(due(player))) == (4, "Right", 2)


def test_playing_on_through_a_drill_rehearses_the_game_that_can_be_returned_to(sit_down):
    player = sit_down(GAME.unplayed.then(GAME.moves[:14]))
    player.run(Command.NEW_DEAL)
    player.wait_for(Job.JUDGE_GAME)
    begin_next_drill(player.session)
    while player.controller.is_in_play:
        player.play(player.legal_moves()[0])
    player.run(Command.LEAVE_PRACTICE, Command.TAKE_BACK)
    assert player.controller.notes.help is Help.REPLAY


def test_only_the_first_of_very_many_drills_are_read(store):
    game = add(store, **JUDGED)
    for move in range(1, 2 * MOST_DRILLS):
        sql(store.database.path, "INSERT INTO drills (game, move) VALUES (?, ?)", game, move)
    first = [(game, move) for move in range(1, MOST_DRILLS + 1)]
    assert due_drills(store.database, date.today()) == first
