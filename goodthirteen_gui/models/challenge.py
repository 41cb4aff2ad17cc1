"""The text that challenges a friend to the deal on the table."""

from goodthirteen_gui.engine.medals import Merit, medal_for
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.engine.sharing import challenge_text
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.times import format_day


def text_to_share(controller: GameController, merit: Merit, streak: int) -> str:
    """The result, the deal and the moves. Raises InputError for a deck that has no number."""
    parts = _result(controller, merit) if controller.status is not Status.PLAYING else []
    if streak > 1:
        parts.append(ngettext("{n} day in a row", "{n} days in a row", streak).format(n=streak))
    title = ""
    if day := controller.notes.daily:
        title = _("{game}, daily deal of {day}").format(
            game=controller.rules.edition_title, day=format_day(day)
        )
    return challenge_text(controller.record.from_deal, "  ·  ".join(parts), title)


def _result(controller: GameController, merit: Merit) -> list[str]:
    rules, state, help = controller.rules, controller.state, controller.notes.help
    parts = []
    if rules.play_decides:
        left = rules.cards_left(state)
        cards_left = ngettext("{n} card left", "{n} cards left", left).format(n=left)
        parts.append(_("Won") if rules.is_won(state) else cards_left)
    if rules.has_points:
        points = rules.points(state)
        parts.append(ngettext("{n} point", "{n} points", points).format(n=points))
    if controller.activity.counts and (medal := medal_for(merit, help)):
        parts.append(medal.words)
    if merit.accuracy is not None:
        parts.append(_("Accuracy {accuracy}").format(accuracy=merit.accuracy))
    if help:  # A list of every kind would make the text too long.
        parts.append(_("with {help}").format(help=help.words) if len(help) == 1 else _("with help"))
    return parts
