"""The date, for a window that stays open past midnight."""

from datetime import date

from PySide6.QtCore import QObject, Qt, QTimer, Signal

# A timer set for midnight would be late after the computer has slept.
_LOOK_EVERY_MS = 30_000


class Today(QObject):
    """The day that it is, and a signal when another begins."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.day = date.today()
        timer = QTimer(self, timerType=Qt.TimerType.VeryCoarseTimer)
        timer.timeout.connect(self.look)
        timer.start(_LOOK_EVERY_MS)

    def look(self) -> None:
        if (day := date.today()) != self.day:
            self.day = day
            self.changed.emit()
