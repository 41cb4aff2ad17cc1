"""Looking back over a game: its review, and a cursor that scrubs the table."""

from PySide6.QtCore import QObject, Signal

from goodthirteen_gui.analysis.findings import Review
from goodthirteen_gui.models.coaching.coach import Coach
from goodthirteen_gui.models.table.controller import GameController


class Reviewer(QObject):
    """The review of the game on the table. A position is the number of moves made."""

    changed = Signal()  # The review has arrived, or has grown.

    def __init__(self, controller: GameController, coach: Coach) -> None:
        super().__init__(controller)
        self._controller = controller
        self._coach = coach
        self.is_open = False
        self.review: Review | None = None
        self._opened_at: int | None = None  # Until the player looks elsewhere.
        coach.changed.connect(self.take_review)

    @property
    def position(self) -> int:
        return self._controller.history.index()

    @property
    def stops(self) -> list[int]:
        return self.review.stops if self.review else []

    def open(self) -> None:
        """Ask for the review of the record on the table."""
        record = self._controller.record
        self.is_open, self._opened_at, self.review = True, record.cursor, None
        self._coach.ask_review(record)

    def take_review(self) -> None:
        """Show the coach's findings, and the biggest mistake unless the player has moved on."""
        if not self.is_open or self._coach.review is self.review:
            return
        self.review = self._coach.review
        if self.stops and self.position == self._opened_at:
            self._opened_at = self.stops[0] - 1
            self.scrub(self._opened_at)
        self.changed.emit()

    def scrub(self, position: int) -> None:
        if self.is_open:
            self._controller.history.setIndex(max(0, position))

    def next_mistake(self) -> None:
        self._go_to_stop(1)

    def previous_mistake(self) -> None:
        self._go_to_stop(-1)

    def _go_to_stop(self, step: int) -> None:
        """From the biggest mistake down, and round again."""
        if stops := self.stops:
            here = self.position + 1
            place = stops.index(here) + step if here in stops else 0
            self._opened_at = None
            self.scrub(stops[place % len(stops)] - 1)
