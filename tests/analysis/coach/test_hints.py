import re
from functools import cache
from itertools import count, islice

import pytest

from goodthirteen_gui.analysis.coach.hints import coach_line, hint, hint_or_apology
from goodthirteen_gui.analysis.lookalikes import is_all_known, lookalikes
from goodthirteen_gui.analysis.memory import forget_answers
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import verdict
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.cards import parse_card
from goodthirteen_gui.engine.games import RULE_SETS
from goodthirteen_gui.engine.good_thirteen import GoodThirteen
from goodthirteen_gui.engine.moves import Remove, Shift, Turn, parse_moves
from goodthirteen_gui.engine.pyramid import Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.record import Record
from tests.support.casual_player import casual_game
from tests.support.random_play import random_positions
from tests.support.reference import HOUSE_SAMPLE

DECIDED_BY_PLAY = [rules for rules in (*RULE_SETS, *HOUSE_SAMPLE) if rules.play_decides]
each_rule_set = pytest.mark.parametrize("rules", DECIDED_BY_PLAY, ids=lambda rules: rules.key)


@cache
def hinted(rules):
    """Each position with its hint, of games by hints and of careless ones."""
    deals = range(1, 13 if isinstance(rules, Baroness) else 3)
    starts = [Record.of_deal(rules, deal) for deal in deals]
    games = [each.then(coach_line(rules, each.state(), Budget())[0]) for each in starts]
    states = [state for game in games for state in game.states()[:-1]]
    states += random_positions(rules, 3)[:-1:5]
    return [(state, hint(rules, state, Budget())) for state in states]


def cards_named(text):
    plain = text.translate(str.maketrans("♣♦♥♠", "CDHS"))
    return [parse_card(word) for word in re.findall(r"\b(?:10|[2-9AJQK])[CDHS]\b", plain)]


@each_rule_set
def test_a_hint_always_gives_a_move_and_names_no_unseen_card(rules):
    for state, found in hinted(rules):
        assert found.move in rules.legal_moves(state)
        assert re.fullmatch(r"[^{}]{10,140}\.", found.reason)
        assert not set(cards_named(found.reason)) & set(rules.unseen_cards(state))


@each_rule_set
def test_where_all_is_known_hints_are_exact(rules):
    known = [(state, found) for state, found in hinted(rules) if not rules.unseen_cards(state)]
    assert known
    for state, found in known:
        after = rules.apply(state, found.move)
        assert found.outlook is verdict(rules, state, Budget()) is verdict(rules, after, Budget())


@each_rule_set
def test_a_win_is_called_gone_only_if_no_order_of_the_unseen_cards_has_one(rules):
    for state, found in hinted(rules)[::4]:
        says_so = re.match("The win is gone|You have seen every card", found.reason)
        assert bool(says_so) == (found.outlook is Verdict.UNWINNABLE)
        for position in lookalikes(rules, state, 3, stream=9) if says_so else ():
            assert verdict(rules, position, Budget()) is Verdict.UNWINNABLE


@each_rule_set
def test_a_reason_names_what_the_move_frees_or_the_draws_reach(rules):
    checked = 0
    for state, found in hinted(rules):
        after, cards = rules.apply(state, found.move), cards_named(found.reason)
        if "This frees" in found.reason:
            checked += 1
            assert cards[0] in rules.free_cards(after).keys() - rules.free_cards(state).keys()
            assert "can pair" not in found.reason or Remove(*cards) in rules.legal_moves(after)
        elif match := re.search(r"Draw (once|\d+)", found.reason):
            draws = [Turn.DRAW] * (1 if match[1] == "once" else int(match[1]))
            assert Remove(*cards) in rules.legal_moves(rules.after(state, draws))
        elif "No pair is free" in found.reason:
            assert not rules.removals(state)
    assert checked


def test_hints_cover_every_kind_of_move():
    assert {Turn.DRAW, Turn.RECYCLE} <= {found.move for _state, found in hinted(Pyramid())}
    assert {type(found.move) for _state, found in hinted(Baroness())} == {Remove, Shift, Turn}


@pytest.mark.parametrize(("rules", "deals"), [(Baroness(), 60), (RelaxedPyramid(), 12)], ids=str)
def test_hints_win_more_deals_and_points_than_careless_play(rules, deals):
    games = [casual_game(rules, deal).states() for deal in range(1, deals + 1)]
    ends = [(game[-1], coach_line(rules, game[0], Budget())[1]) for game in games]
    careless, coached = zip(*ends, strict=True)
    assert sum(map(rules.is_won, coached)) > 1.5 * sum(map(rules.is_won, careless))
    lost = [(mine, its) for mine, its in ends if not (rules.is_won(mine) or rules.is_won(its))]
    assert sum(rules.points(its) - rules.points(mine) for mine, its in lost) > 0


def test_a_lost_deal_gets_a_move_and_is_not_given_away():
    rules = RelaxedPyramid()
    state = Record.of_deal(rules, 953217335).then(parse_moves("KH draw")).state()
    assert hint(rules, state, Budget()).move in rules.legal_moves(state)
    starts = (Record.of_deal(Baroness(), deal).state() for deal in count(1))
    lost = (s for s in starts if verdict(Baroness(), s, Budget()) is Verdict.UNWINNABLE)
    assert {hint(Baroness(), s, Budget()).outlook for s in islice(lost, 5)} == {Verdict.UNKNOWN}


def test_the_coach_stops_where_no_removal_can_be_reached():
    rules = RelaxedPyramid()
    line, end = coach_line(rules, Record.of_deal(rules, 953217335).state(), Budget())
    assert rules.is_hopeless(end) or not rules.legal_moves(end)
    assert isinstance(line[-1], Remove) or (is_all_known(rules, end) and not end.recycles)


def test_a_hint_is_the_same_whatever_was_asked_before():
    rules = Pyramid()
    for state, found in hinted(rules)[::-9]:
        forget_answers()
        assert hint(rules, state, Budget()) == found


def test_a_search_that_is_stopped_admits_to_a_guess():
    forget_answers()
    state = Record.of_deal(Pyramid(), 4).state()
    found = hint_or_apology(Pyramid(), state, Budget(0))
    assert (found.move in Pyramid().legal_moves(state), "guess" in found.reason) == (True, True)


def test_a_game_that_is_over_has_no_hint():
    jammed, won = (random_positions(GoodThirteen(), deal)[-1] for deal in (1, 4))
    assert hint(GoodThirteen(), jammed, Budget())[:2] == (None, "No move is left.")
    assert hint(GoodThirteen(), won, Budget())[:2] == (None, "The game is already won.")
