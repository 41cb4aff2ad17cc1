"""Renders the court cards ahead of need, since each takes most of a frame's time."""

from PySide6.QtCore import QObject, QTimer

from goodthirteen_gui.engine.cards import Card
from goodthirteen_gui.ui.table.pixmaps import COURTS, card_pixmap
from goodthirteen_gui.ui.table.scene import TableScene

_PAUSE_MS = 40


class WarmUp(QObject):
    """One card at a time, and only while nothing moves."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._pixels = 0
        self._to_do: list[Card] = []
        self._timer = QTimer(self, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._render_one)

    def prepare(self, pixels: int) -> None:
        if pixels != self._pixels:
            self._pixels, self._to_do = pixels, list(COURTS)
            self._timer.start()

    def _render_one(self) -> None:
        if self._scene.is_settled:
            card_pixmap(self._to_do.pop(), self._pixels)
        if not self._to_do:
            self._timer.stop()
