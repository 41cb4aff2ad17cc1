"""The coach, with the real worker process behind it."""

import pytest

from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import verdict
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.moves import cards_of
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.pyramid import Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.models.wording import verdict_text
from tests.support.player import played_greedily


def thrown_away_game(rules):
    """A winnable deal, played greedily to a loss."""
    for deal in range(1, 100):
        record = played_greedily(Record.of_deal(rules, deal))
        is_winnable = verdict(rules, record.states()[0], Budget()) is Verdict.WINNABLE
        if is_winnable and record.status() is Status.LOST:
            return record
    raise AssertionError


@pytest.mark.parametrize("rules", [DEFAULT_RULES, Baroness(), RelaxedPyramid()], ids=str)
def test_following_the_marked_hints_wins_and_the_result_names_them(sit_down, rules):
    player = sit_down(4, rules)
    while player.controller.status is Status.PLAYING:
        player.run(Command.HINT)
        player.wait_for(Job.HINT)
        marked = player.hinted_slots
        move = next(move for move in player.legal_moves() if set(player.slots_of(move)) == marked)
        assert player.hinted >= set(map(str, cards_of(move)))
        player.play(move)
        assert player.hinted == set()
    assert player.shown.ending.title == "You won!"
    assert player.shown.ending.detail.splitlines()[-1].endswith("with hints")


def test_a_late_hint_is_dropped_and_is_not_counted_as_help(player):
    player.wait_for(Job.ODDS, Job.RIVAL)
    player.run(Command.HINT)
    player.type("k")
    player.wait_for(Job.HINT, Job.ODDS)
    assert (player.hinted, player.controller.notes.help) == (set(), Help.NONE)


def test_the_live_verdict_is_opt_in_and_leads_back_to_the_last_winnable_position(sit_down):
    record = thrown_away_game(Pyramid())
    player = sit_down(Record(record.rules, record.deck))
    coach = player.session.coach
    assert not player.session.worker.is_busy_with(Job.VERDICT)
    player.session.preferences.live_verdict = True
    assert verdict_text(record.rules, coach) == "Checking…"
    player.wait_for(Job.VERDICT)
    assert verdict_text(record.rules, coach) == "Still winnable."
    for move in record.moves[:-1]:
        player.play(move)
    player.wait_for(Job.VERDICT)
    assert player.message == "No longer winnable."
    player.accept(Command.GO_BACK)
    index, states = player.controller.history.index(), record.states()
    verdicts = [verdict(record.rules, state, Budget()) for state in states[index : index + 2]]
    assert verdicts == [Verdict.WINNABLE, Verdict.UNWINNABLE]


def test_a_verdict_never_outlives_its_rules(sit_down):
    player = sit_down(3, Pyramid(3))
    player.wait_for(Job.RIVAL)
    player.session.preferences.live_verdict = True
    player.session.play(Record.of_deal(Pyramid(1), 1))
    player.wait_for(Job.VERDICT)
    assert player.shown.standing == "This deal cannot be won."


def test_the_live_verdict_leaves_a_game_alone_that_no_move_can_lose(sit_down):
    player = sit_down(1)
    player.session.preferences.live_verdict = True
    player.play(player.legal_moves()[0])
    assert not player.session.worker.is_busy_with(Job.VERDICT)
    assert (player.message, player.controller.notes.help) == ("", Help.NONE)


def test_a_review_in_mid_game_counts_as_help(player):
    player.type("k")
    player.run(Command.REVIEW, Command.CLOSE_REVIEW)
    assert (player.played, player.controller.notes.help) == ("KS", Help.REVIEW)


def test_show_me_on_an_unwinnable_deal_offers_a_next_step(sit_down):
    player = sit_down(1, Baroness())
    player.show_me()
    player.run(Command.PAUSE)
    player.wait_for(Job.VERDICT)
    player.run(Command.STOP)
    assert player.shown.offers == (Command.NEW_DEAL,)
    assert Help.VERDICT not in player.controller.notes.help


def test_a_hint_on_an_unwinnable_deal_gives_a_move_and_no_verdict(sit_down):
    player = sit_down(1, Baroness())
    player.run(Command.HINT)
    player.wait_for(Job.HINT, Job.VERDICT)
    assert player.hinted_slots
    assert (player.session.coach.outlook, player.shown.offers) == (None, ())
