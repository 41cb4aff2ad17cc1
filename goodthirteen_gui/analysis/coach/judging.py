"""What the history keeps of a review, and the answer to a drill."""

from goodthirteen_gui.analysis.coach.hints import hint
from goodthirteen_gui.analysis.coach.mistakes import is_as_good_as_any, mistake_in
from goodthirteen_gui.analysis.coach.rivals import courses
from goodthirteen_gui.analysis.findings import Correction
from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.race import Judgement
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, State
from goodthirteen_gui.i18n import _

_DRILLS_A_GAME = 2
_LEAST_POINTS_FOR_A_DRILL = 5


def judgement(record: Record, budget: Budget) -> Judgement:
    """Raises OutOfBudgetError and MissingDataError."""
    rules, states = record.rules, record.played_states()
    *_first, all_three = courses(rules, states[0], budget)
    errors = errors_in(record, budget)
    drills = [
        number
        for number in sorted(errors, key=lambda number: -errors[number])
        if (
            errors[number] >= _LEAST_POINTS_FOR_A_DRILL
            if rules.is_scored
            else not _has_king(rules, states[number - 1])
        )
    ]
    return Judgement(
        tuple(course[-1] for course in all_three),
        sum(is_real_choice(rules, state, budget) for state in states[:-1]),
        sum(errors.values()),
        tuple(drills[:_DRILLS_A_GAME]),
    )


def errors_in(record: Record, budget: Budget) -> dict[int, float]:
    """By move number, as a review gives them."""
    rules, errors = record.rules, {}
    for number, (state, move) in enumerate(zip(record.states(), record.played, strict=False), 1):
        if exact := analysis_of(rules).values:
            values = exact.of_moves(state)
            errors[number] = max(values.values()) - values[move]
        elif mistake := mistake_in(rules, state, move, number, budget):
            errors[number] = mistake.error
    return errors


def is_real_choice(rules: Rules, state: State, budget: Budget) -> bool:
    """Whether the moves differ in value, or might, for all that the player can tell."""
    if exact := analysis_of(rules).values:
        return len(set(exact.of_moves(state).values())) > 1
    if len(rules.legal_moves(state)) < 2 or _has_king(rules, state):
        return False
    return hint(rules, state, budget).outlook is not Verdict.UNWINNABLE


def correction(record: Record, tried: Move, budget: Budget) -> Correction:
    """Of an attempt at a drill. The record stands before the mistake, which is its next move."""
    rules, state, mistaken = record.rules, record.state(), record.moves[record.cursor]
    if exact := analysis_of(rules).values:
        values = exact.of_moves(state)
        passes = max(values.values()) - values[tried] < 1
        best = tried if passes else max(values, key=values.__getitem__)
        return Correction(
            passes, best, exact.comparison(state, best, mistaken if passes else tried, values)
        )
    original = mistake_in(rules, state, mistaken, 0, budget)
    advice = hint(rules, state, budget)
    assert advice.move
    again = mistake_in(rules, state, tried, 0, budget)
    passes = tried == advice.move or (
        not again and tried != mistaken and is_as_good_as_any(rules, state, tried, budget)
    )
    if passes and tried != advice.move:
        return Correction(True, tried, _("It wins as often as Hint's move."))
    explained = again or original
    return Correction(passes, advice.move, explained.reason if explained else advice.reason)


def _has_king(rules: Rules, state: State) -> bool:
    """Taking it first is never wrong, and would only put the real choice off."""
    return any(len(move.cards) == 1 for move in rules.removals(state))
