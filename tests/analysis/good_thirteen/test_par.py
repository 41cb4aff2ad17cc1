from functools import cache

import pytest

from goodthirteen_gui.analysis.good_thirteen.par import ParSearch, best_line, is_winnable
from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.good_thirteen import GoodThirteen
from goodthirteen_gui.engine.rules import DISCARDS, STOCK, Status
from tests.support.plain_search import plainly_winnable
from tests.support.random_play import after, random_positions
from tests.support.reference import rows

RULES = GoodThirteen()


def plain_best_score(start):
    """Try every order of the engine's own moves. Only where the cards lie is ignored."""

    def sorted_out(state):
        return state.with_piles({**dict(enumerate(sorted(state.piles[:STOCK]))), DISCARDS: ()})

    @cache
    def best(state):
        following = (RULES.apply(state, move) for move in RULES.legal_moves(state))
        return max((best(sorted_out(each)) for each in following), default=state.score)

    return best(start)


def test_verdicts_and_par_match_an_independent_implementation():
    for row in rows("good-thirteen.tsv"):
        start = RULES.start(deck_for(int(row["deal"])))
        assert is_winnable(start) == (row["winnable"] == "1"), row
        score, line = best_line(start, Budget())
        end = after(RULES, start, line)
        assert score == end.score == int(row["par"]), row
        assert RULES.status(end) is (Status.WON if row["winnable"] == "1" else Status.LOST)


def test_mid_game_verdicts_match_plain_search():
    verdicts = []
    for deal in range(1, 31):
        states = random_positions(RULES, deal)
        assert {is_winnable(state) for state in states} == {RULES.is_won(states[-1])}, deal
        state = states[-8:][0]
        verdicts.append(plainly_winnable(RULES, state))
        assert is_winnable(state) == verdicts[-1], deal
    assert set(verdicts) == {True, False}


def test_mid_game_best_scores_match_plain_search():
    for deal in range(101, 121):
        states = random_positions(RULES, deal)
        shared = ParSearch(states[0])
        for state in states[-8:][::3]:
            expected = plain_best_score(state)
            score, line = best_line(state, Budget())
            assert score == after(RULES, state, line).score == expected, deal
            assert shared.best_score(state, Budget()) == expected, deal


def test_a_search_that_was_stopped_can_go_on():
    start = RULES.start(deck_for(4))
    search = ParSearch(start)
    with pytest.raises(OutOfBudgetError):
        search.best_score(start, Budget(most_positions=100))
    assert search.best_score(start, Budget()) == 260


def test_a_search_refuses_another_deal():
    with pytest.raises(ValueError, match="does not follow"):
        ParSearch(RULES.start(deck_for(4))).best_score(RULES.start(deck_for(6)), Budget())
