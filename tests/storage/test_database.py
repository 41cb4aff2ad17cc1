import os
import sqlite3
import subprocess
from contextlib import ExitStack, closing

import pytest

from goodthirteen_gui.storage import schema
from goodthirteen_gui.storage.errors import StorageError
from tests.support.command import environment, output, run
from tests.support.reference import ROOT
from tests.support.stored_games import deals_in, entry, script, sql

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")
NEXT_FORMAT = len(schema.MIGRATIONS) + 1


@pytest.fixture
def history(store, path):
    """A closed history that holds deal 4."""
    store.save(entry(4))
    store.database.close()
    return path


def beside(path, label):
    return sorted(path.parent.glob(f"history-{label}-*.sqlite3"))


def test_a_missing_folder_is_made(tmp_path, monkeypatch, open_store):
    folder = tmp_path / "a b" / "♠#%20"
    monkeypatch.setenv("GOODTHIRTEEN_HOME", str(folder))
    store = open_store()
    store.save(entry())
    assert deals_in(store.database.path) == [4]


def test_a_file_in_the_folders_place_is_left_alone(home, store):
    home.write_text("mine")
    with pytest.raises(StorageError, match="cannot be used"):
        store.save(entry())
    assert home.read_text() == "mine"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 100,
        lambda data: data[:5000],
        lambda data: data[:100] + bytes(len(data) - 100),
        lambda data: data.replace(b"CREATE TABLE games", b"CREATE \xff\xfeBLE games"),
        lambda data: data[:60] + b"\xff" * 4 + data[64:],
    ],
    ids=["text", "truncated", "zeroed", "schema", "version"],
)
def test_each_damaged_file_is_set_aside_under_a_name_of_its_own(store, history, damage):
    damaged = damage(history.read_bytes())
    for _ in range(2):
        history.write_bytes(damaged)
        with pytest.raises(StorageError, match=r"kept as .*history-damaged"):
            store.save(entry(5))
    assert [kept.read_bytes() for kept in beside(history, "damaged")] == [damaged] * 2
    store.save(entry(5))
    assert deals_in(history) == [5]


def test_another_programs_database_is_set_aside_unchanged(home, store, path):
    home.mkdir()
    sql(path, "CREATE TABLE games (title)")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="kept as"):
        store.save(entry())
    assert [kept.read_bytes() for kept in beside(path, "damaged")] == [before]


@posix
def test_damage_in_use_is_set_aside_once_and_both_windows_go_on(store, open_store, history):
    other, mine, theirs = open_store("two"), entry(5), entry(6)
    store.save(mine)
    other.save(theirs)
    sql(history, "PRAGMA wal_checkpoint(TRUNCATE)")
    # From another process, since closing a file drops this one's locks on it.
    spoil = "file = open(sys.argv[1], 'r+b'); file.seek(4096); file.write(b'x' * 4096)"
    output(run(*script(spoil), history))
    with pytest.raises(StorageError, match="kept as"):
        store.save(mine)
    store.save(mine)
    other.save(theirs)
    assert deals_in(history) == [5, 6]
    assert len(beside(history, "damaged")) == 1


@posix
def test_a_history_deleted_in_use_begins_again(store, path):
    game = entry()
    store.save(game)
    for file in list(path.parent.iterdir()):
        file.unlink()
    store.save(game)
    assert deals_in(path) == [4]


def test_a_newer_history_is_left_as_it_is(store, history):
    sql(history, f"PRAGMA user_version = {NEXT_FORMAT}")
    before = history.read_bytes()
    with pytest.raises(StorageError, match="newer Good Thirteen"):
        store.save(entry(5))
    assert history.read_bytes() == before
    assert list(history.parent.iterdir()) == [history]


def test_a_history_that_a_newer_window_migrates_is_written_no_more(store, path):
    store.save(entry(4))
    sql(path, f"PRAGMA user_version = {NEXT_FORMAT}")
    with pytest.raises(StorageError, match="newer Good Thirteen"):
        store.save(entry(5))
    assert deals_in(path) == [4]


def test_a_locked_history_is_written_once_it_is_free(store, history):
    game = entry(5)
    with closing(sqlite3.connect(history)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StorageError, match="locked by another program"):
            store.save(game)
    store.save(game)
    assert deals_in(history) == [4, 5]


@pytest.mark.parametrize("protected", [".", "history.sqlite3"])
def test_a_read_only_history_is_written_once_it_is_writable(public_folder, protected):
    code = """
        give_up_root()
        store = Store(Database())
        store.save(entry(4))
        store.database.close()
        protected = store.database.path.parent / sys.argv[1]
        protected.chmod(0o555)
        attempt(store.save, entry(5))
        protected.chmod(0o755)
        attempt(store.save, entry(6))
    """
    home = public_folder / "home"
    refused, done = output(run(*script(code), protected, GOODTHIRTEEN_HOME=str(home))).splitlines()
    assert "read-only" in refused
    assert done == "done"
    assert deals_in(home / "history.sqlite3") == [4, 6]


@pytest.mark.parametrize("home_name", [".", "missing"])
def test_a_first_launch_in_a_read_only_folder(public_folder, home_name):
    public_folder.chmod(0o555)
    code = "give_up_root(); attempt(Store(Database()).save, entry())"
    result = run(*script(code), GOODTHIRTEEN_HOME=str(public_folder / home_name))
    assert "read-only" in output(result)


def test_a_full_disk_loses_nothing(store, path):
    with store.database.use() as db:
        db.execute("PRAGMA max_page_count = 1")
    games = [entry(deal, 1) for deal in range(1, 40)]

    def save_all():
        for game in games:
            store.save(game)

    with pytest.raises(StorageError, match="the disk is full"):
        save_all()
    assert deals_in(path) == [game.record.deal for game in games if game.id]
    save_all()
    assert deals_in(path) == list(range(1, 40))


@posix
def test_writes_that_fail_lose_nothing_and_leave_no_half_backup(history):
    code = """
        store = Store(Database())
        limit_files_to(5000)
        attempt(store.save, entry(5))
        limit_files_to(2**30)
        store.save(entry(6, is_given_up=True))
        limit_files_to(5000)
        attempt(store.clear)
    """
    assert output(run(*script(code))).count("the disk is full") == 2
    assert deals_in(history) == [4, 6]
    assert not beside(history, "backup")


def test_two_processes_make_the_history_and_write_to_it_at_once(tmp_path):
    code = """
        first = int(sys.argv[1])
        for folder in iter(sys.stdin.readline, ""):
            os.environ["GOODTHIRTEEN_HOME"] = folder.strip()
            store = Store(Database(60), str(first))
            for deal in (first, first + 1):
                game = entry(deal, 0)
                store.save(game)
                game.elapsed_ms = deal
                store.save(game)
            store.database.close()
            print("done", flush=True)
    """
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with ExitStack() as stack:
        windows = [
            stack.enter_context(
                subprocess.Popen([*script(code), first], cwd=ROOT, env=environment(), **pipes)
            )
            for first in ("1", "3")
        ]
        for launch in range(20):
            folder = tmp_path / str(launch)
            for window in windows:
                print(folder, file=window.stdin)
            assert [window.stdout.readline() for window in windows] == ["done\n"] * 2
            rows = sql(folder / "history.sqlite3", "SELECT deal, elapsed_ms, window FROM games")
            assert sorted(rows) == [("1", 1, "1"), ("2", 2, "1"), ("3", 3, "3"), ("4", 4, "3")]


def add_step(monkeypatch, *statements):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, statements])


STEP = (
    "ALTER TABLE games ADD COLUMN stars INTEGER DEFAULT 0",
    "UPDATE games SET stars = stars + 1",
)


def test_a_migration_is_backed_up_first_and_applied_once(monkeypatch, open_store, history):
    add_step(monkeypatch, *STEP)
    for _ in range(2):
        assert open_store().load(1).record == entry(4).record
    assert sql(history, "SELECT stars FROM games") == [(1,)]
    assert sql(history, "PRAGMA user_version") == [(NEXT_FORMAT,)]
    (backup,) = beside(history, f"format-{NEXT_FORMAT - 1}")
    assert deals_in(backup) == [4]
    assert sql(backup, "PRAGMA user_version") == [(NEXT_FORMAT - 1,)]


def test_a_window_that_comes_second_to_a_migration_does_not_repeat_it(monkeypatch, history):
    add_step(monkeypatch, *STEP)
    with closing(sqlite3.connect(history, isolation_level=None)) as connection:
        schema.migrate(connection)
        schema.migrate(connection)
    assert sql(history, "SELECT stars FROM games") == [(1,)]


def test_a_failed_migration_changes_nothing(monkeypatch, store, history):
    before = history.read_bytes()
    add_step(monkeypatch, *STEP)
    add_step(monkeypatch, "DELETE FROM games", "DROP TABLE absent")
    with pytest.raises(StorageError, match="no such table"):
        store.load(1)
    assert history.read_bytes() == before
    assert list(history.parent.iterdir()) == [history]


@posix
def test_a_kill_while_the_history_is_copied_leaves_no_backup_that_is_cut_off(history):
    code = """
        import sqlite3
        from goodthirteen_gui.storage import schema

        class Dying(sqlite3.Connection):
            def backup(self, copy):
                super().backup(copy, pages=1, progress=lambda *_: os.kill(os.getpid(), 9))

        connect = sqlite3.connect
        sqlite3.connect = lambda *given, **named: connect(*given, **named, factory=Dying)
        schema.MIGRATIONS.append(("DELETE FROM games",))
        Database().checkpoint()
    """
    assert run(*script(code)).returncode == -9
    assert list(history.parent.glob("history-*")) == []
    assert deals_in(history) == [4]
