"""What the coach finds. Apart from the searches, so that the window need not import them."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from goodthirteen_gui.analysis.search import Verdict
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.i18n import _


class Hint(NamedTuple):
    """A move and the reason for it, or no move and the reason that there is none."""

    move: Move | None
    reason: str
    outlook: Verdict = Verdict.UNKNOWN  # As far as the cards seen prove it.


class Mistake(NamedTuple):
    """A move that was clearly worse than another, by what could be seen."""

    error: float  # Points, or a share of the chance to win.
    better: Move
    title: str
    reason: str
    label: str  # For the move list, such as "−12".


class Hindsight(NamedTuple):
    """What a player who knew the stock would have done instead of a move."""

    better: Move
    dropped: int = 0  # Points, in a scored game.


class Split(NamedTuple):
    """A score as the sum of a typical deal's and luck, less the errors."""

    typical: float
    luck: float
    errors: float


class Review(NamedTuple):
    """All that is found so far about a game. Moves are counted from 1."""

    verdict: Verdict  # Of the deal.
    summary: str  # Two or three short sentences.
    losing_move: int | None = None
    why_lost: str = ""  # Whether the losing move could have been avoided.
    mistakes: Mapping[int, Mistake] = {}
    hindsight: Mapping[int, Hindsight] = {}
    coach_points: int | None = None
    par: int | None = None
    odds: tuple[float, ...] = ()  # At the start and after each move.
    values: tuple[Mapping[Move, float], ...] = ()  # Of each legal move, likewise.
    split: Split | None = None
    is_judged: bool = False  # Every move has been looked at.
    steps_left: int = 0  # Until it is final.

    def errors(self, moves: Sequence[Move]) -> dict[int, float]:
        """What each move gave away: by exact values if there are any, or else if it was marked."""
        if not self.values:
            return {number: mistake.error for number, mistake in self.mistakes.items()}
        gaps = (max(v.values()) - v[move] for v, move in zip(self.values, moves, strict=False))
        return {number: error for number, error in enumerate(gaps, start=1) if error}

    @property
    def stops(self) -> list[int]:
        """The moves worth a look: the mistakes from the biggest down, then the losing move."""
        stops = sorted(self.mistakes, key=lambda number: -self.mistakes[number].error)
        return list(dict.fromkeys([*stops, *filter(None, [self.losing_move])]))


class Aim(StrEnum):
    SHORTEST = "shortest"
    POINTS = "points"


class BestLine(NamedTuple):
    verdict: Verdict
    line: tuple[Move, ...]
    aim: Aim
    is_proven: bool = False  # No line is better.

    def claim(self, points: int) -> str:
        """What can be said for the line, given its final points."""
        if self.aim is Aim.POINTS and self.is_proven:
            text = _("This line scores {points}, the most there is.")
        elif self.aim is Aim.POINTS:
            text = _("This line scores {points}, the most found so far.")
        elif self.is_proven:
            text = _("This is the shortest win. Moves: {moves}.")
        else:
            text = _("This is the shortest win found so far. Moves: {moves}.")
        return text.format(points=points, moves=len(self.line))


class Correction(NamedTuple):
    """The answer to an attempt at a drill."""

    passes: bool
    best: Move
    reason: str


class Outlook(NamedTuple):
    """The live verdict on a position."""

    verdict: Verdict
    way_back: int | None = None  # How many moves lead to the last winnable position.
    deal_is_lost: bool = False


class MissingDataError(OSError):
    """A file that the coach needs cannot be read. The text is fit to show a player."""
