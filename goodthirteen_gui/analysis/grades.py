"""Easy, medium and hard deals. docs/reference/grades.md has the method and the evidence."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import islice
from random import Random

from goodthirteen_gui.analysis.allowance import Allowance
from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.analysis.parts import Chance
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import verdict
from goodthirteen_gui.engine.cards import Deck
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import BY_KEY
from goodthirteen_gui.engine.rules import Rules, State

GAMES = 100
# A deal that takes the solver longer is passed over: the next one is quicker to try.
SOLVER_CHECKS = 100

# By the rules' key: the least ease of a medium deal and of an easy one. They cut the winnable
# deals into thirds.
THRESHOLDS = {
    rules.key: grader.thresholds[rules.key]
    for rules in BY_KEY.values()
    if (grader := analysis_of(rules).grader)
}


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def is_suitable(rules: Rules, deal: int, grade: Grade | None, budget: Budget) -> bool:
    """Whether a deal is proved winnable and has the grade, if its game has grades."""
    deck = deck_for(deal)
    if exact := analysis_of(rules).grade:
        start = rules.start(deck)
        is_winnable = verdict(rules, start, budget) is Verdict.WINNABLE
        return is_winnable and exact(start) in ([grade] if grade else list(Grade))
    # First, since where few deals can be won it is quicker than the solver.
    if grade and rules.key in THRESHOLDS and grade_of(rules, deck) != grade:
        return False
    return verdict(rules, rules.start(deck), Allowance(budget, SOLVER_CHECKS)) is Verdict.WINNABLE


def grade_of(rules: Rules, deck: Deck) -> Grade:
    """The grade that a deal has if it is winnable."""
    if exact := analysis_of(rules).grade:
        return Grade(exact(rules.start(deck)) or Grade.EASY)
    medium, easy = THRESHOLDS[rules.key]
    measured = ease(rules, deck)
    if measured >= easy:
        return Grade.EASY
    return Grade.MEDIUM if measured >= medium else Grade.HARD


def ease(rules: Rules, deck: Deck) -> float:
    """The plain player's wins in GAMES games, less the mean share of the deck that it leaves.

    The share is under 1, so it only orders deals with equally many wins, such as none.
    """
    # Python promises the same random() sequence for the same seed in every version.
    chance = Random(bytes(card.rank for card in deck)).random
    left = list(islice(cards_left(rules, rules.start(deck), chance), GAMES))
    return left.count(0) - sum(left) / (GAMES * len(deck))


def cards_left(rules: Rules, start: State, chance: Chance) -> Iterator[int]:
    """The plain player's games. Rules that have no thresholds yet can be played too."""
    grader = analysis_of(type(rules)()).grader
    if grader is None:
        raise KeyError(rules.name)
    return grader.cards_left(rules, start, chance)
