"""What the table can say, and the commands that it can offer."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from goodthirteen_gui.engine.cards import Card


class Command(StrEnum):
    """Something that the player can ask for. Its value names the window's action."""

    NEW_DEAL = auto()
    DEAL_WINNABLE = auto()
    HARDER_DEAL = auto()
    TRY_OPEN_STOCK = auto()
    RESTART = auto()
    TAKE_BACK = auto()
    UNDO = auto()
    REDO = auto()
    FINISH = auto()
    CHALLENGE = auto()
    COMPARE = auto()
    HINT = auto()
    SHOW_ME = auto()
    ACCEPT_SOLUTION = auto()
    DECLINE_SOLUTION = auto()
    PAUSE = auto()
    STEP = auto()
    STEP_BACK = auto()
    STOP = auto()
    GO_BACK = auto()
    REVIEW = auto()
    SEE_MISTAKE = auto()
    PREVIOUS_MISTAKE = auto()
    NEXT_MISTAKE = auto()
    RETRY = auto()
    SEE_WHY = auto()
    OTHER_LINE = auto()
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


# What each command does, or None for one that cannot be used just now.
Commands = dict[Command, Callable[[], object] | None]


class Message(NamedTuple):
    """The line under the cards, and the buttons beside it."""

    text: str = ""
    offers: tuple[Command, ...] = ()


class Task(NamedTuple):
    """What stands above the table: a lesson, or what a puzzle or a drill asks for."""

    title: str
    text: str
    leave: Command
    leave_label: str
    shown: tuple[tuple[str, tuple[Card, ...]], ...] = ()  # Hidden piles, named, top card first.
    keeps_height: bool = False  # For a text that changes from move to move.
    spoken_aside: str = ""  # Said once, as the task appears.


class Comment(NamedTuple):
    """What a review says of a position."""

    title: str
    text: str = ""


class Ending(NamedTuple):
    """The result, and the buttons under it."""

    title: str
    detail: str
    offers: tuple[Command, ...] = ()


class Score(NamedTuple):
    points: int
    chain: int
    bonus: int  # For the row that the latest move cleared.
    rival: str = ""  # Its name and points.
    par: int | None = None  # Where it is the aim.


class Messages(NamedTuple):
    """All that the table says at one moment. A remark covers the standing message."""

    standing: str = ""
    offers: tuple[Command, ...] = ()
    remark: str = ""
    is_warning: bool = False
    ending: Ending | None = None
    task: Task | None = None
    score: Score | None = None  # Where it is shown.
    comment: Comment | None = None  # In a review, where it is the standing message too.
    notice: str = ""  # It follows the remark or the standing message.

    @property
    def message(self) -> str:
        return f"{self.remark or self.standing} {self.notice}".strip()
