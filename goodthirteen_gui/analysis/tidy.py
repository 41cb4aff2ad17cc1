"""Shorten a winning line for someone to read. Solvers stop at the first win, detours and all."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.moves import Move, Remove, Shift, Turn
from goodthirteen_gui.engine.rules import Rules, State


class _Step(NamedTuple):
    before: State
    move: Move
    after: State


def without_needless_moves(rules: Rules, state: State, line: Sequence[Move]) -> list[Move]:
    """A win that is no longer than `line`, though seldom the shortest there is.

    Every cut is replayed through the engine. A line that does not win is returned as it is.
    """
    steps = _win_along(rules, state, line)
    if steps is None:
        return list(line)
    steps = _win_along(rules, state, _plan(rules, steps)) or steps
    while (shorter := _after_one_sweep(rules, steps)) != steps:
        steps = shorter
    return [step.move for step in steps]


def _after_one_sweep(rules: Rules, steps: list[_Step]) -> list[_Step]:
    # From the end, so that a cut leaves the steps still to be tried where they are.
    for index in reversed(range(len(steps))):
        if _may_be_needless(rules, steps[index], steps[-1].after):
            rest = _win_along(rules, steps[index].before, _plan(rules, steps[index + 1 :]))
            if rest is not None and index + len(rest) <= len(steps):
                steps = steps[:index] + rest
    return steps


def _may_be_needless(rules: Rules, step: _Step, end: State) -> bool:
    """Spares the replay of a removal whose cards the goal itself demands."""
    if isinstance(step.move, Remove):
        slots = rules.playable_cards(step.before)
        return rules.is_won(end.with_piles({slots[card]: (card,) for card in step.move.cards}))
    return isinstance(step.move, Shift)


def _plan(rules: Rules, steps: Iterable[_Step]) -> list[Move]:
    """The moves to follow. Draws to a waste only fetch cards, so they are worked out afresh."""
    return [
        step.move
        for step in steps
        if not isinstance(step.move, Turn) or rules.recycles_left(step.before) is None
    ]


def _win_along(rules: Rules, state: State, plan: Iterable[Move]) -> list[_Step] | None:
    """Follow a plan up to the win, or return None if there is none.

    The stock is turned until a removal's cards show. Other moves that no longer fit are dropped.
    """
    steps: list[_Step] = []
    for move in plan:
        shown: set[State] = set()  # Unlimited passes would go round for ever.
        while not (step := _attempt(rules, state, move)) and isinstance(move, Remove):
            turn = _attempt(rules, state, Turn.DRAW if state.stock else Turn.RECYCLE)
            if not turn or turn.after in shown:
                return steps if rules.is_won(state) else None
            shown.add(turn.after)
            steps.append(turn)
            state = turn.after
        if step:
            steps.append(step)
            state = step.after
    return steps if rules.is_won(state) else None


def _attempt(rules: Rules, state: State, move: Move) -> _Step | None:
    try:
        return _Step(state, move, rules.apply(state, move))
    except IllegalMoveError:
        return None
