"""The race on each deal: three simulated rivals, the medals, and who the next rival is."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from goodthirteen_gui.i18n import _

# So many more wins than losses against a rival bring the next one, and the other way round.
_LEAD_TO_MOVE = 2


class Rival(IntEnum):
    """Weakest first. The values are stored, so they never change."""

    BEGINNER = 1
    REGULAR = 2
    COACH = 3

    @property
    def word(self) -> str:
        return (_("Beginner"), _("Regular"), _("Coach"))[self - 1]

    @property
    def medal(self) -> str:
        """What matching this rival earns."""
        return (_("Bronze medal"), _("Silver medal"), _("Gold medal"))[self - 1]


class Race(NamedTuple):
    """Every rival's final points on a deal, weakest first, and the one that was raced."""

    points: tuple[int, ...]
    rival: Rival | None = None

    def points_of(self, rival: Rival) -> int:
        return self.points[rival - 1]

    def medal(self, points: int) -> Rival | None:
        """The strongest rival that these points match. Only a game with no help earns it."""
        return max((rival for rival in Rival if points >= self.points_of(rival)), default=None)


class Judgement(NamedTuple):
    """What the history keeps of how an ended game was played."""

    rivals: tuple[int, ...]  # Their points.
    choices: int  # The real decisions.
    cost: float  # The sum of the errors.
    drills: tuple[int, ...]  # The numbers of the moves worth trying again.


def next_rival(races: Iterable[tuple[Rival, int]]) -> Rival:
    """From past races, oldest first: each with the player's lead in points, or 0 if it is void."""
    rival, lead = Rival.BEGINNER, 0
    for raced, margin in races:
        lead = (lead if raced is rival else 0) + (margin > 0) - (margin < 0)
        rival = raced
        if abs(lead) == _LEAD_TO_MOVE:
            step = lead // _LEAD_TO_MOVE
            rival, lead = Rival(min(max(rival + step, Rival.BEGINNER), Rival.COACH)), 0
    return rival
