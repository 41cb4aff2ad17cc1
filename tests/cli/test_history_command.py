import csv
import json
import os
import shutil
from contextlib import closing

import pytest

from goodthirteen_gui.engine.deals import LAST_DEAL, deck_for, parse_deal_number
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.store import Store
from tests.support.command import goodthirteen, output, run
from tests.support.past_games import add, add_garbled
from tests.support.reference import DATA
from tests.support.stored_games import script, sql


@pytest.fixture
def store():
    with closing(Database(0.01)) as database:
        yield Store(database)


def test_reading_no_history_creates_nothing(printed, home):
    assert printed("history") == ["No games have been played yet."]
    assert printed("history", "--json") == []
    assert len(printed("history", "--csv")) == 1
    assert not home.exists()


def test_json_is_newest_first_without_undone_moves_or_spoilers(printed, store):
    add(store, "abandoned", Pyramid(2), deal=None, help=3)
    add(store, "playing", move_count=0)
    add(store, "playing", moves="KS KD KH", move_count=3, cursor=2, verdict="winnable", par=260)
    newer, older = map(json.loads, printed("history", "--json"))
    assert (newer["game"], newer["deal"], newer["status"]) == ("good-thirteen", "4", "playing")
    assert newer["deck"] == list(map(str, deck_for(4)))
    assert (newer["moves"], newer["verdict"], newer["par"]) == (["KS", "KD"], None, None)
    assert (older["deal"], older["status"]) == (None, "abandoned")
    assert (older["options"], older["help"]) == ({"passes": 2}, ["undo", "hints"])


def test_accuracy_and_medal_are_null_until_the_game_is_judged(printed, store):
    add(store, accuracy=96, medal=2)
    add(store)
    games = map(json.loads, printed("history", "--json"))
    assert [(game["accuracy"], game["medal"]) for game in games] == [(None, None), (96, "silver")]


def test_the_table_is_for_people(printed, store):
    add(store, score=200, par=260, cleared=52, help=1, medal=2)
    _heading, line = printed("history")
    assert line.split()[2:] == [
        "Good",
        "Thirteen",
        "4",
        "Won",
        "Silver",
        "52",
        "200",
        "260",
        "undo",
    ]


def test_csv_cells_are_neither_run_nor_rounded(printed, store):
    add(store, deal=str(LAST_DEAL), deck="\t=1+1", moves="@SUM(A1)")
    (row,) = csv.DictReader(printed("history", "--csv"))
    assert (row["deck"], row["moves"], row["deal"]) == ("'=1+1", "'@SUM(A1)", f"#{LAST_DEAL}")
    assert parse_deal_number(row["deal"]) == LAST_DEAL


@pytest.mark.parametrize("form", [[], ["--json"], ["--csv"]])
def test_garbled_rows_do_not_stop_the_list(printed, store, form):
    add(store, deal="123456789")
    add_garbled(store)
    assert "123456789" in printed("history", *form)[-1]


def test_an_unusable_history_gives_one_message(store):
    with store.database.use() as db:
        db.execute("PRAGMA user_version = 99")
    result = goodthirteen("history", "--csv")
    assert (result.returncode, result.stdout) == (2, "")
    (message,) = result.stderr.splitlines()
    assert "newer Good Thirteen" in message


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(("version", "games"), [(1, 36), (2, 37)])
@pytest.mark.parametrize("hindrance", ["pass", "give_up_root()", "limit_files_to(0)"])
def test_each_released_format_is_listed_and_only_read(public_folder, version, games, hindrance):
    shutil.copy(DATA / f"format-{version}/history.sqlite3", public_folder)
    before = files_in(public_folder)
    public_folder.chmod(0o555)
    code = f"""
        from goodthirteen_gui.cli.commands import run_command
        from goodthirteen_gui.storage import listing, read_only
        import locale, shutil
        {hindrance}
        run_command("history", ["--json"])
    """
    listed = output(run(*script(code), GOODTHIRTEEN_HOME=str(public_folder)))
    assert len(listed.splitlines()) == games
    assert files_in(public_folder) == before


@pytest.mark.parametrize("parts", [("", "-wal", "-shm"), ("", "-wal")])
def test_games_that_are_still_in_the_log_are_listed(store, home, tmp_path, parts):
    add(store, deal="123456789")
    assert "123456789" in output(goodthirteen("history"))
    # Signs with a meaning in a URI. Windows allows no "?" in a name.
    (moved := tmp_path / ("moved #%41" if os.name == "nt" else "moved #?%41")).mkdir()
    # By another process, since closing a file drops this one's locks on it.
    copy = "import shutil; [shutil.copy(file, sys.argv[1]) for file in sys.argv[2:]]"
    output(run(*script(copy), moved, *(home / f"history.sqlite3{part}" for part in parts)))
    before = files_in(moved)
    assert "123456789" in output(goodthirteen("history", GOODTHIRTEEN_HOME=str(moved)))
    assert files_in(moved) == before


@pytest.mark.parametrize("is_database", [True, False])
def test_a_foreign_or_damaged_file_is_named_and_left_where_it_is(home, is_database):
    home.mkdir()
    if is_database:
        sql(home / "history.sqlite3", "CREATE TABLE games (title)")
    else:
        (home / "history.sqlite3").write_text("not a database" * 100)
    before, result = files_in(home), goodthirteen("history")
    assert (result.returncode, result.stdout, files_in(home)) == (2, "", before)
    assert "history.sqlite3 is damaged, or is not a history" in result.stderr
