"""The exact solver for Baroness. docs/baroness-solver.md explains it."""

from goodthirteen_gui.analysis.baroness.solver import winning_line

__all__ = ["winning_line"]
