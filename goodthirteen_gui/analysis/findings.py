"""What the coach finds. Apart from the searches, so that the window need not import them."""

from dataclasses import dataclass, field

from goodthirteen_gui.analysis.search import Verdict
from goodthirteen_gui.engine.moves import Move


@dataclass(frozen=True)
class Remark:
    """A comment on one move, and the move that would have been better."""

    label: str  # A word or a figure for the move list, such as "−12".
    text: str
    better: Move
    dropped: int = 0  # Points, in a scored game.


@dataclass(frozen=True)
class Review:
    """Moves are counted from 1."""

    verdict: Verdict  # Of the deal.
    summary: str  # Two or three short sentences.
    losing_move: int | None = None
    remarks: dict[int, Remark] = field(default_factory=dict)
    par: int | None = None
    odds: tuple[float, ...] = ()  # At the start and after each move.


@dataclass(frozen=True)
class Outlook:
    """The live verdict on a position."""

    verdict: Verdict
    way_back: int | None = None  # How many moves lead to the last winnable position.
    deal_is_lost: bool = False
