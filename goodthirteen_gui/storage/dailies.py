"""What the history knows of each day's deals."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from goodthirteen_gui.engine.medals import Medal
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.races import points_column
from goodthirteen_gui.storage.reading import OWN_WIN, medal_of, whole


class Standing(NamedTuple):
    """How a daily deal stands, over all the games that were played on it."""

    is_won: bool
    is_in_progress: bool
    medal: Medal | None  # The best.
    points: int | None  # Of the win with that medal.


def daily_standings(
    database: Database, rules: Rules, first: date = date.min, last: date = date.max
) -> dict[date, Standing]:
    """Each day from the first to the last whose deal has had a move."""
    standings: dict[date, Standing] = {}
    points = points_column(rules)
    with database.snapshot() as db:
        for text, is_won, is_in_progress, medal, scored in db.execute(
            f"SELECT daily, {OWN_WIN} AS won, status = 'playing', medal, {points}"
            " FROM games INDEXED BY games_daily"
            " WHERE rules = ? AND daily BETWEEN ? AND ? AND move_count > 0"
            f" ORDER BY won DESC, medal DESC, {points} DESC",
            [rules.key, first.isoformat(), last.isoformat()],
        ):
            with suppress(ValueError, TypeError):
                day = date.fromisoformat(text)
                game = Standing(bool(is_won), False, medal_of(medal), whole(scored))
                best = standings.setdefault(day, game)
                if is_in_progress:
                    standings[day] = best._replace(is_in_progress=True)
    return standings
