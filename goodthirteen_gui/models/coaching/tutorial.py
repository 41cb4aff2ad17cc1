"""The guided game on the table, and the lesson that fits its position."""

from goodthirteen_gui.engine.moves import Move, Shift, cards_of, describe, parse_move
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.coaching.guides import GUIDES, guided_game
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.situation import Offer, Step
from goodthirteen_gui.models.table.change import Mode
from goodthirteen_gui.models.table.controller import GameController


class Tutorial:
    """The lesson is read off the moves made, so undo and moves of one's own need no care."""

    def __init__(self, controller: GameController, preferences: Preferences) -> None:
        self._controller = controller
        self._preferences = preferences

    @property
    def is_on_table(self) -> bool:
        """As practice, or under review."""
        controller, game = self._controller, self._controller.rules.name
        is_guided = controller.mode is not Mode.PLAY and game in GUIDES
        return is_guided and controller.record.deck == guided_game(game).deck

    @property
    def is_on_offer(self) -> bool:
        """Good Thirteen's own begins by itself, at the first launch."""
        rules = self._controller.rules
        return rules.name in GUIDES and rules.play_decides and not self._preferences.knows(rules)

    @property
    def move(self) -> Move | None:
        """The move that shows the lesson."""
        return self._lesson()[1] if self.is_on_table and self._controller.is_in_play else None

    @property
    def step(self) -> Step | None:
        if not (self.is_on_table and self._controller.is_in_play):
            return None
        lessons, (place, move) = GUIDES[self._controller.rules.name].lessons(), self._lesson()
        title = _("Step {step} of {steps}: {topic}")
        return Step(
            title.format(step=place + 1, steps=len(lessons), topic=lessons[place].topic),
            lessons[place].text.format(move=describe(move) if move else ""),
            Offer.LEAVE_GUIDE,
        )

    def begin(self, rules: Rules) -> None:
        self._preferences.tutorial_seen = True
        self._preferences.note_known(rules)
        self._controller.practise(guided_game(rules.name))

    def _lesson(self) -> tuple[int, Move | None]:
        """The first whose move is still to make and can be made, or else the last."""
        controller = self._controller
        *lessons, _last = GUIDES[controller.rules.name].lessons()
        made = {_gist(move) for move in controller.record.from_deal.played}
        for place, lesson in enumerate(lessons):
            move = parse_move(lesson.move)
            if _gist(move) not in made and move in controller.legal_moves:
                return place, move
        return len(lessons), None


def _gist(move: Move) -> object:
    """Any gap will do."""
    return cards_of(move) if isinstance(move, Shift) else move
