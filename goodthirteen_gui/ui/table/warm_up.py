"""Renders the ornate cards ahead of need, since each takes most of a frame's time."""

from PySide6.QtCore import QElapsedTimer, QObject, QSizeF, QTimer

from goodthirteen_gui.engine.cards import FULL_DECK, Card
from goodthirteen_gui.ui.art.choice import current_look
from goodthirteen_gui.ui.table.layouts import LAYOUTS, layout_of
from goodthirteen_gui.ui.table.pixmaps import ORNATE, card_pixmap, shadow_pixmap
from goodthirteen_gui.ui.table.poses import in_victory_fan
from goodthirteen_gui.ui.table.scene import TableScene

_PAUSE_MS = 25


class WarmUp(QObject):
    """One card at a time, and only while nothing moves."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._basis: object = None
        self._ratio = 1.0
        self._footer = QSizeF()
        self._to_do: list[tuple[Card | None, int]] = []
        self._timer = QTimer(self, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._render_one)

    def prepare(self, pixel_ratio: float, footer: QSizeF) -> None:
        """`footer` is without the score, which the other games show elsewhere or not at all."""
        self._footer = footer
        basis = (self._scene.layout, pixel_ratio, current_look())
        if basis != self._basis:
            self._basis, self._ratio, self._to_do = basis, pixel_ratio, []
            self._timer.start()

    def _render_one(self) -> None:
        if not self._scene.is_settled:
            return
        self._to_do = self._to_do or self._plan()
        # Those rendered already take no time, and need no turn of their own.
        watch = QElapsedTimer()
        watch.start()
        while self._to_do and not watch.elapsed():
            card, pixels = self._to_do.pop(0)
            card_pixmap(card, pixels)
            shadow_pixmap(pixels)
        if not self._to_do:
            self._timer.stop()

    def _plan(self) -> list[tuple[Card | None, int]]:
        """This game's sizes first, then the size at which each other game deals."""
        scene, size = self._scene, self._scene.sceneRect().size()
        own = scene.layout.card_width, in_victory_fan(FULL_DECK[-1], scene.layout.stage).art_width
        others = (layout_of(game, size, self._footer).card_width for game in LAYOUTS)
        sizes = (round(width * self._ratio) for width in (*own, *others))
        return [(card, pixels) for pixels in dict.fromkeys(sizes) for card in ORNATE]
