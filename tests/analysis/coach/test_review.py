import pickle
from dataclasses import replace
from itertools import count, permutations

import pytest

from goodthirteen_gui.analysis.coach.hindsight import Hindsight, hindsight
from goodthirteen_gui.analysis.coach.review import review
from goodthirteen_gui.analysis.coach.turning_point import turning_point
from goodthirteen_gui.analysis.good_thirteen.hints import score_hint
from goodthirteen_gui.analysis.good_thirteen.odds import win_chance
from goodthirteen_gui.analysis.good_thirteen.par import best_line
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import verdict
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.games import RULE_SETS
from goodthirteen_gui.engine.good_thirteen import GoodThirteen
from goodthirteen_gui.engine.moves import Remove, Turn, parse_moves
from goodthirteen_gui.engine.pyramid import Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import STOCK
from tests.support.careful_player import careful_game

DECIDED_BY_PLAY = [rules for rules in RULE_SETS if rules.play_decides]


def is_winnable(rules, state):
    return verdict(rules, state, Budget()) is Verdict.WINNABLE


def thrown_away(rules):
    """Games that could have been won and were not."""
    for deal in count(1):
        record = careful_game(rules, deal)
        states = record.states()
        if not rules.is_won(states[-1]) and is_winnable(rules, states[0]):
            yield record


def losses(rules, how_many):
    """The position before each losing move, that move, the better one and the summary."""
    for _index, record in zip(range(how_many), thrown_away(rules), strict=False):
        found = review(record, Budget())
        index, better = found.losing_move - 1, found.remarks[found.losing_move].better
        yield record.states()[index], record.moves[index], better, found.summary


def last_winnable(record, budget):
    return turning_point(record.rules, record.states(), budget).last_winnable


def test_what_was_proved_earlier_in_a_game_spares_the_search():
    record, proved = next(thrown_away(Baroness())), {}
    states = record.states()
    point = turning_point(record.rules, states[:-1], Budget(), proved)
    assert point.first_unwinnable is not None
    assert turning_point(record.rules, states, Budget(0), proved) == point


@pytest.mark.parametrize("rules", DECIDED_BY_PLAY, ids=lambda rules: rules.key)
def test_the_losing_move_agrees_with_the_solver_at_every_position(rules):
    record = next(thrown_away(rules))
    found, states = review(record, Budget()), record.states()
    number = found.losing_move
    assert found.verdict is Verdict.WINNABLE
    assert [is_winnable(rules, s) for s in states] == [n < number for n in range(len(states))]
    assert last_winnable(record, Budget()) == number - 1
    assert list(found.remarks) == [number]
    assert is_winnable(rules, rules.apply(states[number - 1], found.remarks[number].better))
    assert pickle.loads(pickle.dumps(found)) == found


def test_undone_moves_are_not_reviewed():
    record = next(thrown_away(Baroness()))
    undone = replace(record, cursor=last_winnable(record, Budget()))
    found = review(undone, Budget())
    assert (found.verdict, found.losing_move, found.remarks) == (Verdict.WINNABLE, None, {})
    assert "still win" in found.summary


def test_no_move_is_blamed_in_a_won_game_or_an_unwinnable_deal():
    rules, summaries = Baroness(), set()
    for record in (careful_game(rules, deal) for deal in range(1, 20)):
        won, winnable = rules.is_won(record.state()), is_winnable(rules, record.states()[0])
        if won or not winnable:
            found = review(record, Budget())
            assert found.verdict is (Verdict.WINNABLE if won else Verdict.UNWINNABLE)
            assert (found.losing_move, found.remarks) == (None, {})
            assert last_winnable(record, Budget()) == (record.cursor if won else None)
            summaries.add(found.summary)
    assert len(summaries) == 2


def test_a_review_stopped_at_any_point_says_nothing_false():
    record = next(thrown_away(Baroness()))
    number, answers = review(record, Budget()).losing_move, set()
    for allowed in range(40):
        checks = count()
        found = review(record, Budget(is_cancelled=lambda c=checks, a=allowed: next(c) >= a))
        answers.add((found.verdict, found.losing_move))
    assert answers == {
        (Verdict.UNKNOWN, None),
        (Verdict.WINNABLE, None),
        (Verdict.WINNABLE, number),
    }


@pytest.mark.parametrize("rules", [Baroness(), RelaxedPyramid()], ids=lambda rules: rules.key)
def test_what_could_be_known_follows_the_unseen_cards(rules):
    kinds = set()
    for state, played, better, summary in losses(rules, 20):
        unseen = rules.unseen_cards(state)
        kinds.add(kind := hindsight(rules, state, played, better, Budget()))
        assert ("Every card had been seen" in summary) == (not unseen)
        excused = kind in (Hindsight.REVERSED, Hindsight.HARMLESS)
        assert ("could not have known" in summary) == excused
        lookalike = state.with_piles({STOCK: unseen[::-1] + state.stock[len(unseen) :]})
        assert hindsight(rules, lookalike, played, better, Budget()) is kind
    assert {Hindsight.ALL_SEEN, Hindsight.REVERSED, Hindsight.IN_VIEW} & kinds
    assert len(kinds) > 1


def test_hindsight_agrees_with_trying_every_order_of_a_short_stock():
    rules, kinds = Pyramid(), set()
    for deal in range(1, 30):
        for state in careful_game(rules, deal).states():
            unseen, played = rules.unseen_cards(state), next(iter(rules.legal_moves(state)), None)
            if len({card.rank for card in unseen}) == len(unseen) == 3 and isinstance(
                played, Remove
            ):
                orders = [(*order, state.stock[-1]) for order in permutations(unseen)]
                outcomes = {
                    tuple(is_winnable(rules, rules.apply(s, move)) for move in (played, Turn.DRAW))
                    for s in (state.with_piles({STOCK: order}) for order in orders)
                }
                kinds.add(kind := hindsight(rules, state, played, Turn.DRAW, Budget()))
                if kind is Hindsight.REVERSED:
                    assert (True, False) in outcomes
                excused = kind in (Hindsight.REVERSED, Hindsight.HARMLESS)
                assert excused == any(wins for wins, _other in outcomes)
    assert {Hindsight.IN_VIEW, Hindsight.HARMLESS} <= kinds


@pytest.mark.parametrize("deal", range(1, 9))
def test_good_thirteen_drops_add_up_to_par_and_no_move_loses(deal):
    rules = GoodThirteen()
    record = careful_game(rules, deal)
    found, states = review(record, Budget()), record.states()
    assert found.losing_move is None
    assert (found.verdict is Verdict.WINNABLE) == rules.is_won(states[-1])
    assert found.odds == tuple(map(win_chance, states))
    assert found.par == best_line(states[0], Budget())[0]
    assert sum(r.dropped for r in found.remarks.values()) == found.par - states[-1].score
    for number, remark in list(found.remarks.items())[-2:]:
        before = states[number - 1]
        kept = best_line(rules.apply(before, remark.better), Budget())[0]
        assert kept == best_line(before, Budget())[0]
        assert "knows the stock" in remark.text


def test_a_move_that_cost_points_says_whether_hint_picks_it_too():
    record = Record.of_deal(GoodThirteen(), 4)
    for _ in range(5):
        record = record.then([score_hint(record.state(), Budget()).move])
    remarks = review(record, Budget()).remarks.values()
    assert {"picks your move too" in remark.text for remark in remarks} == {True}
    careless = Record.of_deal(GoodThirteen(), 4).then(parse_moves("KS QC+AC"))
    assert "Hint" not in review(careless, Budget()).remarks[2].text


def test_a_jam_names_its_ten_cards():
    record = careful_game(GoodThirteen(), 1)
    summary = review(record, Budget()).summary
    assert "3♥ 5♦ 5♥ 5♠ 7♣ 7♥ 9♦ 9♥ 9♠ Q♦. No order of play would have won." in summary
    assert last_winnable(record, Budget()) is None


def test_good_thirteen_unplayed_and_out_of_budget():
    record = Record.of_deal(GoodThirteen(), 4)
    found, stopped = review(record, Budget()), review(record, Budget(0))
    assert f"can still reach {found.par}" in found.summary
    assert (stopped.verdict, stopped.par, stopped.odds) == (Verdict.WINNABLE, None, found.odds)
