"""How days and durations are written."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from goodthirteen_gui.i18n import _


def format_day(day: date | None) -> str:
    if day is None:
        return ""
    # Translators: a date, in the notation of Qt's QDate.
    return QLocale().toString(QDate(day.year, day.month, day.day), _("d MMM yyyy"))


def format_time(milliseconds: int) -> str:
    """Write a duration as 0:41, or as 1:02:03 from an hour on."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
