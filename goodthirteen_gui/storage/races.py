"""What the history knows of races: recent results, bests, medals, and each game's judgement."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from goodthirteen_gui.engine.race import Judgement, Rival
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.entry import Entry
from goodthirteen_gui.storage.errors import StorageError
from goodthirteen_gui.storage.exercises import set_drills
from goodthirteen_gui.storage.reading import (
    ENDED,
    FOR_A_RECORD,
    LARGEST,
    RIVAL_COLUMNS,
    race_in,
    whole,
)

_RECENT = 40
_RACE = f"points, rival, {', '.join(RIVAL_COLUMNS)}"


class Bests(NamedTuple):
    """Of games with no help. None where there is no best, or it is not known yet."""

    points: int | None = None
    fastest_ms: int | None = None


def points_column(rules: Rules) -> str:
    """Earlier releases stored no points, but most games' are in another column."""
    return "score" if rules.is_scored else "points" if rules.has_points else "cleared"


def recent_races(database: Database, rules: Rules) -> list[tuple[Rival, int]]:
    """Oldest first, each with the player's lead. One that had help or was given up is void."""
    with database.snapshot() as db:
        rows = db.execute(
            f"SELECT {_RACE}, {FOR_A_RECORD} AS counts FROM games WHERE rules = ? AND {ENDED}"
            f" ORDER BY id DESC LIMIT {_RECENT}",
            [rules.key],
        ).fetchall()
    return [
        (
            race.rival,
            (whole(row["points"]) or 0) - race.points_of(race.rival) if row["counts"] else 0,
        )
        for row in reversed(rows)
        if (race := race_in(row)) and race.rival
    ]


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


def daily_medals(database: Database, rules: Rules) -> dict[date, Rival]:
    medals: dict[date, Rival] = {}
    with database.snapshot() as db:
        for row in db.execute(
            f"SELECT daily, {_RACE} FROM games INDEXED BY games_daily"
            f" WHERE rules = ? AND daily IS NOT NULL AND {FOR_A_RECORD}",
            [rules.key],
        ):
            if (race := race_in(row)) and (medal := race.medal(whole(row["points"]) or 0)):
                with suppress(ValueError, TypeError):
                    day = date.fromisoformat(row["daily"])
                    medals[day] = max(medal, medals.get(day, medal))
    return medals


def next_unjudged(database: Database, before: int | None) -> Entry | None:
    """The newest ended game that has no judgement, of those older than a given one."""
    query = (
        "SELECT * FROM games INDEXED BY games_unjudged"
        f" WHERE choices IS NULL AND {ENDED} AND id < ? ORDER BY id DESC"
    )
    with database.snapshot() as db:
        for row in db.execute(query, [before or LARGEST]):
            with suppress(StorageError):
                return Entry.from_row(row)
    return None


def keep_judgement(database: Database, entry: Entry, judgement: Judgement) -> None:
    """Store it, unless the game has changed meanwhile. A rival's stored points stay."""
    rivals = ", ".join(f"{name} = coalesce({name}, :{name})" for name in RIVAL_COLUMNS)
    values = entry.columns() | judgement._asdict() | {"id": entry.id}
    values |= zip(RIVAL_COLUMNS, judgement.rivals, strict=True)
    with database.use() as db, db:
        db.execute("BEGIN IMMEDIATE")
        if (
            entry.id
            and db.execute(
                f"UPDATE games SET {rivals}, points = :points, choices = :choices, cost = :cost"
                " WHERE id = :id AND deck = :deck AND moves = :moves AND cursor = :cursor",
                values,
            ).rowcount
        ):
            set_drills(db, entry.id, judgement.drills)
