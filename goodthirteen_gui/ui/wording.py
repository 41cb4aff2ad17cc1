"""Sentences that more than one part of the window shows."""

from goodthirteen_gui.analysis.search import Verdict
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.coach import Coach


def deal_name(record: Record) -> str:
    return _("Deal {number}").format(number=record.deal) if record.deal else _("Your own deck")


def verdict_text(coach: Coach) -> str:
    if not coach.is_watching:
        return ""
    if coach.outlook is None:
        return _("Checking…")
    match coach.outlook.verdict:
        case Verdict.WINNABLE:
            return _("Still winnable.")
        case Verdict.UNKNOWN:
            return _("Unknown: the search ran out of time.")
    return _("This deal cannot be won.") if coach.outlook.deal_is_lost else _("No longer winnable.")
