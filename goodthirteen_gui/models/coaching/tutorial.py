"""The guided game: a practice deal, and the lesson that fits its position."""

from enum import Enum, auto
from functools import cache, partial
from typing import NamedTuple

from goodthirteen_gui.engine.cards import parse_card
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.good_thirteen import GoodThirteen, chain_after
from goodthirteen_gui.engine.moves import Remove, cards_of, describe
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import State
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.table.change import Mode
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


class Step(NamedTuple):
    """A lesson in words."""

    title: str
    text: str


@cache
def guided_game() -> Record:
    first = [parse_card(text) for text in _OPENING.split()]
    rest = (card for card in deck_for(_DEAL_OF_THE_REST) if card not in first)
    return Record(GoodThirteen(), (*first, *rest))


class Tutorial:
    """The guided game's lessons.

    The lesson is read off the moves made, so undo and moves of one's own need no care.
    """

    def __init__(self, controller: GameController, preferences: Preferences) -> None:
        self._controller = controller
        self._preferences = preferences

    @property
    def is_on_table(self) -> bool:
        """As practice, or under review."""
        controller = self._controller
        return controller.mode is not Mode.PLAY and controller.record.deck == guided_game().deck

    @property
    def lesson(self) -> Lesson | None:
        controller = self._controller
        if not (self.is_on_table and controller.is_in_play):
            return None
        played = controller.record.from_deal.played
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
        moves = self._controller.rules.removals(state)
        if self.lesson is Lesson.KINGS:
            moves = [move for move in moves if len(move.cards) == 1]
        return max(moves, key=partial(chain_after, state), default=None)

    @property
    def step(self) -> Step | None:
        if not (lesson := self.lesson):
            return None
        topic, text = _wording(lesson, self.move, self._controller.state)
        title = _("Step {step} of {steps}: {topic}")
        return Step(
            title.format(step=lesson.value, steps=len(Lesson), topic=topic),
            text.format(move=describe(self.move) if self.move else ""),
        )

    def begin(self) -> None:
        self._preferences.tutorial_seen = True
        self._controller.practise(guided_game())


def _wording(lesson: Lesson, move: Remove | None, state: State) -> tuple[str, str]:
    match lesson:
        case Lesson.PAIRS:
            return _("Pairs"), _(
                "Two cards that total 13 leave the table together. {move}: click both, drag one "
                "onto the other, or type their ranks."
            )
        case Lesson.REFILLS:
            return _("Refills"), _(
                "The stock fills each gap with a card marked “new”. An Ace counts 1, a Jack 11 "
                "and a Queen 12. {move}."
            )
        case Lesson.KINGS:
            return _("Kings"), _(
                "A King counts 13, so it needs no partner. {move}: click it, or type K."
            )
        case Lesson.CHAINS if move and chain_after(state, move) > 1:
            return _("Chains"), _(
                "Use a new card and your chain grows by one; otherwise it starts again. Each "
                "removal scores the chain's length. {move}."
            )
        case Lesson.CHAINS:
            return _("Chains"), _(
                "Each removal scores the chain's length, and only a new card lengthens it. None "
                "fits now, so start another chain. {move}."
            )
    return _("Winning"), _(
        "Clear all 52 cards to win. The deal decides whether you can; your order decides only "
        "the score. Play on for practice, or press Escape for a real game."
    )
