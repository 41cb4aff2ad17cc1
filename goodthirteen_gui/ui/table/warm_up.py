"""Renders the court cards ahead of need, since each takes most of a frame's time."""

from PySide6.QtCore import QObject, QTimer

from goodthirteen_gui.engine.cards import Card
from goodthirteen_gui.engine.rules import DISCARDS
from goodthirteen_gui.ui.table.pixmaps import COURTS, card_pixmap
from goodthirteen_gui.ui.table.poses import victory_width
from goodthirteen_gui.ui.table.scene import TableScene

_PAUSE_MS = 25


class WarmUp(QObject):
    """One card at a time, and only while nothing moves."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._sizes: list[int] = []
        self._to_do: list[tuple[Card, int]] = []
        self._timer = QTimer(self, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._render_one)

    def prepare(self, pixel_ratio: float) -> None:
        layout = self._scene.layout
        widths = (
            victory_width(layout.stage),
            *(layout.spots[n].rect.width() for n in (DISCARDS, 0)),
        )
        sizes = list(dict.fromkeys(round(width * pixel_ratio) for width in widths))
        if sizes != self._sizes:
            self._sizes, self._to_do = sizes, [(card, size) for size in sizes for card in COURTS]
            self._timer.start()

    def _render_one(self) -> None:
        if self._scene.is_settled:
            card_pixmap(*self._to_do.pop())
        if not self._to_do:
            self._timer.stop()
