from itertools import count, islice
from random import Random
from statistics import mean

import pytest

from goodthirteen_gui.analysis.grades import (
    THRESHOLDS,
    Grade,
    cards_left,
    ease,
    grade_of,
    is_suitable,
)
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import verdict
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import HOUSE_RULE_SETS, RULE_SETS
from goodthirteen_gui.engine.good_thirteen import GoodThirteen
from goodthirteen_gui.engine.pyramid import Pyramid, RelaxedPyramid
from tests.support.careful_player import careful_game

GRADED = [rules for rules in RULE_SETS if rules.play_decides]
each_rule_set = pytest.mark.parametrize("rules", GRADED, ids=lambda rules: rules.key)


def test_every_rule_set_that_play_decides_has_thresholds():
    assert set(THRESHOLDS) == {rules.key for rules in (*GRADED, *HOUSE_RULE_SETS)}


@each_rule_set
def test_each_grade_has_deals_that_are_winnable_and_of_no_other_grade(rules):
    for grade in Grade:
        deal = next(deal for deal in range(1, 500) if is_suitable(rules, deal, grade, Budget()))
        assert verdict(rules, rules.start(deck_for(deal)), Budget()) is Verdict.WINNABLE
        assert [other for other in Grade if is_suitable(rules, deal, other, Budget())] == [grade]
        assert not is_suitable(rules, deal, grade, Budget(0))


@each_rule_set
def test_the_plain_player_wins_only_winnable_deals(rules):
    starts = (rules.start(deck_for(deal)) for deal in range(1, 80))
    won = [s for s in starts if 0 in islice(cards_left(rules, s, Random(1).random), 20)]
    assert {verdict(rules, start, Budget()) for start in won[:10]} == {Verdict.WINNABLE}


@pytest.mark.parametrize("rules", [Baroness(), Pyramid(), RelaxedPyramid()], ids=lambda r: r.key)
def test_another_player_finds_the_grades_in_order(rules):
    ends = {grade: [] for grade in Grade}
    for deal in islice((d for d in count(5001) if is_suitable(rules, d, None, Budget())), 75):
        ends[grade_of(rules, deck_for(deal))].append(careful_game(rules, deal).state())
    assert min(map(len, ends.values())) >= 15
    easy, medium, hard = (mean(map(rules.is_won, states)) for states in ends.values())
    assert easy > medium >= hard
    # So few medium and hard deals are won that a small sample needs the finer measure.
    easy, medium, hard = (mean(len(end.cleared) for end in states) for states in ends.values())
    assert easy > medium > hard


def test_ease_is_the_same_on_every_machine():
    measured = [ease(rules, deck_for(3)) for rules in (Baroness(), Pyramid(), RelaxedPyramid())]
    assert measured == pytest.approx([-0.5508, -0.4865, 10.7023], abs=1e-4)


def test_good_thirteen_has_winnable_deals_but_no_grades():
    assert not is_suitable(GoodThirteen(), 1, None, Budget())
    assert all(is_suitable(GoodThirteen(), 4, grade, Budget()) for grade in (None, *Grade))
