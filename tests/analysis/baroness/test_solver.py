import gc
import tracemalloc
from contextlib import suppress

import pytest

from goodthirteen_gui.analysis.baroness import dead_ends, solver, winning_line
from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.cards import parse_card
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.moves import Shift, parse_moves
from goodthirteen_gui.engine.rules import State
from tests.support.plain_search import plainly_winnable
from tests.support.reference import rows
from tools.compare_baroness import (
    is_winnable,
    played_position,
    rejected_position,
    scattered_position,
    tally,
)

GAPS, NO_GAPS = Baroness(gaps=True), Baroness(gaps=False)
HARD_DEAL = NO_GAPS.start(deck_for(411))
both_options = pytest.mark.parametrize("rules", [GAPS, NO_GAPS], ids=["gaps", "no gaps"])


def position(piles, stock=""):
    """Piles are written bottom first and separated by "/"; the stock in the order it is dealt."""
    places = [tuple(map(parse_card, pile.split())) for pile in piles.split("/")]
    places += [()] * (7 - len(places))
    return State((*places, tuple(map(parse_card, reversed(stock.split()))), ()))


@pytest.mark.parametrize(("game", "rules"), [("baroness", GAPS), ("baroness --no-gaps", NO_GAPS)])
def test_reference_verdicts_agree_and_lines_replay(game, rules):
    expected = {
        int(row["deal"]): row["winnable"] == "1"
        for row in rows("verdicts.tsv")
        if row["game"] == game
    }
    assert len(expected) > 90
    assert {deal: is_winnable(rules, rules.start(deck_for(deal))) for deal in expected} == expected


@both_options
def test_agrees_with_plain_search_in_mid_game(rules):
    counts = tally(rules, played_position, 80, most_positions=400)
    counts += tally(rules, scattered_position, 200, most_positions=400)
    for outcome in ("won", "lost"):
        assert counts[f"{outcome} with stock"] >= 10
        assert counts[f"{outcome} with an empty pile"] >= 1


@both_options
def test_plain_search_wins_nothing_that_the_solver_calls_lost(rules):
    counts = tally(rules, rejected_position, 50, most_positions=500)
    assert counts["lost with an empty pile"] >= 10


@both_options
def test_dead_ends_change_no_line(rules, monkeypatch):
    """Whole deals are beyond plain search, so the yardstick is a solver that learns nothing."""
    starts = [rules.start(deck_for(deal)) for deal in range(101, 181)]
    lines = [winning_line(rules, state, Budget()) for state in starts]
    monkeypatch.setattr(solver, "parts_seen", lambda table, seen: table[:5])
    compared = 0
    for state, line in zip(starts, lines, strict=True):
        with suppress(OutOfBudgetError):
            assert winning_line(rules, state, Budget(most_positions=4000)) == line
            compared += 1
    assert compared >= 15


def test_a_full_index_of_dead_ends_changes_no_line(monkeypatch):
    starts = [NO_GAPS.start(deck_for(deal)) for deal in range(101, 131)]
    lines = [winning_line(NO_GAPS, state, Budget()) for state in starts]
    monkeypatch.setattr(dead_ends, "MOST_DEAD_ENDS", 3)
    assert [winning_line(NO_GAPS, state, Budget()) for state in starts] == lines


def test_a_won_game_needs_no_moves():
    assert winning_line(GAPS, position(""), Budget()) == []


def test_a_cleared_table_is_not_won_while_stock_remains():
    state = position("", stock="KC AC QC 2C JC 3C TC")
    assert winning_line(GAPS, state, Budget())[0] == "draw"


def test_only_a_gap_parts_a_pair_in_one_pile():
    state = position("AC QC")
    assert winning_line(GAPS, state, Budget()) == list(parse_moves("QC@2 AC+QC"))
    assert winning_line(NO_GAPS, state, Budget()) is None


def test_a_pair_is_left_when_it_is_not_the_last_of_its_ranks():
    state = position("AC / QC / AD QD")
    assert is_winnable(NO_GAPS, state)


def test_a_row_that_cannot_be_dug_through_is_lost():
    state = position("QC / JC / TC / 9C / 8C / / ", stock="AC 2C 3C 4C 5C 6C 6D 6H 7C 7D 7H KC")
    assert not is_winnable(GAPS, state)
    assert not plainly_winnable(GAPS, state)


def test_a_win_that_needs_a_lone_card_moved_before_a_draw():
    state = position("/ JC / AH / JS QH 8C 3C 7S 3H", stock="2C TC KH 6S TH 2S 5C")
    assert is_winnable(GAPS, state)


def test_a_win_that_needs_a_lone_card_moved_before_the_last_gap_is_filled():
    piles = "/ / TH 8C / 2H QD / 2S 8D 5C QS 7C KC"
    assert is_winnable(GAPS, position(piles, stock="AD AS JH 6C 3H 2C 4C 9C JS JC 5D KD"))


def test_gaps_are_left_alone_when_pairing_and_drawing_win():
    state = position("2C AC / 3C", stock="KC KD KH KS QC JC TC")
    line = winning_line(GAPS, state, Budget())
    assert not any(isinstance(move, Shift) for move in line)


@pytest.mark.parametrize(
    "limit", [{"seconds": 0}, {"most_positions": 1000}, {"is_cancelled": lambda: True}]
)
def test_limits_raise_rather_than_answer(limit):
    with pytest.raises(OutOfBudgetError):
        winning_line(NO_GAPS, HARD_DEAL, Budget(**limit))


def test_can_be_cancelled_in_the_middle_of_a_search():
    answers = iter([False] * 20 + [True])
    with pytest.raises(OutOfBudgetError):
        winning_line(NO_GAPS, HARD_DEAL, Budget(is_cancelled=lambda: next(answers)))


def test_nothing_is_kept_between_solves():
    starts = [GAPS.start(deck_for(deal)) for deal in range(1, 41)]
    tracemalloc.start()
    try:
        for state in starts:
            winning_line(GAPS, state, Budget())
        gc.collect()
        kept, _peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert kept < 20_000
