"""The game clock, and how times and days are written."""

from datetime import date

from PySide6.QtCore import QDate, QElapsedTimer, QLocale, QObject, Qt, QTimer, Signal

from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.table.controller import GameController


class GameClock(QObject):
    """The time played: from the first move to the game's end, while the window is active."""

    ticked = Signal()
    stopped = Signal()  # By leaving the window, which no move records.

    def __init__(self, controller: GameController) -> None:
        super().__init__(controller)
        self._controller = controller
        self._window_active = True
        self._banked_ms = 0
        self._stretch = QElapsedTimer()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._sync)
        controller.changed.connect(self._sync)

    @property
    def is_running(self) -> bool:
        return self._stretch.isValid()

    @property
    def elapsed_ms(self) -> int:
        return self._banked_ms + (self._stretch.elapsed() if self.is_running else 0)

    def reset(self, elapsed_ms: int) -> None:
        self._stretch.invalidate()
        self._banked_ms = elapsed_ms
        self._sync()

    def set_window_active(self, active: bool) -> None:
        self._window_active = active
        self._sync()
        if not active:
            self.stopped.emit()

    def _sync(self) -> None:
        begun = self._controller.history.count() > 0
        if begun and self._window_active and self._controller.is_in_play:
            if not self.is_running:
                self._stretch.start()
            self._timer.start(1000 - self.elapsed_ms % 1000)
        else:
            self._banked_ms = self.elapsed_ms
            self._stretch.invalidate()
            self._timer.stop()
        self.ticked.emit()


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
