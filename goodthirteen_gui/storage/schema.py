"""The history's tables. docs/reference/formats.md describes them."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from goodthirteen_gui.engine.games import BY_KEY
from goodthirteen_gui.engine.race import Rival, ladder_of
from goodthirteen_gui.i18n import _
from goodthirteen_gui.storage.errors import ForeignFileError, StorageError

APPLICATION_ID = int.from_bytes(b"Gd13")


def _fill_ladders(connection: sqlite3.Connection) -> None:
    """Store each ladder where format 3 had it, which worked it out from the last 40 games."""
    query = """SELECT rival, CASE WHEN help = 0 AND status != 'abandoned'
            THEN coalesce(points, 0)
                - CASE rival WHEN 1 THEN beginner WHEN 2 THEN regular ELSE coach END
            ELSE 0 END
        FROM (SELECT * FROM games WHERE rules = ? AND move_count > 0 AND status != 'playing'
            ORDER BY id DESC LIMIT 40)
        WHERE rival IN (1, 2, 3) AND beginner + regular + coach IS NOT NULL ORDER BY id"""
    for key in BY_KEY:
        if races := [(Rival(rival), lead or 0) for rival, lead in connection.execute(query, [key])]:
            connection.execute("INSERT INTO ladders VALUES (?, ?, ?)", [key, *ladder_of(races)])


# Step n takes format n to n + 1. Released steps never change; a new format is a new step.
MIGRATIONS: list[tuple[str | Callable[[sqlite3.Connection], None], ...]] = [
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            rules TEXT NOT NULL,
            deal TEXT,
            status TEXT NOT NULL CHECK (status IN ('playing', 'won', 'lost', 'abandoned')),
            started INTEGER NOT NULL,
            elapsed_ms INTEGER NOT NULL,
            help INTEGER NOT NULL,
            known_winnable INTEGER NOT NULL,
            daily TEXT,
            move_count INTEGER NOT NULL,
            cursor INTEGER NOT NULL,
            cleared INTEGER NOT NULL,
            score INTEGER,
            verdict TEXT CHECK (verdict IN ('winnable', 'unwinnable', 'unknown')),
            par INTEGER,
            window TEXT NOT NULL,
            deck TEXT NOT NULL,
            moves TEXT NOT NULL
        )""",
        "CREATE INDEX games_in_progress ON games (rules) WHERE status = 'playing'",
        "CREATE INDEX games_unrated ON games (id) WHERE verdict IS NULL",
        "CREATE INDEX games_daily ON games (rules, daily) WHERE daily IS NOT NULL",
        "CREATE INDEX games_by_deck ON games (substr(deck, 1, 17))",
        # All that the statistics read. A game enters it when it ends, so moves do not touch it.
        """CREATE INDEX games_ended ON games (
            rules, id, status, help, known_winnable, verdict, elapsed_ms, score, par, cleared,
            started, deal, move_count
        ) WHERE move_count > 0 AND status != 'playing'""",
    ),
    (
        "ALTER TABLE games ADD COLUMN chosen INTEGER NOT NULL DEFAULT 0",
        "DROP INDEX games_ended",
        """CREATE INDEX games_ended ON games (
            rules, id, status, help, known_winnable, verdict, elapsed_ms, score, par, cleared,
            started, deal, move_count, chosen
        ) WHERE move_count > 0 AND status != 'playing'""",
    ),
    (
        *(
            f"ALTER TABLE games ADD COLUMN {name} INTEGER"
            for name in ("points", "rival", "beginner", "regular", "coach", "choices")
        ),
        "ALTER TABLE games ADD COLUMN cost REAL",
        "DROP INDEX games_ended",
        """CREATE INDEX games_ended ON games (
            rules, id, status, help, verdict, elapsed_ms, score, cleared, started, move_count,
            points, rival, beginner, regular, coach, choices, cost
        ) WHERE move_count > 0 AND status != 'playing'""",
        """CREATE INDEX games_unjudged ON games (id)
            WHERE choices IS NULL AND move_count > 0 AND status != 'playing'""",
        """CREATE TABLE drills (
            game INTEGER NOT NULL,
            move INTEGER NOT NULL,
            due TEXT NOT NULL DEFAULT '',
            PRIMARY KEY (game, move)
        )""",
        """CREATE TRIGGER drills_of_a_deleted_game AFTER DELETE ON games
            BEGIN DELETE FROM drills WHERE game = old.id; END""",
        """CREATE TABLE puzzles (
            id TEXT PRIMARY KEY,
            solved INTEGER NOT NULL DEFAULT 0,
            moves TEXT
        )""",
    ),
    (
        """CREATE TABLE seen (
            deck TEXT NOT NULL,
            rules TEXT NOT NULL,
            cards INTEGER NOT NULL,
            moves INTEGER NOT NULL,
            help INTEGER NOT NULL,
            PRIMARY KEY (deck, rules)
        ) WITHOUT ROWID""",
        # Counting the cards would take a replay. A game passes on a solution (4), and a deal
        # with no moves also hints, verdicts, reviews and a win from a file (110).
        """INSERT INTO seen
            SELECT deck, rules, 0, move_count, help & CASE WHEN move_count THEN 4 ELSE 110 END
            FROM games WHERE move_count OR help ORDER BY deck
            ON CONFLICT (deck, rules)
            DO UPDATE SET moves = max(moves, excluded.moves), help = help | excluded.help""",
        "DELETE FROM games WHERE move_count = 0 AND status = 'abandoned'",
        "ALTER TABLE games ADD COLUMN study INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN friend TEXT",
        *(
            f"ALTER TABLE games ADD COLUMN {name} INTEGER"
            for name in ("accuracy", "mistakes", "medal")
        ),
        """CREATE TABLE ladders (
            rules TEXT PRIMARY KEY,
            rival INTEGER NOT NULL,
            lead INTEGER NOT NULL
        )""",
        _fill_ladders,
        "DROP INDEX games_ended",
        "DROP INDEX games_unjudged",
        # A win keeps the medal that it had for matching a rival's points.
        """UPDATE games
            SET medal = CASE WHEN points >= coach THEN 3 WHEN points >= regular THEN 2 ELSE 1 END
            WHERE status = 'won' AND help = 0 AND points >= min(beginner, regular, coach)""",
        """CREATE INDEX games_ended ON games (
            rules, id, status, help, verdict, elapsed_ms, score, cleared, started, move_count,
            points, study, accuracy, mistakes, medal
        ) WHERE move_count > 0 AND status != 'playing'""",
        """CREATE INDEX games_unjudged ON games (id)
            WHERE mistakes IS NULL AND move_count > 0 AND status != 'playing'""",
        "CREATE INDEX drills_in_order ON drills (due = '', game DESC, move)",
    ),
]


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the tables up to date, all steps or none."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another window may have got here first.
        for version in range(version_of(connection), len(MIGRATIONS)):
            for statement in MIGRATIONS[version]:
                if isinstance(statement, str):
                    connection.execute(statement)
                else:
                    statement(connection)
            connection.execute(f"PRAGMA user_version = {version + 1}")
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def checked_version(connection: sqlite3.Connection, path: Path) -> int:
    """The format of a history that this release can use. An empty file has format 0."""
    # One statement, so that another window creating the tables cannot be seen halfway.
    owner, version, tables = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if version < 0 or (owner != APPLICATION_ID and (owner or version or tables)):
        raise ForeignFileError
    if version > len(MIGRATIONS):
        message = _("The history in {path} is from a newer Good Thirteen, and was left as it is.")
        raise StorageError(message.format(path=path))
    return int(version)


def with_lenient_rows(connection: sqlite3.Connection) -> sqlite3.Connection:
    """One garbled byte should spoil one game, not each query that meets it."""
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection
