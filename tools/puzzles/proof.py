"""What the miner proves of a position."""

from typing import NamedTuple

from goodthirteen_gui.analysis.puzzle_themes import PuzzleTheme
from goodthirteen_gui.engine.goals import Goal
from goodthirteen_gui.engine.moves import Move

LEVELS = range(1, 6)


class Proof(NamedTuple):
    theme: PuzzleTheme
    goal: Goal  # No line does better.
    solution: list[Move]
    level: int
    choices: int  # The solution's moves for which a wrong move looks at least as good.
    is_one_easy_choice: bool  # Habit solves it, or it has one choice and needs the least foresight.


class Find(NamedTuple):
    """A position of a deal that would make a puzzle."""

    deal: int
    setup: list[Move]
    proof: Proof
