"""The guided game."""

from goodthirteen_gui.engine.moves import Move, Shift, cards_of, describe, parse_move
from goodthirteen_gui.engine.notes import Notes
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.activities.coached import CoachedActivity
from goodthirteen_gui.models.base import Models
from goodthirteen_gui.models.coaching.guides import GUIDES, guided_game
from goodthirteen_gui.models.messages import Command, Commands, Ending, Task


class GuideActivity(CoachedActivity):
    """A stacked deal with lessons. Each is read off the moves made, so undo needs no care."""

    has_rival = True

    def __init__(self, models: Models, rules: Rules) -> None:
        super().__init__(models, guided_game(rules.edition), Notes(known_winnable=True))
        self._lessons = GUIDES[rules.edition].lessons
        self._place = 0
        models.preferences.tutorial_seen = True
        models.preferences.note_known(rules)

    @property
    def deal_name(self) -> str:
        return _("Guided game")

    @property
    def task(self) -> Task | None:
        if not self.controller.is_in_play or self.models.line_player.shown_move:
            return None
        lessons, move = self._lessons(), self.pointed_at
        lesson, title = lessons[self._place], _("Step {step} of {steps}: {topic}")
        return Task(
            title.format(step=self._place + 1, steps=len(lessons), topic=lesson.topic),
            lesson.text.format(move=describe(move) if move else ""),
            Command.LEAVE_GUIDE,
            _("Leave the guide (Esc)"),
            keeps_height=True,
            spoken_aside=_("Escape leaves the guide."),
        )

    @property
    def ending(self) -> Ending:
        return self.result((Command.LEAVE_GUIDE, Command.REVIEW))

    @property
    def commands(self) -> Commands:
        return super().commands | {Command.LEAVE_GUIDE: self._leave}

    def restart(self) -> None:
        self.controller.begin(GuideActivity(self.models, self.record.rules))

    def hint(self) -> None:
        """Name the lesson's move if there is one, so that the two never disagree."""
        if self.pointed_at:
            self.models.messenger.say(f"{describe(self.pointed_at)}.")
        else:
            super().hint()

    def follow(self) -> None:
        self._place, self.pointed_at = self._lesson()

    def _lesson(self) -> tuple[int, Move | None]:
        """The first whose move is still to make and can be made, or else the last."""
        *lessons, _last = self._lessons()
        made = {_gist(move) for move in self.record.played}
        for place, lesson in enumerate(lessons):
            move = parse_move(lesson.move)
            if _gist(move) not in made and move in self.controller.legal_moves:
                return place, move
        return len(lessons), None

    def _leave(self) -> None:
        self.controller.leave()
        self.models.messenger.say(_("The guided game stays in the Help menu."))


def _gist(move: Move) -> object:
    """A move without its gap, since any will do."""
    return cards_of(move) if isinstance(move, Shift) else move
