"""The guided game: a practice deal, and the lesson that fits its position."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject

from goodthirteen_gui.engine.cards import parse_card
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.good_thirteen import GoodThirteen, chain_after
from goodthirteen_gui.engine.moves import Remove, cards_of
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import removals_among
from goodthirteen_gui.models.keeping.journal import Journal
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.table.controller import GameController

# The table, then the refills. The first two moves are the only legal ones, and a King follows.
_OPENING = "9H 2S 6C QH 3S 5D 2D 4C 6H QS  AC 3H  KD 8S  JC  7D TS"
_DEAL_OF_THE_REST = 4  # Leaves the deck winnable.


class Lesson(Enum):
    PAIRS = auto()
    REFILLS = auto()
    KINGS = auto()
    CHAINS = auto()
    WINNING = auto()


def guided_game() -> Record:
    first = [parse_card(text) for text in _OPENING.split()]
    rest = (card for card in deck_for(_DEAL_OF_THE_REST) if card not in first)
    return Record(GoodThirteen(), (*first, *rest))


class Tutorial(QObject):
    """The lesson is read off the moves made, so undo and moves of one's own need no care."""

    def __init__(
        self, controller: GameController, journal: Journal, preferences: Preferences
    ) -> None:
        super().__init__(controller)
        self._controller = controller
        self._journal = journal
        self._preferences = preferences

    @property
    def lesson(self) -> Lesson | None:
        controller = self._controller
        if not (controller.is_practice and controller.is_in_play):
            return None
        played = controller.record.played
        if len(played) < 2:
            return Lesson.REFILLS if played else Lesson.PAIRS
        was_king = [len(cards_of(move)) == 1 for move in played]
        if not any(was_king):
            return Lesson.KINGS
        return Lesson.WINNING if any(was_king[:-1]) else Lesson.CHAINS

    @property
    def move(self) -> Remove | None:
        """The removal that shows the lesson."""
        if self.lesson in (None, Lesson.WINNING):
            return None
        state = self._controller.state
        moves = removals_among(self._controller.rules.free_cards(state))
        if self.lesson is Lesson.KINGS:
            moves = [move for move in moves if len(move.cards) == 1]
        return max(moves, key=partial(chain_after, state), default=None)

    def begin(self) -> None:
        self._preferences.tutorial_seen = True
        self._controller.practise(guided_game())

    def leave(self) -> None:
        if self._controller.is_practice:
            self._journal.return_from_practice()
