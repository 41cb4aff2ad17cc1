from dataclasses import replace
from datetime import date

import pytest

from goodthirteen_gui.engine.games import DEFAULT_RULES, RULE_SETS
from goodthirteen_gui.engine.notes import Help, Notes
from goodthirteen_gui.engine.pyramid import Pyramid, RelaxedPyramid
from goodthirteen_gui.storage.entry import Entry
from goodthirteen_gui.storage.errors import StorageError
from tests.support.stored_games import deals_in, entry, played, sql

WON, LOST, TO_THE_END = 4, 1, 99


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.key)
@pytest.mark.parametrize("deal", [None, 10**20 - 1])
def test_a_game_comes_back_whole(store, open_store, rules, deal):
    record = replace(played(10**20 - 1, 6, rules), deal=deal, cursor=1)
    notes = Notes(True, Help.UNDO | Help.HINTS, date(2026, 2, 28), chosen=True)
    game = Entry(record, record.state(), notes, elapsed_ms=1234)
    store.save(game)
    assert vars(open_store().load(game.id)) == vars(game)


def test_a_game_keeps_one_row(store, path):
    game = entry(WON, 0)
    for moves in (0, 1, TO_THE_END):
        game.record = played(WON, moves)
        game.state = game.record.state()
        store.save(game)
    assert sql(path, "SELECT status, cleared FROM games") == [("won", 52)]


def test_a_game_given_up_before_a_move_leaves_no_row(store, path):
    game = entry(moves=0)
    store.save(game)
    game.is_given_up = True
    store.save(game)
    with pytest.raises(StorageError, match="no longer in the history"):
        store.load(game.id)


def test_a_game_is_taken_up_only_when_its_window_has_gone(store, open_store):
    store.save(entry(4))
    second, third = open_store("two"), open_store("three")
    assert second.take_up(DEFAULT_RULES, {"one", "two"}) is None
    assert second.take_up(Pyramid(), {"two"}) is None
    assert second.take_up(DEFAULT_RULES, {"two"}).record == played(4)
    assert third.take_up(DEFAULT_RULES, {"two", "three"}) is None


def test_two_windows_on_one_game_never_overwrite_each_other(store, open_store, path):
    mine, other = entry(elapsed_ms=1), open_store("two")
    store.save(mine)
    theirs = other.take_up(DEFAULT_RULES, set())
    mine.elapsed_ms, theirs.elapsed_ms = 10, 20
    for _ in range(2):
        other.save(theirs)
        store.save(mine)
    assert sql(path, "SELECT window, elapsed_ms FROM games ORDER BY id") == [
        ("two", 20),
        ("one", 10),
    ]


@pytest.mark.parametrize(
    "change",
    [
        "deck = 'KS'",
        "deck = lower(deck)",
        "deck = replace(deck, 'KS', 'KH')",
        "deck = x'00ff'",
        "moves = 'KS KS KS'",
        "moves = CAST(x'4bff' AS TEXT)",
        "moves = x'4b53'",
        "cursor = 99",
        "cursor = -1",
        "cursor = 1.5",
        "deal = 'four'",
        "daily = 'today'",
        "help = 4096",
        "help = 'x'",
        "elapsed_ms = 9e999",
        "started = 'noon'",
    ],
)
def test_a_garbled_row_is_reported_once_and_kept_and_hides_no_other(store, path, change):
    store.save(entry(4))
    store.save(entry(5))
    sql(path, f"UPDATE games SET {change} WHERE id = 2")
    with pytest.raises(StorageError, match="Game 2 of the history is damaged"):
        store.take_up(DEFAULT_RULES, set())
    assert store.take_up(DEFAULT_RULES, set()).id == 1
    assert store.next_unrated().id == 1
    assert store.daily_results(DEFAULT_RULES) == {}
    assert sql(path, "SELECT count(*) FROM games") == [(2,)]


def test_a_clock_below_nought_reads_as_nought(store, path):
    store.save(entry())
    sql(path, "UPDATE games SET elapsed_ms = -5")
    assert store.load(1).elapsed_ms == 0


@pytest.mark.parametrize("rules", ["", "chess"])
def test_a_row_of_no_known_game(store, path, rules):
    store.save(entry())
    sql(path, "UPDATE games SET rules = ?", rules)
    assert not store.earlier_games(played())
    with pytest.raises(StorageError, match="damaged"):
        store.load(1)


def test_a_deal_counts_as_played_under_any_options_of_its_game(store):
    store.save(entry(4, 1, Pyramid(1)))
    store.save(entry(5, 0, Pyramid(1)))
    assert store.earlier_games(played(4, 0, Pyramid(3)))
    assert not store.earlier_games(played(4, 0, RelaxedPyramid(1)))
    assert not store.earlier_games(played(5, 0, Pyramid(1)))


def test_a_rating_reaches_its_own_game_and_outlasts_later_moves(store, path):
    game = entry(4)
    store.save(game)
    store.rate(entry(5, id=game.id), "unwinnable", 1)
    store.rate(store.next_unrated(), "winnable", 260)
    store.save(game)
    assert store.next_unrated() is None
    assert sql(path, "SELECT verdict, par FROM games") == [("winnable", 260)]


def test_a_day_is_won_by_any_of_its_games(store):
    for day, moves in [(1, TO_THE_END), (1, 2), (2, 2), (3, 0)]:
        store.save(entry(WON, moves, notes=Notes(daily=date(2026, 1, day))))
    assert store.daily_results(DEFAULT_RULES) == {date(2026, 1, 1): True, date(2026, 1, 2): False}
    assert store.daily_results(Pyramid()) == {}


def test_clearing_keeps_games_in_progress_and_every_backup(store, path):
    for game in entry(WON, TO_THE_END), entry(LOST, TO_THE_END), entry(5, is_given_up=True):
        store.save(game)
    store.save(entry(6, 1))
    first, second = store.clear(), store.clear()
    assert deals_in(first) == [WON, LOST, 5, 6]
    assert deals_in(second) == deals_in(path) == [6]


def test_clearing_spares_a_game_that_ends_after_the_backup(store, open_store, path, monkeypatch):
    back_up = store.database.back_up

    def back_up_then_win(label):
        backup = back_up(label)
        open_store("two").save(entry(WON, TO_THE_END))
        return backup

    monkeypatch.setattr(store.database, "back_up", back_up_then_win)
    assert deals_in(store.clear()) == []
    assert deals_in(path) == [WON]
