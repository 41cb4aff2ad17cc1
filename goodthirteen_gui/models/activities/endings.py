"""What the table says when a game has ended."""

from goodthirteen_gui.analysis.findings import Review
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.ownership import is_own
from goodthirteen_gui.engine.race import race_margin
from goodthirteen_gui.engine.rules import Rules, State, Status
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.table.contest import Contest, Names, names_of
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.times import format_time
from goodthirteen_gui.models.wording import next_step, their_result
from goodthirteen_gui.storage.races import Bests


def title_of(controller: GameController, bests: Bests, elapsed_ms: int) -> str:
    """The result's headline, which a personal best takes."""
    help, points = controller.notes.help, controller.rules.points(controller.state)
    if controller.status is Status.LOST:
        has_moves = controller.rules.legal_moves(controller.state)
        return _("No removals left") if has_moves else _("No moves left")
    if not is_own(help):
        return (
            _("Solved with Show me") if Help.SOLUTION in help else _("Solved with help from a file")
        )
    if bests.points is not None and points > bests.points:
        return _("You won, with your best score yet!")
    if bests.fastest_ms is not None and 0 < elapsed_ms < bests.fastest_ms:
        return _("You won, faster than ever!")
    return _("You won!")


def why_lost(controller: GameController) -> str:
    if controller.rules.legal_moves(controller.state):
        return _("You have seen every card, and no removal can be reached.")
    return controller.rules.why_lost()


def race_line(controller: GameController, contest: Contest, review: Review | None) -> str:
    """Who took the race, and what that did to the ladder. A jam has no race."""
    rules, yours, names = controller.rules, controller.state, contest.names
    if not (rules.play_decides or rules.is_won(yours)) or contest.states == []:
        return ""
    if contest.states is None:
        return _("{Rival} is still playing…").format(Rival=names.subject)
    theirs = contest.states[-1]
    if rules.play_decides:
        race = _race_for_the_win(rules, yours, theirs, names)
    else:
        is_flawless = bool(review and review.merit.is_flawless)
        race = _race_on_points(rules.points(yours), rules.points(theirs), names, is_flawless)
    return f"{race}\n{_ladder_news(contest)}".strip()


def _race_on_points(yours: int, theirs: int, names: Names, is_flawless: bool) -> str:
    if yours == theirs:
        text = _("You tied with {rival}, at {yours}.")
    elif yours > theirs:
        text = _("You beat {rival}, {yours} to {theirs}.")
    elif is_flawless:
        text = _("{Rival} was luckier, and scored {theirs}.")
    else:
        text = _("{Rival} took the race, {theirs} to {yours}.")
    return text.format(Rival=names.subject, rival=names.object, yours=yours, theirs=theirs)


def _race_for_the_win(rules: Rules, yours: State, theirs: State, names: Names) -> str:
    margin, result = race_margin(rules, yours, theirs), their_result(rules, names, theirs)
    if rules.is_won(theirs):
        tie = _("{Rival} won too, so the race is a tie.").format(Rival=names.subject)
        return result if margin else tie
    if rules.is_won(yours):
        return " ".join([result, _("You take the race.")])
    on_points = {
        1: _("You take the race on points."),
        0: _("The race is a tie."),
        -1: _("You lose the race on points."),
    }
    return f"{result} {on_points[margin or 0]}"


def _ladder_news(contest: Contest) -> str:
    before, after = contest.ladder, contest.ladder_after or contest.ladder
    if not (before and after):
        return ""
    if after.rival is before.rival:
        return next_step(after)
    if after.rival > before.rival:
        text = _("Promotion! From now on you race {rival}.")
    else:
        text = _("Next you race {rival} again.")
    return text.format(rival=names_of(after.rival).object)


def result_line(controller: GameController, elapsed_ms: int, par: int | None) -> str:
    cleared, score = len(controller.state.cleared), controller.rules.points(controller.state)
    parts = [ngettext("{n} card cleared", "{n} cards cleared", cleared).format(n=cleared)]
    if controller.rules.has_points:
        parts.append(ngettext("{n} point", "{n} points", score).format(n=score))
    if par is not None:
        parts.append(_("par {par}").format(par=par))
    parts.append(format_time(elapsed_ms))
    if controller.notes.help:
        parts.append(_("with {help}").format(help=controller.notes.help.words))
    return "  ·  ".join(parts)
