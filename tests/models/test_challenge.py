"""Challenging a friend, and daily deals however they are opened."""

from datetime import date, timedelta

import pytest

from goodthirteen_gui.analysis.daily import _candidate, daily_deal
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.challenge import LONGEST_WORD
from goodthirteen_gui.engine.deals import LAST_DEAL
from goodthirteen_gui.engine.games import DEFAULT_RULES, HOUSE_RULE_SETS, RULE_SETS
from goodthirteen_gui.engine.medals import Medal
from goodthirteen_gui.engine.notes import Help, Notes
from goodthirteen_gui.engine.race import Ladder, Rival
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.sharing import challenge_text
from goodthirteen_gui.engine.streak import daily_streak
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.storage.dailies import daily_standings
from goodthirteen_gui.ui.window.language import apply_language
from tests.support.past_games import add
from tests.support.player import played_greedily
from tests.support.rival_games import game_of, play_like
from tests.support.stored_games import sql

FRIEND = game_of(Rival.COACH, Record.of_deal(DEFAULT_RULES, 862))
TEXT = challenge_text(FRIEND, "")


def written_by(player):
    texts = []
    player.session.challenge_written.connect(texts.append)
    player.run(Command.CHALLENGE)
    return texts[0]


def daily(days_ago=0, rules=DEFAULT_RULES):
    day = date.today() - timedelta(days=days_ago)
    return day, Record.of_deal(rules, daily_deal(rules, day, Budget()))


@pytest.mark.parametrize("rules", [*RULE_SETS, HOUSE_RULE_SETS[-1]], ids=lambda rules: rules.key)
def test_the_friend_is_the_rival_under_any_rules_and_after_a_launch(sit_down, rules):
    game = played_greedily(Record.of_deal(rules, 4))
    sender = sit_down(game)
    text = written_by(sender)
    sender.store.clear()
    sender.session.preferences.rival = "none"
    assert sender.session.open_text(text)
    sender.leave()
    player = sit_down(None, rules)
    assert player.controller.record == game.unplayed
    assert (player.activity.contest.rival, player.activity.contest.states) == (None, game.states())
    assert player.message.startswith("Your friend ")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("rules", [DEFAULT_RULES, HOUSE_RULE_SETS[-1]], ids=str)
def test_the_text_is_short(sit_down, rules, language):
    player = sit_down(5, rules)
    record = played_greedily(Record.of_deal(rules, LAST_DEAL - 1))
    player.session.play(record.unplayed, Notes(help=Help.UNDO | Help.HINTS | Help.VERDICT))
    player.play(*record.moves)
    if rules.is_scored:
        player.wait_for(Job.REVIEW)
    apply_language(language)
    text, _brace, word = written_by(player).partition("{")
    assert word
    assert len(text) + (len(word) + 1 if rules.is_scored else LONGEST_WORD + 2) < (
        300 if rules.is_scored else 500
    )


def test_the_friend_s_moves_stay_hidden_until_the_review_shows_where_the_games_parted(player):
    player.session.open_text(TEXT)
    assert (
        player.message
        == f"Your friend scored {FRIEND.state().score}. Your turn, with the same cards."
    )
    moves = played_greedily(FRIEND.unplayed).moves
    player.play(*moves[:20])
    player.run(Command.REVIEW)
    player.wait_for(Job.REVIEW)
    assert player.session.reviewer.review.parting is None
    player.run(Command.CLOSE_REVIEW)
    player.play(*moves[20:])
    assert "Your friend took the race" in player.shown.ending.detail
    player.run(Command.REVIEW)
    player.wait_for(Job.REVIEW)
    assert "your friend chose" in player.shown.comment.title
    assert player.shown.comment.text.startswith("Your friend's was better.")
    assert [tag.split()[0] for tag in player.activity.marking.tags] == ["Friend", "Yours"]


def test_a_race_against_a_friend_earns_a_medal_but_moves_no_ladder(player, stored):
    player.session.open_text(challenge_text(played_greedily(FRIEND.unplayed), ""))
    play_like(Rival.COACH, player)
    assert "You beat your friend" in player.shown.ending.detail
    assert stored("medal") == [(Medal.GOLD,)]
    assert player.session.archive.ladder(DEFAULT_RULES) == Ladder()


def test_a_game_in_progress_goes_on_with_the_friend_as_its_rival(sit_down, stored):
    player = sit_down(FRIEND.unplayed.then(FRIEND.moves[:3]))
    player.session.switch_to(Baroness())
    player.session.open_text(TEXT)
    assert (player.controller.record.cursor, player.activity.contest.rival) == (3, None)
    assert stored("status, help, friend IS NULL") == [("playing", 0, False)]


def test_a_deal_that_was_played_already_can_be_compared_at_once(sit_down):
    player = sit_down(game := played_greedily(FRIEND.unplayed))
    player.session.open_text(TEXT)
    player.accept(Command.COMPARE)
    player.wait_for(Job.REVIEW)
    assert player.controller.record.moves == game.moves
    assert "your friend chose" in player.shown.comment.title


def test_a_damaged_word_gives_the_plain_deal_and_says_so(player):
    player.session.open_text(TEXT[:-4])
    assert (player.controller.record.deal, player.activity.contest.rival) == (862, Rival.BEGINNER)
    assert player.message.startswith("Your friend's moves were damaged")


def test_a_friend_s_daily_is_the_player_s_daily_too(player):
    day, record = daily()
    player.session.open_text(challenge_text(game_of(Rival.COACH, record), ""))
    play_like(Rival.COACH, player)
    assert daily_standings(player.store.database, DEFAULT_RULES)[day].medal is Medal.GOLD


@pytest.mark.parametrize(("days_ago", "is_daily"), [(8, False), (7, True), (-1, True), (-2, False)])
def test_a_deal_s_number_opens_the_daily_from_a_week_back_until_tomorrow(
    sit_down, days_ago, is_daily
):
    day, record = daily(days_ago)
    player = sit_down(record)
    player.wait_for(Job.CONFIRM_DAILY)
    assert player.controller.notes.daily == (day if is_daily else None)


def test_a_daily_in_progress_goes_on_when_its_number_is_pasted(sit_down):
    _day, record = daily()
    player = sit_down(record.then(game_of(Rival.COACH, record).moves[:2]))
    player.session.open_text(str(record.deal))
    assert (player.controller.record.cursor, player.controller.notes.help) == (2, Help.NONE)


def test_a_candidate_that_did_not_become_the_daily_is_an_ordinary_deal(sit_down, home):
    player = sit_down(_candidate(DEFAULT_RULES, date.today(), 49))
    player.wait_for(Job.CONFIRM_DAILY)
    assert player.controller.notes == Notes(chosen=True)
    assert sql(home / "history.sqlite3", "SELECT daily FROM games") == [(None,)]


def test_a_win_in_any_game_keeps_the_one_streak(store):
    today = date.today()
    for days_ago, rules in enumerate((DEFAULT_RULES, Baroness(), DEFAULT_RULES)):
        add(store, rules=rules, daily=str(today - timedelta(days=days_ago)))
    add(store, "lost", daily=str(today - timedelta(days=1)))
    assert daily_streak(store.daily_results(), today) == 3
