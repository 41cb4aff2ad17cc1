"""What waits in the history for the player's return."""

import sqlite3
from collections.abc import Collection
from contextlib import closing
from datetime import date

from goodthirteen_gui.engine.cards import FULL_DECK, Deck, parse_card
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.rules import Rules, State
from goodthirteen_gui.storage import schema
from goodthirteen_gui.storage.errors import ForeignFileError, StorageError
from goodthirteen_gui.storage.folders import history_path
from goodthirteen_gui.storage.read_only import open_to_read

OPEN_PUZZLE = "SELECT id, moves FROM puzzles WHERE moves IS NOT NULL"


def games_in_progress(
    db: sqlite3.Connection, rules: Rules, daily: date | None, favourite: int | None
) -> list[sqlite3.Row]:
    """One with moves comes before an untouched deal, then the favourite, then the newest."""
    return db.execute(
        "SELECT * FROM games WHERE status = 'playing' AND rules = :rules"
        " AND (:daily IS NULL OR daily = :daily)"
        " ORDER BY move_count > 0 DESC, id IS :favourite DESC, id DESC",
        {"rules": rules.key, "daily": daily and daily.isoformat(), "favourite": favourite},
    ).fetchall()


def waiting_position(
    rules: Rules, open_windows: Collection[str], favourite: int | None
) -> tuple[Deck, State] | None:
    """A quick look at the game that a launch will take up, unless a puzzle comes first.

    It writes nothing. A fault or an older format gives None, and is left to the store.
    """
    path = history_path()
    try:
        with closing(schema.with_lenient_rows(open_to_read(path))) as db:
            is_current = schema.checked_version(db, path) == len(schema.MIGRATIONS)
            if not is_current or db.execute(OPEN_PUZZLE).fetchone():
                return None
            rows = games_in_progress(db, rules, None, favourite)
    except (sqlite3.Error, OSError, UnicodeDecodeError, ForeignFileError, StorageError):
        return None
    row = next((row for row in rows if row["window"] not in open_windows), None)
    return None if row is None else _position_in(row, rules)


def _position_in(row: sqlite3.Row, rules: Rules) -> tuple[Deck, State] | None:
    try:
        deck = tuple(map(parse_card, row["deck"].split()))
        if sorted(deck) != list(FULL_DECK):
            return None
        return deck, rules.after(rules.start(deck), parse_moves(row["moves"])[: row["cursor"]])
    except (ValueError, TypeError, AttributeError):
        return None
