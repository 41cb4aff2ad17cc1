"""The review of Good Thirteen, where moves cost points but never the game."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise

from goodthirteen_gui.analysis.findings import Hindsight, MissingDataError, Mistake, Review, Split
from goodthirteen_gui.analysis.good_thirteen.hints import comparison
from goodthirteen_gui.analysis.good_thirteen.odds import win_chance
from goodthirteen_gui.analysis.good_thirteen.par import ParSearch, is_winnable
from goodthirteen_gui.analysis.good_thirteen.values import move_values, typical_score
from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError, Verdict
from goodthirteen_gui.engine.medals import Merit, accuracy_of
from goodthirteen_gui.engine.moves import Move, Remove
from goodthirteen_gui.engine.rules import Rules, State, Status
from goodthirteen_gui.i18n import _, ngettext

_LEAST_MISTAKE = 1  # In points. Smaller errors count towards the total, and are not marked.


def score_review(
    rules: Rules, states: Sequence[State], moves: Sequence[Move], budget: Budget
) -> Review:
    deal, end = Verdict.proved(is_winnable(states[0])), states[-1]
    is_won, is_jam = rules.is_won(end), rules.status(end) is Status.LOST
    review = Review(deal, _outcome(rules, end, deal), odds=tuple(map(win_chance, states)))
    search = ParSearch(states[0])
    with suppress(OutOfBudgetError):
        review = _with_hindsight(review, rules, states, search, budget)
    merit = Merit(is_won, is_scored=True, is_par=is_won and end.score == review.par)
    if merit.is_par:
        review = review._replace(summary=_("You won, and nobody could have scored more."))
    review = review._replace(merit=merit, is_jam=is_jam)
    try:
        values, typical = tuple(map(move_values, states)), typical_score()
    except MissingDataError as error:
        return review._replace(summary=f"{review.summary} {error}")
    choices = list(zip(values, moves, strict=False))
    gaps = (max(worth.values()) - worth[move] for worth, move in choices)
    errors = {number: error for number, error in enumerate(gaps, start=1) if error}
    # A game under way is heading for the value of its best move.
    result, given_away = max(values[-1].values(), default=end.score), sum(errors.values())
    split = Split(typical, result - typical + given_away, given_away)
    review = review._replace(errors=errors, luck=split.luck, is_judged=True)
    if is_jam:  # The values are those of deals that can be won, which this was not.
        return review
    mistakes = {}
    for number in (number for number, error in errors.items() if error >= _LEAST_MISTAKE):
        state, worth = states[number - 1], values[number - 1]
        mistakes[number] = mistake = _mistake(number, state, moves[number - 1], worth)
        if is_won and review.par is not None and number not in review.hindsight:
            safer = search.best_score(rules.apply(state, mistake.better), Budget())
            if merit.is_par or safer < search.best_score(state, Budget()):
                mistakes[number] = _as_a_risk(mistake, number)
    accuracy = accuracy_of(choices) if is_won else None
    return review._replace(
        values=values,
        mistakes=mistakes,
        merit=merit._replace(accuracy=accuracy, is_flawless=not mistakes),
        split=split if deal is Verdict.WINNABLE and not merit.is_par else None,
    )


def _mistake(number: int, state: State, played: Move, values: Mapping[Move, float]) -> Mistake:
    better = max(values, key=values.__getitem__)
    assert isinstance(better, Remove)
    assert isinstance(played, Remove)
    # The difference of the two figures that the player sees.
    points = max(1, round(values[better]) - round(values[played]))
    title = ngettext(
        "Move {number} gave away {n} point", "Move {number} gave away {n} points", points
    )
    return Mistake(
        values[better] - values[played],
        better,
        title.format(number=number, n=points),
        comparison(state, better, played, values),
        f"−{points}",
    )


def _as_a_risk(mistake: Mistake, number: int) -> Mistake:
    """A mistake that kept the best score in reach, where the better move would have done worse."""
    title = _("Move {number} was a risk that paid off").format(number=number)
    return mistake._replace(title=title, label=_("Risk"), paid_off=True)


def _with_hindsight(
    review: Review, rules: Rules, states: Sequence[State], search: ParSearch, budget: Budget
) -> Review:
    """A move drops what it takes off the best final score, so the drops add up."""
    par, hindsight = search.best_score(states[0], budget), {}
    for number, (before, after) in enumerate(pairwise(states), start=1):
        if dropped := search.best_score(before, budget) - search.best_score(after, budget):
            scores = {
                move: search.best_score(rules.apply(before, move), budget)
                for move in rules.legal_moves(before)
            }
            hindsight[number] = Hindsight(max(scores, key=scores.__getitem__), dropped)
    return review._replace(par=par, hindsight=hindsight)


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
