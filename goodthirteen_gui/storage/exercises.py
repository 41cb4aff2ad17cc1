"""The player's progress in the puzzles, and the drills that wait."""

import sqlite3
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.reading import whole

# More than anyone plays at once. A long history holds thousands, which are slow to list.
MOST_DRILLS = 100


class Drill(NamedTuple):
    game: int
    move: int  # The mistake's number in that game.


class PuzzleProgress(NamedTuple):
    """How a puzzle stands. Without moves, none is open any more. One that was solved stays so."""

    id: str
    moves: str | None
    is_solved: bool = False

    def write(self, database: Database) -> None:
        with database.use() as db, db:
            db.execute("BEGIN IMMEDIATE")
            db.execute("UPDATE puzzles SET moves = NULL WHERE moves IS NOT NULL")
            db.execute(
                "INSERT INTO puzzles VALUES (:id, :is_solved, :moves) ON CONFLICT (id)"
                " DO UPDATE SET solved = solved OR :is_solved, moves = :moves",
                self._asdict(),
            )


class DrillResult(NamedTuple):
    """A drill that was missed returns the next day. Any other is done with."""

    drill: Drill
    missed_on: date | None

    def write(self, database: Database) -> None:
        with database.use() as db, db:
            db.execute("BEGIN IMMEDIATE")
            drills = [self.drill, *_twins(db, self.drill)]
            db.executemany("DELETE FROM drills WHERE game = ? AND move = ?", drills)
            if self.missed_on:
                due = (self.missed_on + timedelta(days=1)).isoformat()
                db.execute("INSERT INTO drills VALUES (?, ?, ?)", [*self.drill, due])


def solved_puzzles(database: Database) -> set[str]:
    with database.snapshot() as db:
        return {str(name) for (name,) in db.execute("SELECT id FROM puzzles WHERE solved")}


def open_puzzle(database: Database) -> tuple[str, str] | None:
    """The id and the moves of the puzzle that was on the table."""
    with database.snapshot() as db:
        row = db.execute("SELECT id, moves FROM puzzles WHERE moves IS NOT NULL").fetchone()
    return (str(row["id"]), str(row["moves"])) if row else None


def due_drills(database: Database, today: date) -> list[Drill]:
    """The first that are due: those that were missed before, and then the newest games'."""
    with database.snapshot() as db:
        rows = db.execute(
            "SELECT game, move FROM drills CROSS JOIN games ON id = game"
            " WHERE due <= ? AND coalesce(mistakes, choices) IS NOT NULL"
            " ORDER BY due = '', game DESC, move LIMIT ?",
            [today.isoformat(), MOST_DRILLS],
        )
        return [Drill(*row) for row in rows if whole(row["move"])]


def set_drills(db: sqlite3.Connection, game: int, moves: Iterable[int]) -> None:
    """Make these moves a game's drills, less any whose position already waits as one."""
    db.execute("DELETE FROM drills WHERE game = ?", [game])
    for drill in (Drill(game, move) for move in moves):
        if not _twins(db, drill):
            db.execute("INSERT INTO drills (game, move) VALUES (?, ?)", drill)


def _twins(db: sqlite3.Connection, drill: Drill) -> list[Drill]:
    """The waiting drills of its deal that follow the same moves, in any order."""
    rows = db.execute(
        "SELECT other.id, CAST(other.moves AS TEXT), CAST(own.moves AS TEXT)"
        " FROM games own CROSS JOIN games other CROSS JOIN drills"
        " WHERE own.id = ? AND substr(other.deck, 1, 17) = substr(own.deck, 1, 17)"
        " AND other.deck = own.deck AND other.rules = own.rules AND game = other.id AND move = ?",
        drill,
    )
    before = slice(drill.move - 1)
    return [
        Drill(game, drill.move)
        for game, theirs, own in rows
        if sorted(theirs.split()[before]) == sorted(own.split()[before])
    ]
