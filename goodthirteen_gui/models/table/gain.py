"""What one move scored, for the table to show and sound."""

from typing import NamedTuple

from goodthirteen_gui.engine.rules import Rules, State


class Gain(NamedTuple):
    points: int
    chain: int
    bonus: int  # The part of the points that a cleared row gave.
    broken: int  # The length of the chain that it broke, if that was more than one.


def gain_of(rules: Rules, before: State, after: State) -> Gain:
    points = rules.points(after) - rules.points(before) if rules.has_points else 0
    # With no new card left to use, a chain has simply run its course.
    is_broken = before.fresh and after.chain < before.chain
    return Gain(points, after.chain, rules.bonus(before, after), before.chain if is_broken else 0)
