"""The game clock."""

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from goodthirteen_gui.models.table.change import Change
from goodthirteen_gui.models.table.controller import GameController


class GameClock(QObject):
    """The time played: from the first move to the game's end, while the table is in view."""

    ticked = Signal()
    stopped = Signal()  # By leaving the window or the table, which no move records.

    def __init__(self, controller: GameController) -> None:
        super().__init__(controller)
        self._controller = controller
        self._window_active = self._table_shown = True
        self._banked_ms = 0
        self._stretch = QElapsedTimer()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._sync)

    @property
    def is_running(self) -> bool:
        return self._stretch.isValid()

    @property
    def elapsed_ms(self) -> int:
        return self._banked_ms + (self._stretch.elapsed() if self.is_running else 0)

    def follow(self, change: Change) -> None:
        if change.is_arrival:
            change.activity_before.elapsed_ms = self.elapsed_ms
            self.reset(self._controller.activity.elapsed_ms)
        else:
            self._sync()

    def reset(self, elapsed_ms: int) -> None:
        self._stretch.invalidate()
        self._banked_ms = elapsed_ms
        self._sync()

    def set_window_active(self, active: bool) -> None:
        self._window_active = active
        self._sync()
        if not active:
            self.stopped.emit()

    def set_table_shown(self, shown: bool) -> None:
        self._table_shown = shown
        self._sync()
        if not shown:
            self.stopped.emit()

    def _sync(self) -> None:
        activity = self._controller.activity
        is_under_way = activity.record.moves and activity.is_playable and not activity.has_ended
        if is_under_way and self._window_active and self._table_shown:
            if not self.is_running:
                self._stretch.start()
            self._timer.start(1000 - self.elapsed_ms % 1000)
        else:
            self._banked_ms = self.elapsed_ms
            self._stretch.invalidate()
            self._timer.stop()
        self.ticked.emit()
