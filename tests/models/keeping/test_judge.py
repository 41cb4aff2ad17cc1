"""Stored games are judged in the background."""

import shutil

import pytest

from tests.support.reference import DATA
from tests.support.stored_games import sql

WAITING = "SELECT id FROM games WHERE mistakes IS NULL AND status != 'playing' ORDER BY id"


@pytest.fixture
def path(home):
    """The Good Thirteen games of the history that release a89a770 wrote."""
    home.mkdir(exist_ok=True)
    path = shutil.copy(DATA / "released/a89a770/history.sqlite3", home)
    sql(path, "DELETE FROM games WHERE rules != 'good-thirteen'")
    return path


def judge_all(player, path):
    """Return the games that were still waiting, at first and after each judgement."""
    left = [sql(path, WAITING)]
    player.session.judge.judged.connect(lambda: left.append(sql(path, WAITING)))
    player.session.worker.start()
    player.session.judge.begin()
    player.qtbot.waitUntil(lambda: [] in left, timeout=60_000)
    return left


def test_released_games_are_judged_again_newest_first(sit_down, path):
    ids, *left = judge_all(sit_down(5), path)
    assert len(ids) > 3
    assert left == [ids[:count] for count in reversed(range(len(ids)))]


def test_no_medal_of_a_win_is_lowered_and_no_drill_comes_back(sit_down, path):
    sql(path, "UPDATE games SET coach = 0")
    sql(path, "DELETE FROM drills")
    judge_all(sit_down(5), path)
    wins = sql(path, "SELECT medal, accuracy FROM games WHERE status = 'won' AND help = 0")
    assert {medal for medal, _accuracy in wins} == {3}
    assert min(accuracy for _medal, accuracy in wins) < 75
    assert sql(path, "SELECT medal FROM games WHERE status = 'lost'") == [(None,)]
    assert sql(path, "SELECT * FROM drills") == []
