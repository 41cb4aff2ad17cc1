"""Small tasks that can wait, spread over the frames that follow a deal or a move."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

_PAUSE_MS = 20  # A little longer than a frame.


class Chores(QObject):
    """Does one at a time, in the order given. One that is given again while it waits runs once."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._waiting: list[Callable[[], object]] = []
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._do_next)

    @property
    def are_done(self) -> bool:
        return not self._waiting

    def add(self, chore: Callable[[], object]) -> None:
        if chore not in self._waiting:
            self._waiting.append(chore)
        if not self._pause.isActive():
            self._pause.start(_PAUSE_MS)

    def make_way(self) -> None:
        """For a change of the game, which fills this frame and the next."""
        if not self._pause.isActive():
            self._pause.start(2 * _PAUSE_MS)

    def close(self) -> None:
        self._pause.blockSignals(True)

    def _do_next(self) -> None:
        try:
            if self._waiting:
                self._waiting.pop(0)()
        finally:
            if self._waiting:
                self._pause.start(_PAUSE_MS)
