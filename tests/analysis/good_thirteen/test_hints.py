import re
from random import Random

import pytest

from goodthirteen_gui.analysis.good_thirteen.hints import score_hint
from goodthirteen_gui.analysis.good_thirteen.odds import chain_chance
from goodthirteen_gui.analysis.good_thirteen.par import ParSearch, is_winnable
from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.good_thirteen import GoodThirteen, chain_after
from goodthirteen_gui.engine.rules import STOCK
from tests.support.random_play import random_positions

RULES = GoodThirteen()


@pytest.fixture(scope="module")
def hinted():
    """Every position, with its hint, of games that follow the hints."""
    steps = []
    for deal in range(1, 61):
        state = RULES.start(deck_for(deal))
        while hint := score_hint(state, Budget()):
            steps.append((state, hint))
            state = RULES.apply(state, hint.move)
    return steps


def saying(hinted, pattern):
    found = [(s, hint, match) for s, hint in hinted if (match := re.search(pattern, hint.reason))]
    assert found, pattern
    return found


def test_there_is_a_legal_hint_until_the_game_is_over():
    for deal in range(1, 11):
        *states, end = random_positions(RULES, deal)
        for state in states:
            assert score_hint(state, Budget()).move in RULES.legal_moves(state)
        assert score_hint(end, Budget()) is None


def test_the_order_of_the_unseen_cards_changes_no_hint(hinted):
    random = Random(1)
    for state, hint in hinted[::3]:
        shuffled = state.with_piles({STOCK: tuple(random.sample(state.stock, len(state.stock)))})
        assert score_hint(shuffled, Budget()) == hint


def test_a_reason_is_one_short_sentence_that_is_silent_on_winning(hinted):
    for _state, hint in hinted:
        assert re.fullmatch(r"[A-Z][^.{}]{20,108}\.", hint.reason)
        assert not re.search(r"\b(win|won|lose|lost|jam)", hint.reason)


def test_the_chain_and_its_chance_are_true(hinted):
    for state, hint, match in saying(hinted, r"(?:×|scores )(\d+)"):
        assert int(match[1]) == RULES.apply(state, hint.move).score - state.score
    for state, hint, match in saying(hinted, r"(\d+)%"):
        assert abs(int(match[1]) - 100 * chain_chance(state, hint.move)) < 1


def test_a_kept_pair_stays_and_is_needed_as_often_as_said(hinted):
    def with_partner(state, table):
        return sum(any(card.rank + other.rank == 13 for other in table) for card in state.stock)

    for state, hint, match in saying(hinted, r"keeping (\w+)\+(\w+) to partner (\d+)"):
        table = set(RULES.free_cards(state)) - set(hint.move.cards)
        pair = {next(c for c in table if c.rank.index == index) for index in match.group(1, 2)}
        assert sum(card.rank for card in pair) == 13
        assert with_partner(state, table) - with_partner(state, table - pair) == int(match[3])


def test_what_is_said_of_fresh_cards_is_true(hinted):
    def can_continue(state):
        return any(chain_after(state, move) > 1 for move in RULES.legal_moves(state))

    for state, _hint, _match in saying(hinted, "No new card|Start a chain"):
        assert not can_continue(state)
    for state, hint, _match in saying(hinted, "Let this chain go"):
        assert can_continue(state)
        assert chain_after(state, hint.move) == 1


def test_hints_reach_par_once_every_card_is_known(hinted):
    endings = [(state, hint) for state, hint in hinted if len(state.stock) <= 1]
    assert endings
    for state, hint in endings:
        search, after = ParSearch(state), RULES.apply(state, hint.move)
        assert search.best_score(after, Budget()) == search.best_score(state, Budget())


def test_hints_outscore_merely_continuing_the_chain(hinted):
    def plain_score(state):
        while moves := RULES.legal_moves(state):
            state = RULES.apply(state, max(moves[::-1], key=lambda move: chain_after(state, move)))
        return state.score

    winnable = [(state, hint) for state, hint in hinted if is_winnable(state)]
    by_hints = sum(chain_after(state, hint.move) for state, hint in winnable)
    assert by_hints > 1.1 * sum(plain_score(state) for state, _ in winnable if not state.cleared)


def test_a_hint_can_be_cancelled():
    with pytest.raises(OutOfBudgetError):
        score_hint(RULES.start(deck_for(4)), Budget(is_cancelled=lambda: True))
