"""The rival, and what the history keeps of it."""

import shutil

from goodthirteen_gui.analysis.coach.rivals import rival_line
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.race import Rival
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.messages import Command
from tests.support.player import played_greedily
from tests.support.reference import ROOT
from tests.support.stored_games import sql


def game_of(rival, record):
    return record.then(rival_line(record.rules, record.state(), rival, Budget()))


def play_like(rival, player):
    for move in game_of(rival, player.controller.record).moves:
        player.play(move)
    player.wait_for(Job.RIVALS, Job.REVIEW)


def test_the_end_tells_the_race_the_cost_and_a_best_and_stores_the_rivals(sit_down, stored):
    player = sit_down(played_greedily(Record.of_deal(DEFAULT_RULES, 4)))
    player.wait_for(Job.RIVALS, Job.REVIEW)
    assert player.shown.ending.title == "You won!"
    assert "Your choices cost " in player.shown.ending.detail
    player.session.open_record(record := Record.of_deal(DEFAULT_RULES, 862))
    points = [game_of(rival, record).state().score for rival in Rival]
    play_like(Rival.COACH, player)
    assert player.shown.ending.title == "You won, with your best score yet!"
    assert player.shown.ending.detail.splitlines()[:2] == [
        f"You beat the Beginner, {points[2]} to {points[0]}. Gold medal for matching the Coach.",
        "You made no mistake.",
    ]
    assert stored("rival, beginner, regular, coach")[-1] == (1, *points)


def test_help_earns_no_medal(player):
    player.type("k")
    player.run(Command.UNDO)
    play_like(Rival.COACH, player)
    assert "You beat the Beginner" in player.shown.ending.detail
    assert "medal" not in player.shown.ending.detail


def test_the_rival_follows_the_results_and_can_be_fixed_or_turned_off(sit_down):
    player = sit_down()
    for deal in (862, 617):
        assert player.session.rivalry.rival is Rival.BEGINNER
        play_like(Rival.COACH, player)
        player.session.open_record(Record.of_deal(DEFAULT_RULES, deal))
    rivalry, preferences = player.session.rivalry, player.session.preferences
    assert rivalry.rival is Rival.REGULAR
    preferences.rival = "coach"
    assert rivalry.rival is Rival.COACH
    preferences.rival = "none"
    assert rivalry.rival is None


def test_released_games_are_judged_newest_first_and_a_stored_rival_stays(sit_down, home, qtbot):
    home.mkdir(exist_ok=True)
    path = shutil.copy(ROOT / "tests/data/format-3/history.sqlite3", home)
    sql(path, "DELETE FROM games WHERE rules != 'good-thirteen'")
    sql(path, "UPDATE games SET choices = NULL, coach = 999 WHERE coach")
    waiting = "SELECT id FROM games WHERE choices IS NULL AND status != 'playing' ORDER BY id"
    ids, left = sql(path, waiting), []
    player = sit_down(5)
    player.session.judge.judged.connect(lambda: left.append(sql(path, waiting)))
    player.session.worker.start()
    player.session.judge.begin()
    qtbot.waitUntil(lambda: [] in left, timeout=60_000)
    assert left == [ids[:count] for count in reversed(range(len(ids)))]
    assert len(ids) > 3
    assert sql(path, "SELECT max(coach) FROM games") == [(999,)]
