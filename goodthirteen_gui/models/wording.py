"""Sentences that more than one part of the window shows."""

from goodthirteen_gui.analysis.search import Verdict
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.coaching.coach import Coach
from goodthirteen_gui.models.coaching.rivalry import Rivalry
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.times import format_day


def verdict_text(coach: Coach) -> str:
    if coach.outlook is None:
        return _("Checking…") if coach.is_watching else ""
    match coach.outlook.verdict:
        case Verdict.WINNABLE:
            return _("Still winnable.")
        case Verdict.UNKNOWN:
            return _("Unknown: the search ran out of time.")
    return _("This deal cannot be won.") if coach.outlook.deal_is_lost else _("No longer winnable.")


def rival_note(rivalry: Rivalry) -> str:
    rival, points = rivalry.rival, rivalry.shown_points
    if rival is None or points is None:
        return ""
    return _("{rival}: {points}").format(rival=rival.word, points=points)


def text_to_share(controller: GameController, rivalry: Rivalry, streak: int) -> str:
    """Raises InputError for a deck that has no number."""
    from goodthirteen_gui.engine.sharing import result_text

    rules, notes, parts = controller.rules, controller.notes, []
    if controller.status is not Status.PLAYING:
        points = rules.points(controller.state)
        parts.append(ngettext("{n} point", "{n} points", points).format(n=points))
        parts.append(rivalry.medal.medal if rivalry.medal else "")
        parts.append(_("with {help}").format(help=notes.help.words) if notes.help else "")
    if streak > 1:
        parts.append(_("{n} days in a row").format(n=streak))
    title = ""
    if notes.daily:
        title = _("{game}, daily deal of {day}").format(
            game=rules.title, day=format_day(notes.daily)
        )
    return result_text(controller.record, "  ·  ".join(filter(None, parts)), title)
