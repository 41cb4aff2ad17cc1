from datetime import date
from itertools import count, islice

import pytest

from goodthirteen_gui.analysis.daily import daily_deal
from goodthirteen_gui.analysis.grades import Grade, grade_of, is_suitable
from goodthirteen_gui.analysis.open_stock.planning import best_score, game_looking_ahead
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import OPEN_RULES as RULES
from tests.support.reference import rows


def least_look_for_par(deal):
    start = RULES.start(deck_for(deal))
    scores = ((k, RULES.after(start, game_looking_ahead(start, k)).score) for k in range(1, 7))
    return next((look for look, score in scores if score == best_score(start)), None)


@pytest.mark.parametrize(
    ("grade", "looks"), [(Grade.EASY, {2, 3}), (Grade.MEDIUM, {4, 5, 6}), (Grade.HARD, {None})]
)
def test_a_grade_says_how_far_ahead_par_must_be_planned(grade, looks):
    deals = list(
        islice((deal for deal in count(1) if is_suitable(RULES, deal, grade, Budget())), 3)
    )
    assert set(map(least_look_for_par, deals)) <= looks
    assert {grade_of(RULES, deck_for(deal)) for deal in deals} == {grade}


def test_neither_a_jam_nor_a_deal_that_needs_no_planning_is_dealt():
    assert least_look_for_par(862) == 1
    assert not any(is_suitable(RULES, deal, None, Budget()) for deal in (1, 862))


@pytest.mark.parametrize("row", rows("open-stock-dailies.tsv"), ids=lambda row: row["day"])
def test_the_daily_deals_never_change(row):
    deal = daily_deal(RULES, date.fromisoformat(row["day"]), Budget())
    assert (deal, grade_of(RULES, deck_for(deal))) == (int(row["deal"]), row["grade"])
    assert row["grade"] in ("medium", "hard")
