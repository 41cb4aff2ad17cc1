"""The moves that Finish and Show me make."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.models.table.controller import GameController

_FINISH_INTERVAL_MS = 220
_DEMONSTRATION_INTERVAL_MS = 900


class LinePlayer(QObject):
    """Plays a list of moves on the table, one at a time.

    It stops as soon as anything else changes the game.
    """

    changed = Signal()

    def __init__(self, controller: GameController) -> None:
        super().__init__(controller)
        self._controller = controller
        self._line: deque[Move] = deque()
        self._own_move = False
        self._is_demonstration = False
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)
        controller.changed.connect(self._yield_to_player)

    @property
    def is_active(self) -> bool:
        return bool(self._line)

    @property
    def is_paused(self) -> bool:
        return not self._timer.isActive()

    @property
    def shown_move(self) -> Move | None:
        """The move that a demonstration makes next."""
        return self._line[0] if self._line and self._is_demonstration else None

    def finish(self) -> None:
        controller = self._controller
        self._line = deque(controller.rules.finishing_moves(controller.state))
        self._is_demonstration = False
        self._timer.start(_FINISH_INTERVAL_MS)
        self._advance()

    def demonstrate(self, line: Iterable[Move], paused: bool) -> None:
        self._line, self._is_demonstration = deque(line), True
        self._timer.start(_DEMONSTRATION_INTERVAL_MS)
        if paused:
            self._timer.stop()
        self.changed.emit()

    def toggle_pause(self) -> None:
        if self.is_paused and self._line:
            self._timer.start()
        else:
            self._timer.stop()
        self.changed.emit()

    def step(self) -> None:
        self._timer.stop()
        self._advance()

    def stop(self) -> None:
        self._line.clear()
        self._advance()

    def _advance(self) -> None:
        if self._line:
            self._own_move = True
            self._controller.play(self._line.popleft())
        if not self._line:
            self._timer.stop()
        self.changed.emit()

    def _yield_to_player(self) -> None:
        # In silence: whoever follows the line follows the game too, and has yet to hear of this.
        if not self._own_move:
            self._line.clear()
            self._timer.stop()
        self._own_move = False
