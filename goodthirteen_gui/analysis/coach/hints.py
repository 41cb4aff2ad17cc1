"""Hints for every game.

Without an adviser, a hint is the first move of a winning line, so the game stays winnable.
Hints cannot go round in circles either. A game has room for only so many removals, turns of the
stock and moves that uncover a card, which leaves Baroness's moves of a card that lies alone.
The solver takes the fewest of those that lead to a winning move of another kind, so after one
of them it needs one fewer.
"""

from goodthirteen_gui.analysis.coach.reasons import moves_a_lone_card, reason_for
from goodthirteen_gui.analysis.findings import Hint
from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError, Verdict
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.analysis.tidy import without_needless_moves
from goodthirteen_gui.engine.rules import Rules, State, Status
from goodthirteen_gui.i18n import _


def hint(rules: Rules, state: State, budget: Budget) -> Hint:
    """The move to play and why, or no move and why not."""
    match rules.status(state):
        case Status.WON:
            return Hint(None, _("The game is already won."))
        case Status.LOST:
            return Hint(None, _("No move is left."))
    adviser = analysis_of(rules).adviser
    try:
        found = adviser.hint(state, budget) if adviser else _for_a_win(rules, state, budget)
    except OutOfBudgetError:
        found = None
    return found or Hint(None, _("The search stopped before it found an answer."))


def _for_a_win(rules: Rules, state: State, budget: Budget) -> Hint | None:
    solution = solve(rules, state, budget)
    if solution.verdict is Verdict.UNKNOWN:
        return None
    if solution.verdict is Verdict.UNWINNABLE:
        return Hint(None, _("No order of moves wins from here."))
    line = without_needless_moves(rules, state, solution.line)
    if moves_a_lone_card(state, line[0]):
        # Only the solver's own line is sure to move as few lone cards as possible.
        line = list(solution.line)
    return Hint(line[0], reason_for(rules, state, line))
