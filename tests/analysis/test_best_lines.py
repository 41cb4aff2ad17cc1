from itertools import count, islice

import pytest

from goodthirteen_gui.analysis.best_lines import best_line, better_lines
from goodthirteen_gui.analysis.findings import Aim
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.pyramid import RelaxedPyramid
from tests.support.plain_search import plain_best
from tests.support.player import stacked
from tests.support.random_play import random_positions
from tests.support.reference import rows, rules_named

# The others take longer, and are left to tools/bench_lines.py.
QUICK = {"300171", "300153", "300064", "300283", "300037", "300073", "300131", "300234", "300324"}


def figures(rules, state):
    shortest, richest = (best_line(rules, state, aim, Budget()) for aim in Aim)
    assert shortest.is_proven
    assert richest.is_proven
    return len(shortest.line), rules.points(rules.after(state, richest.line))


@pytest.mark.parametrize(
    "row", [row for row in rows("house-rules.tsv") if row["deal"] in QUICK], ids=lambda r: r["deal"]
)
def test_reference_lines(row):
    rules = rules_named(row["game"])
    start = rules.start(deck_for(int(row["deal"])))
    found = best_line(rules, start, Aim.POINTS if row["points"] else Aim.SHORTEST, Budget())
    end = rules.after(start, found.line)
    assert (found.is_proven, rules.is_won(end)) == (True, not row["points"])
    assert (rules.points(end) if row["points"] else len(found.line)) == int(
        row["points"] or row["shortest"]
    )


@pytest.mark.parametrize("rules", [DEFAULT_RULES, Baroness(), Baroness(False)], ids=str)
def test_late_positions_agree_with_plain_search(rules):
    def late_positions():
        for deal in count(1):
            start = rules.start(deck_for(deal))
            line = best_line(rules, start, Aim.SHORTEST, Budget(most_positions=3000)).line
            yield (rules.after(start, line[:-9]) if line else random_positions(rules, deal)[-2:][0])

    checked = ((state, plain_best(rules, state, 1500)) for state in late_positions())
    for state, (fewest, most) in islice((each for each in checked if each[1]), 12):
        assert figures(rules, state) == (fewest or 0, most)


def test_a_game_with_no_solver_of_its_own_has_both(tens):
    state = stacked("5H AS 3S KS 4S 6S 5S JS 2S 9S 7S", tens).state()
    assert figures(tens, state) == plain_best(tens, state, 100_000)


def test_a_line_that_was_cut_short_is_the_best_found_and_not_proven():
    rules = RelaxedPyramid()
    start = rules.start(deck_for(4))
    first, *_others, last = better_lines(rules, start, None, Budget())
    stopped = best_line(rules, start, Aim.SHORTEST, Budget(most_positions=6000))
    assert (stopped.verdict, stopped.line, stopped.is_proven) == (
        Verdict.WINNABLE,
        first.line,
        False,
    )
    assert last.is_proven
    assert len(last.line) < len(first.line)
