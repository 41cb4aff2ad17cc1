"""What has just happened on the table."""

from dataclasses import dataclass
from enum import Enum, auto

from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.rules import State
from goodthirteen_gui.models.table.activity import Activity


class Cause(Enum):
    OPENED = auto()  # A new activity.
    RESUMED = auto()  # One that had been waiting, here or in the history.
    MOVED = auto()  # Played or redone.
    TOOK_BACK = auto()
    JUMPED = auto()


@dataclass(frozen=True)
class Change:
    """One change of the table. The controller already holds what came of it."""

    cause: Cause
    activity_before: Activity
    state_before: State
    move: Move | None = None  # The one that was made.
    is_new_deal: bool = False  # The cards are laid out anew.

    @property
    def is_arrival(self) -> bool:
        """Whether another activity has come to the table."""
        return self.cause in (Cause.OPENED, Cause.RESUMED)
