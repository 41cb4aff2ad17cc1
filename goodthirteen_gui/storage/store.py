"""Keeping games in the history, and taking them up again."""

import sqlite3
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from pathlib import Path

from goodthirteen_gui.engine.cards import Deck
from goodthirteen_gui.engine.ownership import EarlierGame
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.entry import Entry, deck_text
from goodthirteen_gui.storage.errors import StorageError, UnwritableError
from goodthirteen_gui.storage.reading import OWN_PLAY, OWN_WIN, help_of

# Rewriting a column that has an index rewrites the index, so a move leaves these alone.
_FIXED_COLUMNS = ("rules", "deal", "deck")


class Store:
    """The games of the history, as one window reads and writes them. Raises StorageError.

    Each row belongs to one window, and no window writes to another's.
    """

    def __init__(self, database: Database, window: str = "") -> None:
        self.database = database
        self._window = window
        # By id: the closed window of each game that was taken up while nothing could be written.
        self._unclaimed: dict[int | None, str] = {}

    def save(self, entry: Entry) -> None:
        """Commit a game. One given up untouched leaves no row."""
        columns = entry.columns() | {"window": self._window}
        mine = "id = :id AND window IN (:window, :closed) AND deck = :deck AND rules = :rules"
        changes = ", ".join(f"{name} = :{name}" for name in columns if name not in _FIXED_COLUMNS)
        values = columns | {"id": entry.id, "closed": self._unclaimed.get(entry.id)}
        with self.database.use() as db:
            if entry.is_given_up and not entry.record.moves:
                db.execute(f"DELETE FROM games WHERE {mine}", values)
            elif not db.execute(f"UPDATE games SET {changes} WHERE {mine}", values).rowcount:
                names, marks = ", ".join(columns), ", ".join(f":{name}" for name in columns)
                entry.id = db.execute(
                    f"INSERT INTO games ({names}) VALUES ({marks})", values
                ).lastrowid

    def load(self, game_id: int) -> Entry:
        with self.database.snapshot() as db:
            row = db.execute("SELECT * FROM games WHERE id = ?", [game_id]).fetchone()
        if row is None:
            raise StorageError(_("That game is no longer in the history."))
        return Entry.from_row(row)

    def take_up(
        self,
        rules: Rules,
        open_windows: Collection[str],
        daily: date | None = None,
        favourite: int | None = None,
        deck: Deck = (),
    ) -> Entry | None:
        """Claim the first game in progress that no open window is playing.

        One with moves or a friend comes before an untouched deal, then the favourite, then the
        newest. A day or a deck narrows the choice.
        """
        values = {"rules": rules.key, "daily": daily and daily.isoformat(), "deck": deck_text(deck)}
        with self.database.snapshot() as db:
            rows = db.execute(
                "SELECT * FROM games WHERE status = 'playing' AND rules = :rules"
                " AND (:daily IS NULL OR daily = :daily) AND :deck IN ('', deck)"
                " ORDER BY move_count > 0 OR friend NOT NULL DESC, id IS :favourite DESC, id DESC",
                values | {"favourite": favourite},
            ).fetchall()
        return self._claim_first(rows, open_windows)

    def claim(self, entry: Entry, open_windows: Collection[str]) -> Entry | None:
        """The game as it now stands, unless it has ended or an open window is playing it."""
        with self.database.snapshot() as db:
            query = "SELECT * FROM games WHERE status = 'playing' AND id = ?"
            rows = db.execute(query, [entry.id]).fetchall()
        return self._claim_first(rows, open_windows)

    def _claim_first(self, rows: list[sqlite3.Row], open_windows: Collection[str]) -> Entry | None:
        for row in rows:
            if row["window"] not in open_windows and self._take_over(row["id"], row["window"]):
                try:
                    return Entry.from_row(row)
                except StorageError:
                    # The row stays, but is not offered again at every launch.
                    with self.database.use() as db:
                        db.execute(
                            "UPDATE games SET status = 'abandoned' WHERE id = ?", [row["id"]]
                        )
                    raise
        return None

    def _take_over(self, game_id: int, window: str) -> bool:
        """False if another window came first."""
        try:
            with self.database.use() as db:
                claim = "UPDATE games SET window = ? WHERE id = ? AND window = ?"
                return db.execute(claim, [self._window, game_id, window]).rowcount > 0
        except UnwritableError:
            self._unclaimed[game_id] = window
            return True

    def earlier_games(self, record: Record) -> list[EarlierGame]:
        """The games played on these cards, under any options of the game."""
        with self.database.snapshot() as db:
            rows = db.execute(
                "SELECT rules, help, CAST(moves AS TEXT) FROM games"
                " WHERE substr(deck, 1, 17) = substr(:deck, 1, 17) AND deck = :deck"
                " AND move_count > 0",
                {"deck": deck_text(record.deck)},
            ).fetchall()
        return [
            EarlierGame(help_of(help), moves.split())
            for key, help, moves in rows
            if str(key).partition(" ")[0] == record.rules.name
        ]

    def first_result(self, record: Record) -> Entry | None:
        """The first game of the player's own on this deal that was won or lost."""
        with self.database.snapshot() as db:
            row = db.execute(
                "SELECT * FROM games INDEXED BY games_by_deck"
                " WHERE substr(deck, 1, 17) = substr(:deck, 1, 17) AND deck = :deck"
                f" AND rules = :rules AND status IN ('won', 'lost') AND {OWN_PLAY} ORDER BY id",
                {"deck": deck_text(record.deck), "rules": record.rules.key},
            ).fetchone()
        return Entry.from_row(row) if row else None

    def next_unrated(self) -> Entry | None:
        """A played game whose deal has no verdict yet."""
        query = "SELECT * FROM games WHERE verdict IS NULL AND move_count > 0 ORDER BY id DESC"
        with self.database.use() as db:
            while row := db.execute(f"{query} LIMIT 1").fetchone():
                with suppress(StorageError):
                    return Entry.from_row(row)
                db.execute("UPDATE games SET verdict = 'unknown' WHERE id = ?", [row["id"]])
        return None

    def rate(self, entry: Entry, verdict: str, par: int | None) -> None:
        # Ids start again when a damaged history is set aside, so the id alone proves nothing.
        with self.database.use() as db:
            db.execute(
                "UPDATE games SET verdict = :verdict, par = :par"
                " WHERE id = :id AND deck = :deck AND rules = :rules",
                entry.columns() | {"verdict": verdict, "par": par, "id": entry.id},
            )

    def daily_results(self, rules: Rules | None = None) -> dict[date, bool]:
        """Each day whose deal was played, in one game or in any, and whether the player won it."""
        results = {}
        with self.database.snapshot() as db:
            for day, won in db.execute(
                f"SELECT daily, max({OWN_WIN}) FROM games INDEXED BY games_daily"
                " WHERE rules = coalesce(?, rules) AND daily IS NOT NULL AND move_count > 0"
                " GROUP BY daily",
                [rules and rules.key],
            ):
                with suppress(ValueError, TypeError):
                    results[date.fromisoformat(day)] = bool(won)
        return results

    def clear(self) -> Path:
        """Forget all but the games in progress, and return where the backup is."""
        # Listed first: a game that another window ends meanwhile may not be in the backup.
        with self.database.use() as db:
            query = "SELECT json_group_array(id) FROM games WHERE status != 'playing'"
            (ended,) = db.execute(query).fetchone()
        backup = self.database.back_up("backup")
        with self.database.use() as db, db:
            db.execute("BEGIN IMMEDIATE")
            db.execute("DELETE FROM ladders")
            db.execute(
                "DELETE FROM games"
                " WHERE status != 'playing' AND id IN (SELECT value FROM json_each(?))",
                [ended],
            )
        return backup
