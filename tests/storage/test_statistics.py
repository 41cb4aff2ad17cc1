from contextlib import closing
from random import Random

import pytest

from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.medals import Medal
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.statistics import Tally, statistics_of
from goodthirteen_gui.storage.store import Store
from tests.support.past_games import add, add_garbled


@pytest.fixture
def store():
    with closing(Database(0.01)) as database:
        yield Store(database)


def figures(store, rules=DEFAULT_RULES, **options):
    return statistics_of(store.database, rules, **options)


def test_only_ended_games_with_a_move_count(store):
    add(store, "lost", move_count=0)
    add(store, "playing", verdict="winnable", par=200)
    assert figures(store).total == Tally()
    for status in ("won", "lost", "abandoned"):
        add(store, status)
    total = figures(store).total
    assert (total.games, total.wins, total.abandoned) == (3, 1, 1)


def test_figures_are_kept_by_game_and_options(store):
    add(store, "won", Pyramid(1))
    add(store, "lost", Pyramid(3))
    totals = [figures(store, Pyramid(passes)).total for passes in (1, 2, 3)]
    assert [(total.games, total.wins) for total in totals] == [(1, 1), (0, 0), (1, 0)]


def test_abandoning_ends_a_streak_and_a_game_in_progress_does_not(store):
    for status in ("won", "won", "won", "abandoned", "won", "playing", "won"):
        add(store, status)
    assert (figures(store).streak, figures(store).longest_streak) == (2, 3)


@pytest.mark.parametrize("kind", list(Help))
def test_results_with_help_are_marked_and_can_be_left_out(store, kind):
    add(store, "won", help=kind.value)
    add(store, "lost")
    total, unaided = figures(store).total, figures(store, unaided=True).total
    is_own = kind not in (Help.SOLUTION, Help.IMPORTED)
    assert (total.games, total.wins, total.helped) == (2, is_own, 1)
    assert (unaided.games, unaided.wins, unaided.helped) == (1, 0, 0)


def test_a_win_by_show_me_is_no_win_and_no_record_of_the_player(store):
    add(store, "won", elapsed_ms=90_000, score=150, par=200)
    add(store, "won", elapsed_ms=20_000, score=200, par=200, help=Help.SOLUTION.value)
    result = figures(store)
    total = result.total
    assert (total.games, total.wins, total.shown) == (2, 1, 1)
    assert (result.fastest_ms, result.best_score, result.streak) == (90_000, 150, 0)


def test_times_are_of_wins(store):
    add(store, "won", elapsed_ms=60_000, score=150)
    add(store, "won", elapsed_ms=90_000, score=170)
    add(store, "won", elapsed_ms=0)
    add(store, "lost", elapsed_ms=1000, score=10)
    result = figures(store)
    assert (result.fastest_ms, result.best_score) == (60_000, 170)


def test_accuracy_and_mistakes_are_of_the_player_s_own_moves(store):
    add(store, "won", accuracy=96, mistakes=1, medal=2)
    add(store, "won", accuracy=100, mistakes=0, medal=3)
    add(store, "lost", mistakes=5)
    add(store, "abandoned", mistakes=1)
    add(store, "won", accuracy=50, mistakes=9, help=Help.SOLUTION.value)
    add(store, "won")
    total = figures(store).total
    assert (total.accuracy, total.rated, total.mistakes, total.judged) == (196, 2, 6, 3)
    assert total.medals == {Medal.GOLD: 1, Medal.SILVER: 1, Medal.BRONZE: 0}


@pytest.mark.parametrize("count", [1, 9, 10, 23, 131])
def test_stretches_cover_every_game_once_and_in_order(store, count):
    results = Random(count).choices(["won", "lost", "abandoned"], k=count)
    for status in results:
        add(store, status)
    stretches = [stretch.tally for stretch in figures(store).stretches]
    sizes = [tally.games for tally in stretches]
    assert sum(sizes) == count
    assert max(sizes) - min(sizes) <= 1
    for tally in stretches:
        assert tally.wins == results[: tally.games].count("won")
        del results[: tally.games]


def test_garbled_rows_leave_the_figures_possible(store):
    add_garbled(store)
    result = figures(store)
    total = result.total
    assert 0 < total.wins <= total.games
    assert (total.accuracy, total.mistakes) == (80 * total.rated, 2 * total.judged)
    assert 0 < total.bronze <= total.games
    assert result.fastest_ms == 5000


@pytest.mark.parametrize("kind", list(Help))
def test_only_a_game_with_no_help_sets_a_record(store, kind):
    add(store, "won", elapsed_ms=90_000, score=150)
    add(store, "won", elapsed_ms=20_000, score=200, help=kind.value)
    assert (figures(store).fastest_ms, figures(store).best_score) == (90_000, 150)
