"""The registry of what is known about each game. A game need not be in it."""

from functools import cache
from importlib import import_module

from goodthirteen_gui.analysis.parts import Analysis
from goodthirteen_gui.engine.rules import Rules

# The package that holds each edition's ANALYSIS. By name, so that a launch loads only one.
PACKAGES = {
    "good-thirteen": "good_thirteen",
    "open-stock": "open_stock",
    "baroness": "baroness",
    "pyramid": "pyramid",
    "relaxed-pyramid": "pyramid",
}


@cache
def analysis_of(rules: Rules) -> Analysis:
    """The parts that hold under these rules, options included."""
    if rules.edition not in PACKAGES:
        return Analysis()
    known: Analysis = import_module(f"{__package__}.{PACKAGES[rules.edition]}").ANALYSIS
    solver, grader = known.solver, known.grader
    if solver and not solver.handles(rules):
        # The other searches take the same shortcuts.
        known = known._replace(solver=None, adviser=None, values=None)
    return known._replace(grader=grader if grader and rules.key in grader.thresholds else None)


def win_rate(rules: Rules) -> float | None:
    return analysis_of(rules).win_rates.get(rules.key)
