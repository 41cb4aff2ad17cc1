"""What the table says when a game has ended."""

from goodthirteen_gui.analysis.findings import Review
from goodthirteen_gui.analysis.search import Verdict
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.ownership import is_own
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.coaching.rivalry import Rivalry
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.times import format_time
from goodthirteen_gui.storage.races import Bests


def title_of(controller: GameController, bests: Bests, elapsed_ms: int) -> str:
    """The result's headline, which a personal best takes."""
    help, points = controller.notes.help, controller.rules.points(controller.state)
    is_best = bests.points is not None and points > bests.points
    if controller.status is Status.LOST:
        has_moves = controller.rules.legal_moves(controller.state)
        title = _("No removals left") if has_moves else _("No moves left")
        return _("{title}, but your best score yet").format(title=title) if is_best else title
    if not is_own(help):
        return (
            _("Solved with Show me") if Help.SOLUTION in help else _("Solved with help from a file")
        )
    if is_best:
        return _("You won, with your best score yet!")
    if bests.fastest_ms is not None and 0 < elapsed_ms < bests.fastest_ms:
        return _("You won, faster than ever!")
    return _("You won!")


def why_lost(controller: GameController) -> str:
    if controller.rules.legal_moves(controller.state):
        return _("You have seen every card, and no removal can be reached.")
    return controller.rules.why_lost()


def race_line(controller: GameController, rivalry: Rivalry) -> str:
    rival, theirs = rivalry.rival, rivalry.final_points
    if rival is None or not is_own(controller.notes.help):
        return ""
    if theirs is None:
        return _("The {rival} is still playing…").format(rival=rival.word)
    yours = controller.rules.points(controller.state)
    if yours == theirs:
        text = _("You tied with the {rival}, at {yours}.")
    elif yours > theirs:
        text = _("You beat the {rival}, {yours} to {theirs}.")
    else:
        text = _("The {rival} took the race, {theirs} to {yours}.")
    text = text.format(rival=rival.word, yours=yours, theirs=theirs)
    if not (matched := rivalry.medal):
        return text
    # On one deal a stronger rival may have the fewer points, so say whose medal it is.
    medal = "{medal}." if matched is rival else _("{medal} for matching the {rival}.")
    return f"{text} {medal.format(medal=matched.medal, rival=matched.word)}"


def result_line(controller: GameController, elapsed_ms: int) -> str:
    cleared, score = len(controller.state.cleared), controller.rules.points(controller.state)
    parts = [ngettext("{n} card cleared", "{n} cards cleared", cleared).format(n=cleared)]
    if controller.rules.has_points:
        parts.append(ngettext("{n} point", "{n} points", score).format(n=score))
    parts.append(format_time(elapsed_ms))
    if controller.notes.help:
        parts.append(_("with {help}").format(help=controller.notes.help.words))
    return "  ·  ".join(parts)


def verdict_on_play(controller: GameController, review: Review | None) -> str:
    """What the choices cost, and of a lost game whether it could be won."""
    if review is None:
        return _("Checking…")
    sentences = []
    if controller.status is Status.LOST and controller.rules.play_decides:
        sentences.append(_could_it_be_won(review.verdict))
    if not review.is_judged:
        sentences.append(_("Checking…") if review.steps_left else " ")
    elif not review.mistakes and sentences and review.verdict is Verdict.WINNABLE:
        sentences.append(_("You made no mistake that you could have seen."))
    elif not review.mistakes:
        sentences.append(_("You made no mistake."))
    elif review.split:
        points = round(review.split.errors)
        text = ngettext(
            "Your choices cost {n} point, on average.",
            "Your choices cost {n} points, on average.",
            points,
        )
        sentences.append(text.format(n=points))
    else:
        count = len(review.mistakes)
        text = ngettext("You made {n} mistake.", "You made {n} mistakes.", count)
        sentences.append(text.format(n=count))
    return " ".join(sentences)


def _could_it_be_won(verdict: Verdict) -> str:
    return {
        Verdict.WINNABLE: _("This deal could be won."),
        Verdict.UNWINNABLE: _("This deal could not be won."),
        Verdict.UNKNOWN: _("The search stopped before it could tell whether this deal can be won."),
    }[verdict]
