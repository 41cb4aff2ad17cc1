"""What the table is being used for, and what has just happened on it."""

from dataclasses import dataclass
from enum import Enum, auto

from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import State


class Mode(Enum):
    PLAY = auto()  # The only one that the history keeps.
    PRACTICE = auto()  # A lesson or a retry, while the game in progress waits.
    REVIEW = auto()  # For looking only, while all else waits.


class Cause(Enum):
    OPENED = auto()  # A new game, practice or review.
    RESUMED = auto()  # One that had been waiting.
    MOVED = auto()  # Played or redone.
    BRANCHED = auto()  # Played off the line of a win, which begins another game.
    TOOK_BACK = auto()
    JUMPED = auto()


@dataclass(frozen=True)
class Change:
    """One change of the table. The controller already holds what came of it."""

    cause: Cause
    mode_before: Mode
    record_before: Record
    state_before: State
    move: Move | None = None  # The one that was made.
    is_new_deal: bool = False  # The cards are laid out anew.
