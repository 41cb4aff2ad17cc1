"""Turns the solver's steps, which name places, into moves, which name cards."""

from collections.abc import Iterable

from goodthirteen_gui.analysis.baroness.table import Slide, Step
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.moves import Move, Remove, Shift, Turn
from goodthirteen_gui.engine.rules import State


def moves_for(rules: Baroness, state: State, steps: Iterable[Step]) -> list[Move]:
    line = []
    for step in steps:
        line.append(_move_for(state, step))
        state = rules.apply(state, line[-1])
    return line


def _move_for(state: State, step: Step) -> Move:
    if isinstance(step, Turn):
        return step
    if isinstance(step, Slide):
        return Shift(state.piles[step.source][-1], step.gap + 1)
    return Remove(*(state.piles[place][-1] for place in step))
