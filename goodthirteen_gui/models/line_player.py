"""Plays a line of moves on the table, one at a time."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.models.controller import GameController


class LinePlayer(QObject):
    """Gives up as soon as anything else changes the game."""

    changed = Signal()

    def __init__(self, controller: GameController) -> None:
        super().__init__(controller)
        self._controller = controller
        self._line: deque[Move] = deque()
        self._own_move = False
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.step)
        controller.changed.connect(self._yield_to_player)

    @property
    def is_active(self) -> bool:
        return bool(self._line)

    def start(self, line: Iterable[Move], interval_ms: int) -> None:
        self._line = deque(line)
        self._timer.start(interval_ms)
        self.step()

    def step(self) -> None:
        if self._line:
            self._own_move = True
            self._controller.play(self._line.popleft())
        if not self._line:
            self._timer.stop()
        self.changed.emit()

    def stop(self) -> None:
        self._line.clear()
        self.step()

    def _yield_to_player(self) -> None:
        if self._line and not self._own_move:
            self.stop()
        self._own_move = False
