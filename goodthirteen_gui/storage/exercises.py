"""The player's progress in the puzzles, and the drills that wait."""

from datetime import date, timedelta
from typing import NamedTuple

from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.reading import whole
from goodthirteen_gui.storage.waiting import OPEN_PUZZLE


class Drill(NamedTuple):
    game: int
    move: int  # The mistake's number in that game.


def solved_puzzles(database: Database) -> set[str]:
    with database.snapshot() as db:
        return {str(name) for (name,) in db.execute("SELECT id FROM puzzles WHERE solved")}


def open_puzzle(database: Database) -> tuple[str, str] | None:
    """The id and the moves of the puzzle that was on the table."""
    with database.snapshot() as db:
        row = db.execute(OPEN_PUZZLE).fetchone()
    return (str(row["id"]), str(row["moves"])) if row else None


def keep_puzzle(database: Database, name: str, moves: str | None, *, solved: bool = False) -> None:
    """Without moves, no puzzle is open any more. One that was solved stays so."""
    with database.use() as db, db:
        db.execute("BEGIN IMMEDIATE")
        db.execute("UPDATE puzzles SET moves = NULL WHERE moves IS NOT NULL")
        db.execute(
            "INSERT INTO puzzles VALUES (:id, :solved, :moves) ON CONFLICT (id)"
            " DO UPDATE SET solved = solved OR :solved, moves = :moves",
            {"id": name, "solved": solved, "moves": moves},
        )


def due_drills(database: Database, today: date) -> list[Drill]:
    """Those that were missed before come first, and then those of the newest games."""
    with database.snapshot() as db:
        rows = db.execute(
            "SELECT game, move FROM drills JOIN games ON id = game"
            " WHERE due <= ? AND choices IS NOT NULL ORDER BY due = '', game DESC, move",
            [today.isoformat()],
        )
        return [Drill(*row) for row in rows if whole(row["move"])]


def settle_drill(database: Database, drill: Drill, missed_on: date | None) -> None:
    """One that was missed returns the next day. Any other is done with."""
    with database.use() as db:
        if missed_on:
            due = (missed_on + timedelta(days=1)).isoformat()
            db.execute("UPDATE drills SET due = ? WHERE game = ? AND move = ?", [due, *drill])
        else:
            db.execute("DELETE FROM drills WHERE game = ? AND move = ?", drill)
