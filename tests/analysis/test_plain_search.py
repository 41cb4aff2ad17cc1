"""The solver that a game gets by default."""

from dataclasses import dataclass

from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.good_thirteen import GoodThirteen
from tests.support.plain_search import plainly_winnable
from tests.support.random_play import after, random_positions
from tests.support.tens import Tens


@dataclass(frozen=True)
class Unanalysed(GoodThirteen):
    name = "unanalysed"


def test_its_wins_replay_and_its_losses_are_losses():
    rules, verdicts = Tens(stock_size=12), set()
    for deal in range(1, 25):
        start = rules.start(deck_for(deal))
        verdict, line = solve(rules, start, Budget())
        verdicts.add(verdict)
        assert rules.is_won(after(rules, start, line)) == (verdict is Verdict.WINNABLE)
        assert plainly_winnable(rules, start) == (verdict is Verdict.WINNABLE)
    assert verdicts == {Verdict.WINNABLE, Verdict.UNWINNABLE}


def test_in_a_scored_game_it_reaches_par_won_or_lost():
    for deal in (1, 2, 4, 6):
        state = random_positions(GoodThirteen(), deal)[-8:][0]
        plain, fast = (solve(rules, state, Budget()) for rules in (Unanalysed(), GoodThirteen()))
        assert plain.verdict == fast.verdict
        assert plain.par(Unanalysed(), state) == fast.par(GoodThirteen(), state)


def test_it_stops_with_its_budget():
    start = Tens().start(deck_for(1))
    assert solve(Tens(), start, Budget(most_positions=10)).verdict is Verdict.UNKNOWN
