from collections import defaultdict
from fractions import Fraction
from itertools import permutations
from math import sqrt
from random import Random

import pytest

from goodthirteen_gui.analysis.good_thirteen.odds import (
    chain_chance,
    exact_win_chance,
    win_chance,
)
from goodthirteen_gui.engine.cards import FULL_DECK
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.good_thirteen import GoodThirteen, chain_after
from goodthirteen_gui.engine.rules import STOCK
from goodthirteen_gui.i18n import percent
from tests.support.random_play import random_positions
from tests.support.reference import rows

RULES = GoodThirteen()


def test_opening_odds_match_an_independent_implementation():
    for row in rows("good-thirteen.tsv"):
        start = RULES.start(deck_for(int(row["deal"])))
        assert win_chance(start) == pytest.approx(float(row["opening_odds"]), abs=1e-9), row


def test_odds_before_the_deal():
    assert exact_win_chance(FULL_DECK) == Fraction(
        49238213132570997338286907453919, 78485319644456766891293878809375
    )


def test_a_jam_has_no_chance_and_an_empty_stock_is_certain():
    assert win_chance(random_positions(RULES, 1)[-1]) == 0
    assert {win_chance(state) for state in random_positions(RULES, 4) if not state.stock} == {1}


@pytest.mark.parametrize("moves", [0, 5, 10])
def test_odds_are_calibrated_against_played_out_deals(moves, games):
    bands = defaultdict(list)
    for states in games:
        if moves < len(states):
            chance = win_chance(states[moves])
            bands[round(5 * chance)].append((chance, RULES.is_won(states[-1])))
    assert len(bands) >= 3
    for results in bands.values():
        deviation = sqrt(sum(chance * (1 - chance) for chance, _won in results))
        assert abs(sum(won - chance for chance, won in results)) <= 3.5 * deviation


@pytest.fixture(scope="module")
def games():
    return [random_positions(RULES, deal) for deal in range(1, 1501)]


def test_chain_chance_matches_trying_every_refill():
    for state in random_positions(RULES, 4)[1::2] + random_positions(RULES, 1):
        for move in RULES.legal_moves(state)[:2]:
            outcomes = []
            for top in permutations(state.stock, min(len(move.cards), len(state.stock))):
                after = RULES.apply(state.with_piles({STOCK: top}), move)
                outcomes.append(any(chain_after(after, m) > 1 for m in RULES.legal_moves(after)))
            assert chain_chance(state, move) == sum(outcomes) / len(outcomes), (state, move)


def test_the_order_of_the_unseen_cards_changes_no_chance(games):
    random = Random(1)
    for state in (state for states in games[:20] for state in states):
        shuffled = state.with_piles({STOCK: tuple(random.sample(state.stock, len(state.stock)))})
        assert win_chance(shuffled) == win_chance(state)
        for move in RULES.legal_moves(state):
            assert chain_chance(shuffled, move) == chain_chance(state, move)


def test_only_certainty_reads_as_certain():
    chances = [0, 0.001, 0.627, 0.999, 1]
    assert list(map(percent, chances)) == ["0%", "1%", "63%", "99%", "100%"]
