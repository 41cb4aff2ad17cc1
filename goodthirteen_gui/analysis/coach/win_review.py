"""The review of a game that play decides: the move that lost it, and one that would not have."""

from collections.abc import Sequence

from goodthirteen_gui.analysis.allowance import Allowance
from goodthirteen_gui.analysis.coach.hindsight import Hindsight, hindsight
from goodthirteen_gui.analysis.coach.turning_point import turning_point
from goodthirteen_gui.analysis.findings import Remark, Review
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import solve, verdict
from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.moves import Move, describe
from goodthirteen_gui.engine.rules import DISCARDS, Rules, State
from goodthirteen_gui.i18n import _

_CHECKS_FOR_A_CLEARER_MOVE = 40


def win_review(
    rules: Rules, states: Sequence[State], moves: Sequence[Move], budget: Budget
) -> Review:
    if rules.is_won(states[-1]):
        return Review(Verdict.WINNABLE, _("You won, so every move kept the game winnable."))
    winnable, unwinnable = turning_point(rules, states, budget)
    if unwinnable == 0:
        summary = _("This deal could not be won, in any order of play.")
        return Review(Verdict.UNWINNABLE, summary)
    if winnable is None:
        summary = _("The search stopped before it could tell whether this deal can be won.")
        return Review(Verdict.UNKNOWN, summary)
    if winnable == len(moves):
        return Review(Verdict.WINNABLE, _("This deal is winnable, and you can still win it."))
    if unwinnable != winnable + 1:
        summary = _("This deal was winnable. The search stopped before it found a losing move.")
        return Review(Verdict.WINNABLE, summary)
    return _loss(rules, states[winnable], moves[winnable], winnable + 1, budget)


def _loss(rules: Rules, state: State, played: Move, number: int, budget: Budget) -> Review:
    summary = _("This deal was winnable until move {number}.").format(number=number)
    better = _better_move(rules, state, played, budget)
    if better is None:
        return Review(Verdict.WINNABLE, summary, number)
    text = _("It lost the game. Better: {move}.")
    remark = Remark(_("Lost here"), text.format(move=describe(better)), better)
    fairness = _in_words(hindsight(rules, state, played, better, budget))
    return Review(Verdict.WINNABLE, f"{summary} {fairness}", number, {number: remark})


def _better_move(rules: Rules, state: State, played: Move, budget: Budget) -> Move | None:
    """A move that keeps the win, and if possible one that does not just put the choice off."""
    line = solve(rules, state, budget).line
    if not line:
        return None
    legal = rules.legal_moves(state)
    allowance = Allowance(budget, _CHECKS_FOR_A_CLEARER_MOVE)
    for move in dict.fromkeys(move for move in (*line, *legal) if move in legal):
        if move == played or _are_independent(rules, state, move, played):
            continue
        if (
            move == line[0]
            or verdict(rules, rules.apply(state, move), allowance) is Verdict.WINNABLE
        ):
            return move
    return line[0]


def _are_independent(rules: Rules, state: State, one: Move, other: Move) -> bool:
    """Whether both can be played, in either order, to the same effect."""
    try:
        first = rules.apply(rules.apply(state, one), other)
        second = rules.apply(rules.apply(state, other), one)
    except IllegalMoveError:
        return False
    return first.piles[:DISCARDS] == second.piles[:DISCARDS]


def _in_words(found: Hindsight) -> str:
    return {
        Hindsight.ALL_SEEN: _("Every card had been seen, so it could be worked out."),
        Hindsight.COUNTABLE: _(
            "Counting would have told you the rest of the stock, so it could be worked out."
        ),
        Hindsight.IN_VIEW: _(
            "That move loses in any order of the stock, so it could be worked out from the table."
        ),
        Hindsight.REVERSED: _(
            "You could not have known: with the unseen cards in another order, "
            "your move wins and the other loses."
        ),
        Hindsight.HARMLESS: _(
            "You could not have known that it would lose: "
            "with the unseen cards in another order, your move wins."
        ),
        Hindsight.OPEN: _(
            "Some cards were still unseen, but no order of them was found in which your move wins."
        ),
    }[found]
