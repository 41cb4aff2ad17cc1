import gc
import sys
from collections import Counter

import pytest

from goodthirteen_gui.analysis.intervals import wilson_interval, win_rate_interval
from goodthirteen_gui.analysis.search import Budget, Solution, Verdict
from goodthirteen_gui.analysis.solvers import solve, verdict
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import DEFAULT_RULES, RULE_SETS, make_rules
from goodthirteen_gui.engine.rules import Status
from tests.support.random_play import after, random_positions

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.key)


def first_win(rules):
    for deal in range(1, 100):
        state = rules.start(deck_for(deal))
        if (solution := solve(rules, state, Budget())).verdict is Verdict.WINNABLE:
            return state, solution.line
    pytest.fail("no deal was won")


@every_rule_set
def test_a_line_wins_and_the_end_needs_no_more(rules):
    start, line = first_win(rules)
    end = after(rules, start, line)
    assert rules.is_won(end)
    assert verdict(rules, start, Budget()) is verdict(rules, end, Budget()) is Verdict.WINNABLE
    assert solve(rules, end, Budget(0)) == Solution(Verdict.WINNABLE)


@every_rule_set
def test_a_lost_game_is_unwinnable(rules):
    end = random_positions(rules, 1)[-1]
    assert rules.status(end) is Status.LOST
    assert solve(rules, end, Budget()) == Solution(Verdict.UNWINNABLE)
    assert verdict(rules, end, Budget()) is Verdict.UNWINNABLE


@every_rule_set
def test_a_search_that_is_stopped_says_unknown_and_never_unwinnable(rules):
    start, _line = first_win(rules)
    for budget in (Budget(0), Budget(is_cancelled=lambda: True), Budget(most_positions=-1)):
        assert solve(rules, start, budget) == Solution(Verdict.UNKNOWN)
    for checks in range(1, 5):
        stopped_later = Budget(is_cancelled=iter([False] * checks + [True]).__next__)
        assert solve(rules, start, stopped_later).verdict is not Verdict.UNWINNABLE


def test_running_out_of_memory_says_unknown():
    def exhausted():
        raise MemoryError

    start = DEFAULT_RULES.start(deck_for(4))
    assert solve(DEFAULT_RULES, start, Budget(is_cancelled=exhausted)) == Solution(Verdict.UNKNOWN)


def test_good_thirteen_has_a_verdict_without_search_and_a_line_to_par_when_lost():
    start = DEFAULT_RULES.start(deck_for(1))
    assert verdict(DEFAULT_RULES, start, Budget(0)) is Verdict.UNWINNABLE
    solution = solve(DEFAULT_RULES, start, Budget())
    assert solution.verdict is Verdict.UNWINNABLE
    assert after(DEFAULT_RULES, start, solution.line).score == 17


def test_only_a_finished_search_of_a_scored_game_gives_par():
    start = DEFAULT_RULES.start(deck_for(4))
    assert solve(DEFAULT_RULES, start, Budget()).par(DEFAULT_RULES, start) == 260
    assert solve(DEFAULT_RULES, start, Budget(0)).par(DEFAULT_RULES, start) is None
    pyramid = make_rules("pyramid")
    start, line = first_win(pyramid)
    assert Solution(Verdict.WINNABLE, line).par(pyramid, start) is None


@pytest.mark.parametrize("game", ["good-thirteen", "baroness", "relaxed-pyramid"])
def test_memory_stays_flat_over_500_solves(game):
    rules = make_rules(game)

    def blocks_held_after(deals):
        for deal in deals:
            # The budget cuts the hard deals short, and a stopped search must let go as well.
            solve(rules, rules.start(deck_for(deal)), Budget(most_positions=300))
        gc.collect()
        return sys.getallocatedblocks()

    warm = blocks_held_after(range(1, 101))
    assert blocks_held_after(range(101, 601)) - warm < 5000


def test_wilson_intervals_match_worked_values():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert wilson_interval(20, 20) == pytest.approx((0.8389, 1), abs=1e-4)


def test_unknown_deals_widen_the_interval_both_ways():
    verdicts = Counter({Verdict.WINNABLE: 5, Verdict.UNKNOWN: 3, Verdict.UNWINNABLE: 12})
    assert win_rate_interval(verdicts) == (wilson_interval(5, 20)[0], wilson_interval(8, 20)[1])
