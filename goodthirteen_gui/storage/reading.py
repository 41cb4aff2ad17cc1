"""Reading many rows of the history, any of which may be garbled."""

import sqlite3
from datetime import datetime

from goodthirteen_gui.engine.medals import Medal
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.ownership import NOT_OWN
from goodthirteen_gui.engine.race import Race, Rival

# No true count or duration comes near this, and Qt and `datetime` can take all below it.
LARGEST = 2**33
# The rule of `engine.ownership`, as SQL.
OWN_PLAY = f"NOT help & {NOT_OWN.value}"
OWN_WIN = f"(status = 'won' AND {OWN_PLAY})"
UNAIDED = "help = 0"
FOR_A_RECORD = f"({UNAIDED} AND status IN ('won', 'lost'))"  # Only such a game sets a best.
ENDED = "move_count > 0 AND status != 'playing'"  # As the indexes have it.


def whole(value: object) -> int | None:
    """A stored number, or None for anything else: SQLite lets any column hold any value."""
    return value if isinstance(value, int) and 0 <= value < LARGEST else None


def help_of(value: object) -> Help:
    return Help((whole(value) or 0) & (~Help.NONE).value)


def moment(value: object) -> datetime | None:
    seconds = whole(value)
    return None if seconds is None else datetime.fromtimestamp(seconds)


def medal_of(value: object) -> Medal | None:
    return next((medal for medal in Medal if medal == value), None)


def race_in(row: sqlite3.Row) -> Race | None:
    """The rivals' points, in a game that release a89a770 stored."""
    stored = (whole(row[name]) for name in ("beginner", "regular", "coach"))
    points = [points for points in stored if points is not None]
    rival = Rival(row["rival"]) if row["rival"] in list(Rival) else None
    return Race(tuple(points), rival) if len(points) == len(Rival) else None
