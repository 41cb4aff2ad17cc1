"""Sentences that more than one part of the window shows."""

from goodthirteen_gui.analysis.search import Verdict
from goodthirteen_gui.engine.race import Ladder
from goodthirteen_gui.engine.rules import Rules, State
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.coaching.coach import Coach
from goodthirteen_gui.models.coaching.rivalry import Rivalry
from goodthirteen_gui.models.messages import Race
from goodthirteen_gui.models.table.contest import Names, names_of
from goodthirteen_gui.models.table.controller import GameController


def verdict_text(rules: Rules, coach: Coach) -> str:
    if coach.outlook is None:
        return _("Checking…") if coach.is_watching else ""
    if rules.is_stock_open:
        is_in_reach = coach.outlook.verdict is Verdict.WINNABLE
        return _("Par is still in reach.") if is_in_reach else _("Par is out of reach.")
    match coach.outlook.verdict:
        case Verdict.WINNABLE:
            return _("Still winnable.")
        case Verdict.UNKNOWN:
            return _("Unknown: the search ran out of time.")
    return _("This deal cannot be won.") if coach.outlook.deal_is_lost else _("No longer winnable.")


def points_caption(points: int, par: int | None) -> str:
    """The words under a score."""
    unit = ngettext("point", "points", points)
    return unit if par is None else "  ·  ".join([unit, _("par {par}").format(par=par)])


def rival_note(rules: Rules, rivalry: Rivalry) -> str:
    """The other player's points so far, in a game that is raced on points."""
    if rules.play_decides or not (rivalry.contest and (course := rivalry.course_so_far)):
        return ""
    return _("{rival}: {points}").format(rival=rivalry.contest.names.label, points=course[-1])


def race_so_far(controller: GameController, rivalry: Rivalry) -> Race | None:
    """The other player during a game, and as much of their game as gives nothing away."""
    if not (contest := rivalry.contest):
        return None
    rules, end, text = controller.rules, rivalry.shown_end, _("has the same cards")
    if not rules.play_decides and (course := rivalry.course_so_far):
        text = _lead(course[-1] - rules.points(controller.state))
    elif rules.play_decides and end and rules.is_won(end):
        text = _("won this deal")
    elif rules.play_decides and end:
        cards = rules.cards_left(end)
        text = ngettext("had {n} card left", "had {n} cards left", cards).format(n=cards)
    ladder = contest.ladder_after or contest.ladder
    step = next_step(ladder) if ladder and ladder.rival is contest.rival else ""
    return Race(contest.rival, contest.names.subject, text, step)


def _lead(points: int) -> str:
    if points > 0:
        return ngettext("{n} point ahead", "{n} points ahead", points).format(n=points)
    if points < 0:
        return ngettext("{n} point behind", "{n} points behind", -points).format(n=-points)
    return _("level with you")


def their_result(rules: Rules, names: Names, end: State) -> str:
    """How a rival's or a friend's game ended."""
    if not rules.play_decides:
        return _("{Rival} scored {points}.").format(Rival=names.subject, points=rules.points(end))
    if rules.is_won(end):
        return _("{Rival} won this deal.").format(Rival=names.subject)
    cards = rules.cards_left(end)
    text = ngettext("{Rival} was left with {n} card.", "{Rival} was left with {n} cards.", cards)
    return text.format(Rival=names.subject, n=cards)


def next_step(ladder: Ladder) -> str:
    """What the ladder's next rival takes."""
    if not ladder.next_up:
        return _("The Coach is the top of the ladder.")
    if ladder.lead > 0:
        text = _("Win one more race without help to meet {rival}.")
    else:
        text = ngettext(
            "Win {n} race without help to meet {rival}.",
            "Win {n} races without help to meet {rival}.",
            ladder.wins_needed,
        )
    return text.format(n=ladder.wins_needed, rival=names_of(ladder.next_up).object)
