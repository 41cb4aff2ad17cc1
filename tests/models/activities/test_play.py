"""A game that counts: restarting it, its ending, and sharing it."""

import pytest

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.pyramid import Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.messages import Command
from tests.support.player import played_greedily


def test_restart_deals_the_same_cards(player):
    start = player.state
    player.type("kaq")
    player.run(Command.RESTART)
    assert player.state == start
    assert not player.can(Command.UNDO)
    assert not player.can(Command.REDO)


def test_a_game_ends_once_no_removal_can_be_reached(sit_down, stored):
    record = played_greedily(Record.of_deal(RelaxedPyramid(), 953217335))
    assert record.rules.legal_moves(record.state())
    player = sit_down(record)
    assert player.shown.ending.title == "No removals left"
    assert stored("status") == [("lost",)]


def test_another_lap_is_not_advised_once_no_removal_can_be_reached(sit_down):
    def greedy_until_hopeless(deal):
        record = Record.of_deal(RelaxedPyramid(), deal)
        state, moves = record.state(), []
        while (legal := record.rules.legal_moves(state)) and not record.rules.is_hopeless(state):
            moves.append(legal[0])
            state = record.rules.apply(state, legal[0])
        return record.then(moves) if legal else None

    player = sit_down(next(filter(None, map(greedy_until_hopeless, range(1, 50)))))
    ending = player.shown.ending
    assert "You have seen every card, and no removal can be reached." in ending.detail
    assert player.shown.offers[:2] == (Command.NEW_DEAL, Command.REVIEW)
    player.run(Command.UNDO)
    assert player.shown.ending is None


def test_the_notice_about_a_typed_deck_goes_with_that_deck(sit_down):
    player = sit_down(Record(DEFAULT_RULES, deck_for(4)))
    player.run(Command.CHALLENGE)
    assert "typed-in deck" in player.message
    player.session.switch_to(Pyramid())
    assert "typed-in deck" not in " ".join([player.message, *player.news])


def test_a_daily_deal_won_by_show_me_is_only_a_try(sit_down):
    player = sit_down(None, daily=True)
    player.wait_for(Job.DAILY_DEAL)
    player.show_me()
    player.run(*[Command.STEP] * 28)
    assert player.shown.ending.title == "Solved with Show me"
    assert list(player.store.daily_results(DEFAULT_RULES).values()) == [False]


@pytest.mark.parametrize("text", ["Deal 617", "ms617", "goodthirteen --deal 617"])
def test_a_pasted_deal_opens(player, text):
    assert player.session.open_text(text)
    assert player.controller.record.deal == 617
