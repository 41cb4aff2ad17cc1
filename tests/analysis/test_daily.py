from datetime import date, timedelta
from hashlib import sha256

import pytest

from goodthirteen_gui.analysis import solvers
from goodthirteen_gui.analysis.daily import daily_deal
from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError, Verdict
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.record import Record

DAYS = [date(2026, 12, 25), date(2027, 1, 1), date(2028, 2, 29)]
# Players have been promised these. If one changes, the code is wrong.
DEALS = {
    "good-thirteen": [653192775, 611803813, 313670873],
    "baroness": [176446009, 590935215, 260080673],
    "pyramid": [287856853, 274903619, 639471356],
    "relaxed-pyramid": [747821837, 758649027, 957735927],
}


@pytest.mark.parametrize("game", GAMES)
def test_the_deal_of_a_day_never_changes(game):
    assert [daily_deal(GAMES[game](), day, Budget()) for day in DAYS] == DEALS[game]


@pytest.mark.parametrize("game", GAMES)
def test_each_day_has_a_new_deal_that_can_be_played_to_a_win(game):
    rules = GAMES[game]()
    deals = {daily_deal(rules, DAYS[1] + timedelta(days), Budget()) for days in range(7)}
    assert len(deals) == 7
    for deal in deals:
        record = Record.of_deal(rules, deal)
        assert rules.is_won(record.then(solve(rules, record.state(), Budget()).line).state())


def test_the_documented_recipe():
    digest = sha256(b"pyramid passes=2|2026-12-25|3").hexdigest()
    assert daily_deal(Pyramid(), DAYS[0], Budget()) == 1 + int(digest[:16], 16) % 999_999_999


def test_an_undecided_candidate_is_never_skipped(monkeypatch):
    verdicts = iter([Verdict.UNWINNABLE, Verdict.UNKNOWN, Verdict.WINNABLE])
    monkeypatch.setattr(solvers, "verdict", lambda *_: next(verdicts))
    with pytest.raises(OutOfBudgetError):
        daily_deal(Pyramid(), DAYS[0], Budget())


def test_a_machine_out_of_time_gives_no_deal_rather_than_another():
    with pytest.raises(OutOfBudgetError):
        daily_deal(Pyramid(), DAYS[0], Budget(0))
