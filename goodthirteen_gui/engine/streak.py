"""The run of daily deals won."""

from collections.abc import Mapping
from datetime import date, timedelta

_DAY = timedelta(days=1)


def daily_streak(won: Mapping[date, bool], today: date) -> int:
    """Days won in a row up to today. Today does not break the run while it can still be won."""
    last = today if won.get(today) else today - _DAY
    days = 0
    while won.get(last - days * _DAY):
        days += 1
    return days
