from datetime import date, timedelta

import pytest

from goodthirteen_gui.engine.streak import daily_streak


@pytest.mark.parametrize("today", [date(2027, 1, 2), date(2028, 3, 1)])
@pytest.mark.parametrize(
    ("days", "streak"),
    [("-", 0), ("W", 1), ("WWW", 3), ("WW-", 2), ("WWL", 2), ("WW--", 0), ("WLWW", 2), ("W-W", 1)],
)
def test_days_won_in_a_row(today, days, streak):
    """`days` ends today: W is won, L played and not won, and - not played."""
    marks = enumerate(reversed(days))
    won = {today - timedelta(ago): mark == "W" for ago, mark in marks if mark != "-"}
    assert daily_streak(won, today) == streak
    assert daily_streak(won | {today + timedelta(1): True}, today) == streak
