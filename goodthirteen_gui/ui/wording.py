"""Sentences that more than one part of the window shows."""

from goodthirteen_gui.analysis.search import Verdict
from goodthirteen_gui.engine.notes import Notes
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.coaching.coach import Coach
from goodthirteen_gui.models.coaching.tutorial import guided_game
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.table.clock import format_day, format_time


def shown_notes(session: Session) -> Notes:
    return session.reviewer.notes if session.controller.is_browsing else session.controller.notes


def deal_name(session: Session) -> str:
    record, daily = session.controller.record, shown_notes(session).daily
    if session.controller.is_practice and record.deck == guided_game().deck:
        return _("Guided game")
    if daily:
        return _("Daily deal, {day}").format(day=format_day(daily))
    if shown_notes(session).known_winnable:
        return _("Deal {number}, winnable").format(number=record.deal)
    return _("Deal {number}").format(number=record.deal) if record.deal else _("Your own deck")


def verdict_text(coach: Coach) -> str:
    if coach.outlook is None:
        return _("Checking…") if coach.is_watching else ""
    match coach.outlook.verdict:
        case Verdict.WINNABLE:
            return _("Still winnable.")
        case Verdict.UNKNOWN:
            return _("Unknown: the search ran out of time.")
    return _("This deal cannot be won.") if coach.outlook.deal_is_lost else _("No longer winnable.")


def result_line(session: Session) -> str:
    controller, review = session.controller, session.coach.review
    cleared, score = len(controller.state.cleared), controller.state.score
    parts = [ngettext("{n} card cleared", "{n} cards cleared", cleared).format(n=cleared)]
    if controller.rules.is_scored:
        parts.append(ngettext("{n} point", "{n} points", score).format(n=score))
    if review and review.par is not None:
        parts.append(_("par {par}").format(par=review.par))
    parts.append(format_time(session.clock.elapsed_ms))
    if controller.notes.help:
        parts.append(_("with {help}").format(help=controller.notes.help.words))
    return "  ·  ".join(parts)
