"""The list of played games, sorted and filtered by SQLite. Nothing here replays a game."""

import json
import sqlite3
from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from enum import Enum

from goodthirteen_gui.engine.deals import parse_deal_number
from goodthirteen_gui.engine.errors import NotationError
from goodthirteen_gui.engine.games import BY_KEY
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.rules import Rules, Status
from goodthirteen_gui.i18n import _
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.entry import ABANDONED
from goodthirteen_gui.storage.reading import moment, snapshot, whole

# Verdict and par would spoil a game in progress, and so would its place when sorted by them.
_VERDICT = "CASE status WHEN 'playing' THEN NULL WHEN 'won' THEN 'winnable' ELSE verdict END"
_PAR = "CASE WHEN status != 'playing' THEN par END"
_COLUMNS = (
    "id, rules, deal, status, started, elapsed_ms, help, daily, cleared, score,"
    f" {_VERDICT} AS verdict, {_PAR} AS par"
)
_ALL_HELP = (~Help.NONE).value


class Order(Enum):
    """What the list can be sorted by, as SQL."""

    STARTED = ("started",)
    GAME = ("rules",)
    DEAL = ("length(deal)", "deal")  # Text, since twenty digits overflow an integer.
    RESULT = ("status",)
    VERDICT = (_VERDICT,)
    CLEARED = ("cleared",)
    SCORE = ("score",)
    PAR = (_PAR,)
    TIME = ("elapsed_ms",)
    HELP = ("help",)


@dataclass(frozen=True)
class Query:
    rules: Rules | None = None
    status: str | None = None
    unaided: bool = False
    order: Order = Order.STARTED
    descending: bool = True


@dataclass(frozen=True)
class Summary:
    """A game in a line. None stands for what is absent, hidden, not known yet or garbled."""

    id: int
    rules: Rules
    deal: int | None
    is_daily: bool
    status: str
    started: datetime | None
    elapsed_ms: int | None
    help: Help
    cleared: int | None
    score: int | None
    par: int | None
    verdict: str | None


def status_names() -> dict[str, str]:
    return {
        Status.WON.value: _("Won"),
        Status.LOST.value: _("Lost"),
        ABANDONED: _("Abandoned"),
        Status.PLAYING.value: _("In progress"),
    }


def matching_ids(database: Database, query: Query) -> list[int]:
    """The whole order at once, so that pages neither repeat nor skip games as others are added."""
    direction = "DESC" if query.descending else "ASC"
    order = ", ".join(f"{term} {direction} NULLS LAST" for term in query.order.value)
    where, values = _where(query)
    ordered = f"SELECT id FROM games NOT INDEXED WHERE {where} ORDER BY {order}, id {direction}"
    with snapshot(database) as db:
        # One text is several times quicker to fetch than a row for each game.
        (ids,) = db.execute(f"SELECT json_group_array(id) FROM ({ordered})", values).fetchone()
    return list(json.loads(ids))


def summaries(database: Database, ids: Sequence[int]) -> list[Summary]:
    """The games in the order given, less any that were cleared meanwhile."""
    with snapshot(database) as db:
        rows = db.execute(f"SELECT {_COLUMNS} FROM games WHERE id IN ({_marks(ids)})", ids)
        found = {row["id"]: _summary(row) for row in rows}
    return [found[game_id] for game_id in ids if game_id in found]


def every_game(database: Database) -> Generator[tuple[Summary, list[str], list[str]], None, None]:
    """Each game with its cards and the moves that stand, newest first, one row at a time."""
    where, values = _where(Query())
    columns = f"{_COLUMNS}, cursor, CAST(deck AS TEXT) AS deck, CAST(moves AS TEXT) AS moves"
    with snapshot(database) as db:
        for row in db.execute(
            f"SELECT {columns} FROM games NOT INDEXED WHERE {where} ORDER BY id DESC", values
        ):
            yield _summary(row), row["deck"].split(), row["moves"].split()[: whole(row["cursor"])]


def _where(query: Query) -> tuple[str, list[str]]:
    values = [query.rules.key] if query.rules else list(BY_KEY)
    where = f"move_count > 0 AND rules IN ({_marks(values)})"
    if query.status:
        where += " AND status = ?"
        values.append(query.status)
    if query.unaided:
        where += " AND help = 0"
    return where, values


def _marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def _summary(row: sqlite3.Row) -> Summary:
    deal = None
    with suppress(NotationError):
        deal = parse_deal_number(str(row["deal"]))
    return Summary(
        id=row["id"],
        rules=BY_KEY[row["rules"]],
        deal=deal,
        is_daily=bool(row["daily"]),
        status=str(row["status"]),
        started=moment(row["started"]),
        elapsed_ms=whole(row["elapsed_ms"]),
        help=Help((whole(row["help"]) or 0) & _ALL_HELP),
        cleared=whole(row["cleared"]),
        score=whole(row["score"]),
        par=whole(row["par"]),
        verdict=row["verdict"] and str(row["verdict"]),
    )
