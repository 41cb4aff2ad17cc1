"""What is a result, and what leaves it alone."""

import pytest

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.storage.statistics import statistics_of
from tests.support.player import played_greedily

WIN = played_greedily(Record.of_deal(DEFAULT_RULES, 4))
LOSS = played_greedily(Record.of_deal(DEFAULT_RULES, 1))


def figures(player):
    return statistics_of(player.store.database, DEFAULT_RULES)


@pytest.mark.parametrize("steps", [3, 99])
@pytest.mark.parametrize("studied", ["a deck", "the win"])
def test_studying_a_deal_is_neither_won_nor_lost(sit_down, studied, steps):
    player = sit_down(WIN)
    if studied == "a deck":
        player.session.open_record(Record(DEFAULT_RULES, Record.of_deal(DEFAULT_RULES, 617).deck))
    else:
        player.controller.go_back_to(0)
    player.show_me()
    for _ in range(steps):
        player.run(Command.STEP)
    player.run(Command.NEW_DEAL)
    assert (figures(player).total.games, figures(player).streak) == (1, 1)
    assert [game.result for game in player.history()] == [
        "studied" if steps == 3 else "solved",
        "won",
    ]


def test_show_me_is_no_way_out_of_a_game_that_was_begun(sit_down):
    player = sit_down(WIN)
    player.session.open_record(LOSS.unplayed)
    player.play(LOSS.moves[0])
    player.follow_show_me()
    player.run(Command.NEW_DEAL)
    assert (figures(player).total.games, figures(player).streak) == (2, 0)


@pytest.mark.parametrize("then", ["redo", "the same move", "a hint and redo", "a new deal"])
def test_looking_back_over_a_loss_changes_nothing(sit_down, stored, then):
    player = sit_down(LOSS)
    before = stored("status, help, cursor, elapsed_ms"), player.shown.ending.detail.split("\n")[-1]
    player.run(Command.UNDO)
    if then == "a hint and redo":
        player.run(Command.HINT)
        player.wait_for(Job.HINT)
    if then == "the same move":
        player.play(LOSS.moves[-1])
    else:
        player.run(Command.NEW_DEAL if then == "a new deal" else Command.REDO)
    assert stored("status, help, cursor, elapsed_ms") == before[0]
    assert then == "a new deal" or player.shown.ending.detail.endswith(before[1])


@pytest.mark.parametrize(
    ("game", "help"), [(LOSS, Help.UNDO), (WIN, Help.REPLAY)], ids=["loss", "win"]
)
def test_another_move_after_looking_back_has_all_the_help_that_was_given(sit_down, game, help):
    player = sit_down(game)
    player.controller.go_back_to(0)
    player.run(Command.HINT)
    player.wait_for(Job.HINT)
    player.play(player.legal_moves()[-1])
    assert (player.history()[0].status, player.history()[0].help) == ("playing", help | Help.HINTS)


def test_a_loss_stands_when_its_deal_is_then_studied(sit_down):
    player = sit_down(1)
    while player.controller.is_in_play:
        player.play(player.legal_moves()[-1])
    (loss,) = player.history()
    player.controller.go_back_to(0)
    player.follow_show_me()
    study, kept = player.history()
    assert (study.result, kept.result, kept.score, kept.help) == (
        "studied",
        "lost",
        loss.score,
        Help.NONE,
    )
    assert figures(player).total.games == 1


def test_an_abandoned_game_sets_no_best_score(sit_down):
    player = sit_down(WIN.unplayed.then(WIN.moves[:-1]))
    player.session.open_record(LOSS.unplayed)
    assert figures(player).best_score is None
    player.play(*LOSS.moves)
    assert figures(player).best_score == LOSS.state().score < WIN.states()[-2].score
    assert player.activity.bests.points is None


@pytest.mark.parametrize("again", [Command.NEW_DEAL, Command.RESTART])
def test_the_way_back_outlasts_any_number_of_untouched_deals(player, again):
    player.type("kaq")
    player.run(Command.NEW_DEAL, again, again)
    player.accept(Command.TAKE_BACK)
    assert (player.played, player.controller.notes.help) == ("KS AC+QC", Help.NONE)
    assert not player.can(Command.TAKE_BACK)


def test_the_way_back_goes_with_the_first_move(player):
    player.type("k")
    player.run(Command.RESTART)
    player.type("k")
    player.run(Command.UNDO)
    assert not player.can(Command.TAKE_BACK)
