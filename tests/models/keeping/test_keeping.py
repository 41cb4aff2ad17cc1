"""Nothing is lost: resuming, several sessions, and a history that is out of reach."""

import pytest

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.activities.review import ReviewActivity
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.models.table.activity import Activity
from tests.support.player import played_greedily

WIN = played_greedily(Record.of_deal(DEFAULT_RULES, 4))


def test_each_move_is_committed_as_it_is_made(player, stored):
    player.type("k")
    assert stored() == [("4", "playing", "KS")]
    player.type("aq")
    assert stored() == [("4", "playing", "KS AC+QC")]


def test_a_relaunch_brings_back_the_game_its_clock_and_its_undo_and_redo(sit_down):
    first = sit_down(4, Pyramid(3))
    first.type("ddd")
    first.run(Command.UNDO)
    first.session.clock.reset(61_000)
    record = first.controller.record
    first.leave()
    second = sit_down(None, None)
    assert (second.controller.record, second.controller.notes.help) == (record, Help.UNDO)
    assert 61_000 <= second.session.clock.elapsed_ms < 120_000
    second.run(Command.REDO)
    assert second.played == "draw draw draw"


def test_an_untouched_deal_comes_back_but_is_never_counted(sit_down, stored):
    sit_down(7).leave()
    player = sit_down(None)
    assert player.controller.record.deal == 7
    player.run(Command.NEW_DEAL)
    assert stored() == []


def test_switching_games_gives_nothing_up(sit_down, stored):
    player = sit_down()
    player.type("k")
    player.session.switch_to(Pyramid())
    player.type("d")
    pyramid = player.controller.record
    player.session.switch_to(DEFAULT_RULES)
    assert player.played == "KS"
    player.leave()
    assert sit_down(None, Pyramid()).controller.record == pyramid
    assert stored("status") == [("playing",)] * 2


def test_a_new_deal_gives_up_the_old_game_and_a_deal_seen_before_is_marked(player, stored):
    player.type("k")
    player.run(Command.NEW_DEAL)
    player.session.play(Record.of_deal(DEFAULT_RULES, 4))
    player.type("aq")
    assert stored("status, help") == [("abandoned", 0), ("playing", Help.REPLAY.value)]


@pytest.mark.parametrize(
    "afterwards",
    ["", "undo", "undo redo", "undo undo finish", "new_deal", "review"],
)
def test_one_win_is_stored_whatever_follows(sit_down, stored, afterwards):
    player = sit_down(WIN)
    player.run(*map(Command, afterwards.split()))
    player.leave()
    assert sit_down(None).controller.record.deal != 4
    assert stored("status, help, cursor") == [("won", 0, 28)]


def test_another_line_after_a_win_is_a_replay_and_the_win_stands(sit_down, stored):
    player = sit_down(WIN)
    player.controller.go_back_to(0)
    player.type("aq")
    assert stored("status, help") == [("won", 0), ("playing", Help.REPLAY.value)]


def test_a_win_with_a_hint_is_a_win_with_its_verdict_and_par(player, stored):
    player.session.judge.begin()
    player.run(Command.HINT)
    player.wait_for(Job.HINT)
    for move in WIN.moves:
        player.play(move)
    player.wait_for(Job.RATE_DEAL)
    assert stored("status, help, verdict, par") == [("won", Help.HINTS.value, "winnable", 260)]


def test_reviewing_another_game_leaves_the_one_in_progress_alone(player, stored):
    player.type("k")
    player.session.review(Activity(played_greedily(Record.of_deal(Pyramid(), 1))))
    player.run(Command.UNDO)
    player.session.run(Command.RESTART)
    assert stored("moves, help, status") == [("KS", 0, "playing")]
    player.run(Command.CLOSE_REVIEW)
    assert (player.controller.rules, player.played) == (DEFAULT_RULES, "KS")


def test_two_sessions_never_share_a_game(sit_down, stored):
    first = sit_down()
    first.type("k")
    second = sit_down(None)
    assert second.controller.record.deal != 4
    second.session.play(Record.of_deal(DEFAULT_RULES, 862))  # A random one may jam at once.
    second.play(second.legal_moves()[0])
    first.play(first.legal_moves()[0])
    assert stored("moves, status") == [(first.played, "playing"), (second.played, "playing")]


def test_a_damaged_history_is_set_aside_and_the_player_told(sit_down, home, stored):
    home.mkdir()
    (home / "history.sqlite3").write_bytes(b"not a database" * 100)
    player = sit_down(None)
    (kept,) = home.glob("history-damaged-*.sqlite3")
    assert kept.read_bytes() == b"not a database" * 100
    assert str(kept) in player.news[-1]
    player.play(player.legal_moves()[0])
    assert len(stored()) == 1


def test_play_goes_on_when_the_folder_cannot_be_made(sit_down, home):
    home.write_text("a file in the folder's place")
    player = sit_down()
    assert str(home) in player.news[-1]
    player.type("k")
    player.session.switch_to(Pyramid())
    player.session.switch_to(DEFAULT_RULES)
    assert player.played == "KS"


def test_a_game_of_the_history_can_be_reviewed_and_played_again(sit_down, stored):
    player = sit_down(WIN)
    player.run(Command.NEW_DEAL)
    player.choose_in_history("review")
    assert (isinstance(player.activity, ReviewActivity), player.activity.record.moves) == (
        True,
        WIN.moves,
    )
    player.choose_in_history("replay")
    player.play(WIN.moves[0])
    assert stored("deal, status, help") == [("4", "won", 0), ("4", "playing", Help.REPLAY.value)]
    player.session.switch_to(Pyramid())
    player.choose_in_history("review")
    assert stored("help")[-1] == ((Help.REPLAY | Help.REVIEW).value,)


@pytest.mark.parametrize("slip", [Command.NEW_DEAL, Command.RESTART])
def test_a_game_given_up_by_a_slip_can_be_returned_to(player, stored, slip):
    player.type("kaq")
    player.run(slip)
    assert stored("status") == [("abandoned",)]
    player.accept(Command.TAKE_BACK)
    assert player.played == "KS AC+QC"
    assert stored("deal, status, help") == [("4", "playing", 0)]
