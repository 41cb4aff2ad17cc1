"""What a hint is. Apart from the searches, so that the window need not import them."""

from dataclasses import dataclass

from goodthirteen_gui.engine.moves import Move


@dataclass(frozen=True)
class Hint:
    """A move and the reason for it, or no move and the reason that there is none."""

    move: Move | None
    reason: str
