import pickle
from functools import cache
from itertools import count, islice, takewhile

import pytest

from goodthirteen_gui.analysis.coach.hints import hint
from goodthirteen_gui.analysis.coach.reasons import moves_a_lone_card
from goodthirteen_gui.analysis.good_thirteen.hints import score_hint
from goodthirteen_gui.analysis.grades import is_suitable
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import solve, verdict
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import RULE_SETS
from goodthirteen_gui.engine.good_thirteen import GoodThirteen
from goodthirteen_gui.engine.moves import Remove, Shift, Turn
from goodthirteen_gui.engine.pyramid import Pyramid
from tests.support.random_play import random_positions

DECIDED_BY_PLAY = [rules for rules in RULE_SETS if rules.play_decides]
each_rule_set = pytest.mark.parametrize("rules", DECIDED_BY_PLAY, ids=lambda rules: rules.key)


@cache
def winnable_deals(rules, how_many):
    return list(islice((d for d in count(1) if is_suitable(rules, d, None, Budget())), how_many))


@cache
def follow_hints(rules, state):
    """Each position with its hint, having checked that they lead to a win."""
    hints = {}
    while not rules.is_won(state):
        assert state not in hints
        found = hints[state] = hint(rules, state, Budget())
        assert found.move in rules.legal_moves(state)
        assert found.reason.endswith(".")
        assert len(found.reason) <= 110
        state = rules.apply(state, found.move)
    return hints


def hinted_games(rules, how_many):
    return [follow_hints(rules, rules.start(deck_for(d))) for d in winnable_deals(rules, how_many)]


@each_rule_set
def test_following_hints_wins_from_the_start(rules):
    for hints in hinted_games(rules, 2):
        assert list(hints.values())[-1].reason == "This wins the game."


@each_rule_set
def test_following_hints_wins_after_stray_moves(rules):
    strayed = []
    for deal in winnable_deals(rules, 2):
        hinted = list(follow_hints(rules, rules.start(deck_for(deal))))
        strayed += random_positions(rules, deal)[3:4]
        strayed += [rules.apply(s, rules.legal_moves(s)[-1]) for s in hinted[10:-1:7]]
    winnable = [state for state in strayed if verdict(rules, state, Budget()) is Verdict.WINNABLE]
    assert winnable
    assert all(follow_hints(rules, state) for state in winnable[:4])


def test_hints_cover_every_kind_of_move():
    def moves(rules, how_many):
        return {found.move for game in hinted_games(rules, how_many) for found in game.values()}

    assert {Turn.DRAW, Turn.RECYCLE} <= moves(Pyramid(), 2)
    assert set(map(type, moves(Baroness(), 10))) == {Remove, Shift, Turn}


def test_each_hinted_move_of_a_lone_card_leaves_one_fewer_to_make():
    rules, runs = Baroness(), []

    def lone_moves_needed(state):
        needed = 0
        for move in solve(rules, state, Budget()).line:
            if not moves_a_lone_card(state, move):
                break
            state, needed = rules.apply(state, move), needed + 1
        return needed

    # Deals in which lone cards must move twice running.
    for deal in (88, 262, 287, 301):
        for state, found in follow_hints(rules, rules.start(deck_for(deal))).items():
            if moves_a_lone_card(state, found.move):
                runs.append(lone_moves_needed(state))
                assert lone_moves_needed(rules.apply(state, found.move)) == runs[-1] - 1
    assert max(runs) > 1


@each_rule_set
def test_a_reason_names_what_the_move_frees_or_the_draws_reach(rules):
    for state, found in hinted_games(rules, 2)[0].items():
        after = rules.apply(state, found.move)
        if found.reason.startswith("This frees"):
            freed = rules.free_cards(after).keys() - rules.free_cards(state).keys()
            assert any(found.reason.startswith(f"This frees the {card.name}") for card in freed)
        elif found.reason.startswith("Draw "):
            word = found.reason.split()[1]
            if word != "to":
                for _draw in range(1 if word == "a" else int(word)):
                    state = rules.apply(state, Turn.DRAW)
                removals = takewhile(lambda m: isinstance(m, Remove), rules.legal_moves(state))
                assert any(all(c.name in found.reason for c in m.cards) for m in removals)


def test_no_hint_tells_unwinnable_from_unknown():
    rules = Pyramid()
    starts = (rules.start(deck_for(deal)) for deal in count(1))
    lost = next(s for s in starts if verdict(rules, s, Budget()) is Verdict.UNWINNABLE)
    proved, stopped = hint(rules, lost, Budget()), hint(rules, lost, Budget(0))
    assert proved.move is stopped.move is None
    assert proved.reason == "No order of moves wins from here."
    assert "stopped" in stopped.reason


def test_good_thirteen_is_hinted_for_score_until_the_game_ends():
    rules = GoodThirteen()
    jammed, won = random_positions(rules, 1), random_positions(rules, 4)
    found = hint(rules, jammed[0], Budget())
    assert pickle.loads(pickle.dumps(found)) == score_hint(jammed[0], Budget())
    assert hint(rules, jammed[-1], Budget()).move is None
    assert hint(rules, won[-1], Budget()).reason == "The game is already won."
