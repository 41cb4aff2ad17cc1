"""The review of Good Thirteen, where moves cost points but never the game."""

from collections.abc import Sequence
from itertools import pairwise

from goodthirteen_gui.analysis.findings import Remark, Review
from goodthirteen_gui.analysis.good_thirteen.hints import score_hint
from goodthirteen_gui.analysis.good_thirteen.odds import win_chance
from goodthirteen_gui.analysis.good_thirteen.par import ParSearch, is_winnable
from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError, Verdict
from goodthirteen_gui.engine.moves import describe
from goodthirteen_gui.engine.rules import Rules, State, Status
from goodthirteen_gui.i18n import _, ngettext


def score_review(rules: Rules, states: Sequence[State], budget: Budget) -> Review:
    deal, end = Verdict.proved(is_winnable(states[0])), states[-1]
    search = ParSearch(states[0])
    try:
        par = search.best_score(states[0], budget)
        scoring = _scoring(rules, end, par, search.best_score(end, budget))
        remarks = {
            number: remark
            for number, (before, after) in enumerate(pairwise(states), start=1)
            if (remark := _remark(rules, search, before, after, budget))
        }
    except OutOfBudgetError:
        par, remarks = None, {}
        message = _("You scored {score}. The search stopped before it found par.")
        scoring = message.format(score=end.score)
    summary = f"{_outcome(rules, end, deal)} {scoring}"
    return Review(deal, summary, remarks=remarks, par=par, odds=tuple(map(win_chance, states)))


def _remark(
    rules: Rules, search: ParSearch, before: State, after: State, budget: Budget
) -> Remark | None:
    """A move drops what it takes off the best final score, so the drops add up."""
    dropped = search.best_score(before, budget) - search.best_score(after, budget)
    if not dropped:
        return None
    better = max(
        rules.legal_moves(before),
        key=lambda move: search.best_score(rules.apply(before, move), budget),
    )
    message = ngettext(
        "It cost {points} point against best play that knows the stock. Better: {move}.",
        "It cost {points} points against best play that knows the stock. Better: {move}.",
        dropped,
    )
    text = message.format(points=dropped, move=describe(better))
    if _is_hinted(rules, before, after, budget):
        text += " " + _("Hint, which cannot see the stock, picks your move too.")
    return Remark(f"−{dropped}", text, better, dropped)


def _is_hinted(rules: Rules, before: State, after: State, budget: Budget) -> bool:
    hint = score_hint(before, budget)
    return bool(hint and hint.move and rules.apply(before, hint.move) == after)


def _outcome(rules: Rules, end: State, deal: Verdict) -> str:
    match rules.status(end):
        case Status.WON:
            return _("You won.")
        case Status.LOST:
            cards = " ".join(card.symbols for card in sorted(rules.free_cards(end)))
            return _(
                "These ten cards have no partner on the table: {cards}. "
                "No order of play would have won."
            ).format(cards=cards)
    if deal is Verdict.WINNABLE:
        return _("Any order of play wins this deal.")
    return _("This deal jams, whatever you play.")


def _scoring(rules: Rules, end: State, par: int, reachable: int) -> str:
    if rules.status(end) is Status.PLAYING:
        message = _(
            "Your score is {score} and can still reach {reachable}. "
            "Par, the best score for a player who knows the stock, is {par}."
        )
    elif end.score == par:
        message = _("You scored {score}, which is par: even knowing the stock, nobody scores more.")
    else:
        message = _(
            "You scored {score}. Par, the best score for a player who knows the stock, is {par}."
        )
    return message.format(score=end.score, par=par, reachable=reachable)
