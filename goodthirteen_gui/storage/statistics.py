"""The figures of one game and its options, derived from the rows each time they are asked for."""

from dataclasses import astuple, dataclass
from datetime import datetime
from itertools import pairwise

from goodthirteen_gui.engine.medals import Medal
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.races import points_column
from goodthirteen_gui.storage.reading import (
    ENDED,
    FOR_A_RECORD,
    LARGEST,
    OWN_PLAY,
    OWN_WIN,
    UNAIDED,
    moment,
    whole,
)

_MOST_STRETCHES = 24

_TIMED = f"elapsed_ms BETWEEN 1 AND {LARGEST}"
_RATED = f"accuracy BETWEEN 0 AND 100 AND {OWN_WIN}"
_JUDGED = f"mistakes BETWEEN 0 AND {LARGEST} AND status != 'abandoned' AND {OWN_PLAY}"
_MEDALS = ", ".join(f"count(*) FILTER (WHERE medal = {medal.value})" for medal in Medal)

_SUMS = f"""
    count(*) AS games,
    count(*) FILTER (WHERE {OWN_WIN}) AS wins,
    count(*) FILTER (WHERE status = 'abandoned') AS abandoned,
    count(*) FILTER (WHERE status = 'won' AND NOT {OWN_WIN}) AS shown,
    count(*) FILTER (WHERE help != 0) AS helped,
    count(*) FILTER (WHERE {_RATED}) AS rated,
    total(accuracy) FILTER (WHERE {_RATED}) AS accuracy,
    count(*) FILTER (WHERE {_JUDGED}) AS judged,
    total(mistakes) FILTER (WHERE {_JUDGED}) AS mistakes,
    {_MEDALS}
"""
_EXTREMES = f"""
    min(elapsed_ms) FILTER (WHERE status = 'won' AND {UNAIDED} AND {_TIMED}) AS fastest_ms,
    max({{points}})
        FILTER (WHERE {{points}} BETWEEN 0 AND {LARGEST} AND {FOR_A_RECORD}) AS best_score
"""


@dataclass(frozen=True)
class Tally:
    """Sums over games that have ended. The SQL above says what each one counts."""

    games: int = 0
    wins: int = 0
    abandoned: int = 0
    shown: int = 0
    helped: int = 0
    rated: int = 0
    accuracy: float = 0
    judged: int = 0
    mistakes: float = 0
    bronze: int = 0
    silver: int = 0
    gold: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    @property
    def medals(self) -> dict[Medal, int]:
        return {Medal.GOLD: self.gold, Medal.SILVER: self.silver, Medal.BRONZE: self.bronze}


@dataclass(frozen=True)
class Stretch:
    """Games in a row: one point of the progress chart."""

    began: datetime | None
    tally: Tally


@dataclass(frozen=True)
class Statistics:
    total: Tally
    stretches: tuple[Stretch, ...]
    streak: int
    longest_streak: int
    fastest_ms: int | None
    best_score: int | None


def ratio(part: float, of: float) -> float | None:
    return part / of if of else None


def statistics_of(database: Database, rules: Rules, *, unaided: bool = False) -> Statistics:
    games = f"games WHERE rules = :rules AND {ENDED} AND NOT study"
    if unaided:
        games += f" AND {UNAIDED}"
    stretches, times, scores = [], [], []
    with database.snapshot() as db:
        values: dict[str, object] = {"rules": rules.key}
        in_order = f"SELECT {OWN_WIN} AS won FROM {games} ORDER BY id"
        query = f"SELECT coalesce(group_concat(won, ''), '') FROM ({in_order})"
        results: str = db.execute(query, values).fetchone()[0]
        # Each stretch is summed where it lies in the index. GROUP BY would sort every game.
        values["first"] = -(2**63)
        for size in _stretch_sizes(len(results)):
            ahead = f"{games} AND id >= :first ORDER BY id"
            (began,) = db.execute(f"SELECT started FROM {ahead} LIMIT 1", values).fetchone()
            (values["last"],) = db.execute(
                f"SELECT id FROM {ahead} LIMIT 1 OFFSET {size - 1}", values
            ).fetchone()
            *sums, fastest, best, values["first"] = db.execute(
                f"SELECT {_SUMS}, {_EXTREMES.format(points=points_column(rules))}, :last + 1"
                f" FROM {games} AND id BETWEEN :first AND :last",
                values,
            ).fetchone()
            stretches.append(Stretch(moment(began), Tally(*sums)))
            times.append(whole(fastest))
            scores.append(whole(best))
    streaks = results.split("0")
    return Statistics(
        total=sum((stretch.tally for stretch in stretches), Tally()),
        stretches=tuple(stretches),
        streak=len(streaks[-1]),
        longest_streak=max(map(len, streaks)),
        fastest_ms=min(filter(None, times), default=None),
        best_score=max(filter(None, scores), default=None),
    )


def _stretch_sizes(games: int) -> list[int]:
    """As equal as can be, so that every point of a chart deserves the same trust."""
    count = max(1, min(_MOST_STRETCHES, games))
    ends = (games * place // count for place in range(count + 1))
    return [end - start for start, end in pairwise(ends) if end > start]
