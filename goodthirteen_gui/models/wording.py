"""Sentences that more than one part of the window shows."""

from goodthirteen_gui.analysis.search import Verdict
from goodthirteen_gui.engine.race import Ladder
from goodthirteen_gui.engine.rules import Rules, State
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.coaching.coach import Coach
from goodthirteen_gui.models.coaching.rivalry import Rivalry
from goodthirteen_gui.models.table.contest import Names, names_of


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


def rival_note(rules: Rules, rivalry: Rivalry) -> str:
    """The other player's points so far, in a game that is raced on points."""
    if rules.play_decides or not (rivalry.contest and (course := rivalry.course_so_far)):
        return ""
    return _("{rival}: {points}").format(rival=rivalry.contest.names.label, points=course[-1])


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
