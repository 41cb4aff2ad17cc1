"""The review, with the real worker process behind it."""

import pytest

from goodthirteen_gui.analysis.coach.hints import coach_line
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import verdict
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.moves import Turn
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.messages import Command
from tests.support.casual_player import casual_game


@pytest.fixture
def reviewing(sit_down):
    def begin(record):
        player = sit_down(record)
        player.run(Command.REVIEW)
        player.wait_for(Job.REVIEW)
        return player

    return begin


def test_a_game_with_no_mistake_is_told_so(reviewing):
    record = Record.of_deal(DEFAULT_RULES, 780162731)
    player = reviewing(record.then(coach_line(DEFAULT_RULES, record.state(), Budget())[0]))
    assert player.shown.comment.title == "No mistakes"
    assert not player.can(Command.NEXT_MISTAKE)
    player.run(Command.CLOSE_REVIEW)
    assert "You made no mistake." in player.shown.ending.detail


def test_a_lost_pyramid_opens_at_its_mistake_marks_it_and_retries(reviewing):
    record = casual_game(Pyramid(), 4)
    player = reviewing(record)
    reviewer = player.session.reviewer
    assert reviewer.position == reviewer.review.losing_move - 1 == 18
    bars = player.shown.findings.bars
    assert [bar.is_mistake for bar in bars] == [move == 18 for move in range(len(record.moves))]
    assert [bar.height for bar in bars] == sorted(bar.height for bar in bars)
    player.accept(Command.RETRY)
    player.play(Turn.DRAW)
    assert verdict(record.rules, player.state, Budget()) is Verdict.WINNABLE
    assert player.controller.notes.help is Help.REPLAY


def test_a_review_that_arrives_late_leaves_the_player_where_they_went(sit_down):
    player = sit_down(casual_game(DEFAULT_RULES, 4).unplayed)
    player.type("kaqj2")
    player.run(Command.REVIEW)
    player.session.reviewer.scrub(2)
    player.wait_for(Job.REVIEW)
    assert player.session.reviewer.stops[0] != 3
    assert player.session.reviewer.position == 2
