"""All that the table has to say at one moment."""

from enum import StrEnum, auto
from typing import NamedTuple

from goodthirteen_gui.engine.cards import Card


class Offer(StrEnum):
    """A button that goes with a message. Its value names the window's action."""

    NEW_DEAL = auto()
    DEAL_WINNABLE = auto()
    RESTART = auto()
    TAKE_BACK = auto()
    FINISH = auto()
    COPY_RESULT = auto()
    ACCEPT_SOLUTION = auto()
    DECLINE_SOLUTION = auto()
    GO_BACK = auto()
    REVIEW = auto()
    PREVIOUS_MISTAKE = auto()
    NEXT_MISTAKE = auto()
    RETRY = auto()
    CLOSE_REVIEW = auto()
    LEAVE_GUIDE = auto()
    LEAVE_PRACTICE = auto()
    TUTORIAL = auto()
    RETRY_PUZZLE = auto()
    NUDGE = auto()
    SHOW_ANSWER = auto()
    NEXT_PUZZLE = auto()
    PUZZLES = auto()
    NEXT_DRILL = auto()


class Step(NamedTuple):
    """What stands above the table: a lesson, or the task of a puzzle or a drill."""

    title: str
    text: str
    leave: Offer = Offer.LEAVE_PRACTICE
    shown: tuple[tuple[str, tuple[Card, ...]], ...] = ()  # Hidden piles, named, top card first.


class Comment(NamedTuple):
    """What a review says of a position."""

    title: str
    text: str = ""


class Ending(NamedTuple):
    title: str
    detail: str


class Score(NamedTuple):
    points: int
    chain: int
    bonus: int  # For the row that the latest move cleared.
    rival: str = ""  # Its name and points.


class Situation(NamedTuple):
    """All that there is to say at one moment. A remark covers the standing message."""

    standing: str = ""
    offers: tuple[Offer, ...] = ()
    remark: str = ""
    is_warning: bool = False
    ending: Ending | None = None
    lesson: Step | None = None
    score: Score | None = None  # Where it is shown.
    comment: Comment | None = None  # In a review, where it is the standing message too.

    @property
    def message(self) -> str:
        return self.remark or self.standing
