"""How well each stored game was played: its accuracy, mistakes, medal and drills."""

from contextlib import suppress
from typing import NamedTuple

from goodthirteen_gui.engine.medals import Medal
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.entry import Entry
from goodthirteen_gui.storage.errors import StorageError
from goodthirteen_gui.storage.exercises import set_drills
from goodthirteen_gui.storage.reading import ENDED, LARGEST


class Judged(NamedTuple):
    """What a review found of a stored game."""

    entry: Entry
    columns: dict[str, object]  # The entry's, as it was judged.
    accuracy: int | None
    mistakes: int | None  # None if some moves were not reached, so that it is judged again.
    medal: Medal | None
    drills: tuple[int, ...]

    def write(self, database: Database) -> None:
        """Store it, unless the game has changed meanwhile. A medal is never lowered."""
        same = "id = :id AND deck = :deck AND moves = :moves AND cursor = :cursor"
        values = self.columns | self._asdict() | {"id": self.entry.id}
        with database.use() as db, db:
            db.execute("BEGIN IMMEDIATE")
            # Release a89a770 counted `choices`, and its drills may be done with by now.
            query = f"SELECT id FROM games WHERE {same} AND coalesce(mistakes, choices) IS NULL"
            if self.mistakes is not None and (first := db.execute(query, values).fetchone()):
                set_drills(db, first["id"], self.drills)
            db.execute(
                "UPDATE games SET points = :points, accuracy = coalesce(:accuracy, accuracy),"
                " mistakes = coalesce(:mistakes, mistakes),"
                " medal = CASE WHEN medal >= :medal THEN medal ELSE coalesce(:medal, medal) END"
                f" WHERE {same}",
                values,
            )


def next_unjudged(database: Database, before: int | None) -> Entry | None:
    """The newest ended game that has no judgement, of those older than a given one."""
    query = (
        "SELECT * FROM games INDEXED BY games_unjudged"
        f" WHERE mistakes IS NULL AND {ENDED} AND id < ? ORDER BY id DESC"
    )
    with database.snapshot() as db:
        for row in db.execute(query, [before or LARGEST]):
            with suppress(StorageError):
                return Entry.from_row(row)
    return None
