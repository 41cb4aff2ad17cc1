"""What the history knows of rewards: the ladders and the bests."""

import sqlite3
from typing import NamedTuple

from goodthirteen_gui.engine.race import LEAD_TO_MOVE, Ladder, Rival
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.entry import Entry
from goodthirteen_gui.storage.reading import ENDED, FOR_A_RECORD, LARGEST, whole


class Bests(NamedTuple):
    """Of games with no help. None where there is no best, or it is not known yet."""

    points: int | None = None
    fastest_ms: int | None = None


class RaceResult(NamedTuple):
    """A race that moves a ladder, with its margin as `race_margin` gives it."""

    rules: Rules
    rival: Rival
    margin: int

    def write(self, database: Database) -> None:
        with database.use() as db, db:
            db.execute("BEGIN IMMEDIATE")
            ladder = _ladder(db, self.rules).after(self.rival, self.margin)
            db.execute("REPLACE INTO ladders VALUES (?, ?, ?)", [self.rules.key, *ladder])


def stored_ladder(database: Database, rules: Rules) -> Ladder:
    with database.snapshot() as db:
        return _ladder(db, rules)


def _ladder(db: sqlite3.Connection, rules: Rules) -> Ladder:
    row = db.execute("SELECT rival, lead FROM ladders WHERE rules = ?", [rules.key]).fetchone()
    if row and row["rival"] in list(Rival) and row["lead"] in range(1 - LEAD_TO_MOVE, LEAD_TO_MOVE):
        return Ladder(Rival(row["rival"]), row["lead"])
    return Ladder()


def points_column(rules: Rules) -> str:
    """The column of a game's points. Release a5e7a32 stored none, but most are in another too."""
    return "score" if rules.is_scored else "points" if rules.has_points else "cleared"


def bests_before(database: Database, entry: Entry) -> Bests:
    column = points_column(entry.record.rules)
    with database.snapshot() as db:
        points, unknown, fastest = db.execute(
            f"SELECT max({column}) FILTER (WHERE {column} < {LARGEST}), count(*) - count({column}),"
            f" min(elapsed_ms) FILTER (WHERE status = 'won' AND elapsed_ms BETWEEN 1 AND {LARGEST})"
            f" FROM games WHERE rules = ? AND {ENDED} AND {FOR_A_RECORD} AND id IS NOT ?",
            [entry.record.rules.key, entry.id],
        ).fetchone()
    return Bests(None if unknown else whole(points), whole(fastest))
