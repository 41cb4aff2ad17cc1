from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goodthirteen_gui.engine.cards import Rank
from goodthirteen_gui.engine.deals import LAST_DEAL, deck_for
from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.good_thirteen import GoodThirteen
from goodthirteen_gui.engine.moves import parse_move, parse_moves
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Status
from tests.support.reference import rows

RULES = GoodThirteen()
OUTCOMES = rows("good-thirteen.tsv")

seeded = settings(derandomize=True, deadline=None)
deals = st.integers(1, LAST_DEAL)
seeds = st.integers()
winnable_deals = st.sampled_from([int(row["deal"]) for row in OUTCOMES if row["winnable"] == "1"])


def random_game(deal, seed):
    """Every position of a game played at random to its end."""
    random = Random(seed)
    states = [RULES.start(deck_for(deal))]
    while moves := RULES.legal_moves(states[-1]):
        states.append(RULES.apply(states[-1], random.choice(moves)))
    return states


def deal_4_after(moves):
    return Record.of_deal(RULES, 4).then(parse_moves(moves))


def table(state):
    return " ".join(map(str, RULES.free_cards(state)))


def best_score(start):
    @cache
    def best(state):
        children = (RULES.apply(state, move) for move in RULES.legal_moves(state))
        return max(map(best, children), default=state.score)

    return best(start)


@pytest.mark.parametrize("row", OUTCOMES, ids=lambda row: row["deal"])
def test_outcomes_match_an_independent_implementation(row):
    end = random_game(int(row["deal"]), seed=0)[-1]
    assert RULES.status(end) is (Status.WON if row["winnable"] == "1" else Status.LOST)
    assert len(end.cleared) == int(row["cards_removed"])
    assert end.score <= int(row["par"])


def test_the_best_score_of_a_short_game_is_its_par():
    short = [row for row in OUTCOMES if int(row["cards_removed"]) <= 12]
    assert short
    for row in short:
        assert best_score(RULES.start(deck_for(int(row["deal"])))) == int(row["par"]), row


@seeded
@given(deals, seeds, seeds)
def test_every_move_order_gives_the_same_ending(deal, one_order, another):
    def ending(seed):
        end = random_game(deal, seed)[-1]
        return RULES.status(end), end.stock, sorted(card.rank for card in RULES.free_cards(end))

    assert ending(one_order) == ending(another)


@seeded
@given(deals, seeds)
def test_a_game_ends_after_28_removals_or_in_a_jam(deal, seed):
    states = random_game(deal, seed)
    end = states[-1]
    if RULES.is_won(end):
        assert (len(states) - 1, len(end.cleared)) == (28, 52)
    else:
        ranks = [card.rank for card in RULES.free_cards(end)]
        assert len(ranks) == 10
        assert end.stock
        assert not any(rank is Rank.KING or rank.partner in ranks for rank in ranks)


@settings(seeded, max_examples=40)
@given(winnable_deals, seeds)
def test_finishing_moves_win_with_the_highest_score(deal, seed):
    states = random_game(deal, seed)
    assert not any(RULES.finishing_moves(state) for state in states if state.stock)
    end = start = next(state for state in states if not state.stock)
    for move in RULES.finishing_moves(start):
        end = RULES.apply(end, move)
    assert RULES.is_won(end)
    assert end.score == best_score(start)


def test_the_earliest_gap_is_refilled_first():
    opening, after = deal_4_after("AC+QC").states()
    assert table(opening) == "KS QC 3D JS 5D KD 6S 3S 2C AC"
    assert table(after) == "KS KH 3D JS 5D KD 6S 3S 2C 8C"
    assert not opening.fresh
    assert sorted(map(str, after.fresh)) == ["8C", "KH"]


def test_a_fresh_card_lengthens_the_chain_and_any_other_removal_restarts_it():
    states = deal_4_after("KS KH 5D+8C KD").states()
    assert [state.chain for state in states] == [0, 1, 2, 3, 1]
    assert [state.score for state in states] == [0, 1, 3, 6, 7]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("3D+5D", "3 + 5 = 8. A 3 pairs with a 10."),
        ("QC", "A Queen pairs with an Ace."),
        ("KD+KD", "13 + 13 = 26. A King goes alone."),
        ("KS", "The King of spades is already cleared."),
        ("5D+8C", "The Eight of clubs is still in the stock."),
        ("draw", "The stock refills the gaps by itself."),
        ("3D@1", "Cards do not move between piles in this game."),
    ],
)
def test_a_refusal_gives_its_reason(move, reason):
    with pytest.raises(IllegalMoveError) as refusal:
        RULES.apply(deal_4_after("KS").state(), parse_move(move))
    assert str(refusal.value) == reason


def test_no_move_follows_a_win():
    with pytest.raises(IllegalMoveError, match="already won"):
        RULES.apply(random_game(4, seed=0)[-1], parse_move("KS"))
