"""Playing on from a position of a review."""

from dataclasses import replace

from goodthirteen_gui.engine.notes import Help, Notes
from goodthirteen_gui.engine.ownership import NOT_OWN
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.activities.coached import CoachedActivity
from goodthirteen_gui.models.base import Models
from goodthirteen_gui.models.messages import Command, Commands, Ending, Message
from goodthirteen_gui.models.table.activity import Activity
from goodthirteen_gui.models.wording import verdict_text


class RetryActivity(CoachedActivity):
    """Practice from where a review stands."""

    layer = 2
    move_on = Command.LEAVE_PRACTICE

    def __init__(self, models: Models, review: Activity) -> None:
        position = replace(review.record.unplayed, setup=review.record.played)
        help = review.notes.help | models.archive.seen_of(position).help
        super().__init__(models, position, Notes(help=Help.REPLAY | (help & NOT_OWN)))
        self._review = review

    @property
    def deal_name(self) -> str:
        return self._review.deal_name

    @property
    def title(self) -> str:
        return _("{deal}, practice").format(deal=self.deal_name)

    @property
    def usual_message(self) -> Message:
        return Message(
            verdict_text(self.record.rules, self.models.coach) or _reminder(),
            (Command.LEAVE_PRACTICE,),
        )

    @property
    def ending(self) -> Ending:
        return self.result((Command.LEAVE_PRACTICE, Command.RESTART, Command.NEW_DEAL), _reminder())

    @property
    def commands(self) -> Commands:
        return super().commands | {Command.LEAVE_PRACTICE: self.controller.leave}

    def restart(self) -> None:
        self.controller.begin(RetryActivity(self.models, self._review))


def _reminder() -> str:
    return _("This is practice. It does not count in your results.")
