"""What has been seen of each deal. It outlives the games in which it was seen."""

from typing import NamedTuple

from goodthirteen_gui.engine.cards import Deck
from goodthirteen_gui.engine.games import BY_KEY
from goodthirteen_gui.engine.ownership import Seen
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.entry import deck_text
from goodthirteen_gui.storage.reading import help_of, whole


class Sighting(NamedTuple):
    """Something that was seen of a deal, to add to its record."""

    rules: Rules
    deck: Deck
    seen: Seen

    def write(self, database: Database) -> None:
        cards, moves, help = self.seen
        with database.use() as db:
            db.execute(
                "INSERT INTO seen VALUES (?, ?, ?, ?, ?) ON CONFLICT (deck, rules) DO UPDATE SET"
                " cards = max(cards, excluded.cards), moves = max(moves, excluded.moves),"
                " help = help | excluded.help",
                [deck_text(self.deck), self.rules.key, cards, moves, help.value],
            )


def stored_sightings(database: Database, record: Record) -> list[Seen]:
    """What was seen of a record's cards, in every game that lays them out as its own does."""
    with database.snapshot() as db:
        rows = db.execute("SELECT * FROM seen WHERE deck = ?", [deck_text(record.deck)])
        return [
            Seen(whole(row["cards"]) or 0, whole(row["moves"]) or 0, help_of(row["help"]))
            for row in rows
            if row["rules"] in BY_KEY and BY_KEY[row["rules"]].slots == record.rules.slots
        ]
