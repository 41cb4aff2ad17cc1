"""Every way to play a move, each a function of the player, the move and the order of its cards."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QAccessible

from goodthirteen_gui.engine.moves import Turn, cards_of
from tests.support.player import Player


def by_band(player, move, order):
    if isinstance(move, Turn):
        return player.by_clicks(move)
    rects, slots = player.scene.slot_rects(), set(player.slots_of(move))
    free = player.scene.tableau.free_rows
    is_on_felt = cache(lambda x, y: player.scene.slot_at(QPointF(x, y)) is None)
    for start, end in player.bands():
        band = QRectF(start, end).normalized()
        # Events round to whole pixels, so a band that grazes a card may or may not take it.
        if is_on_felt(*start.toTuple()) and all(
            slots == {slot for slot in free if rects[slot].intersects(band.adjusted(-n, -n, n, n))}
            for n in (-2, 2)
        ):
            return player.drag(start, end)
    return player.by_clicks(move)


def by_screen_reader(player, move, order):
    table = QAccessible.queryAccessibleInterface(player.view)
    for name in [card.name for card in cards_of(move)] or ["Stock"]:
        children = map(table.child, range(table.childCount()))
        found = next(each for each in children if each.text(QAccessible.Text.Name) == name)
        found.actionInterface().doAction("Press")


INPUT_METHODS = (
    Player.by_clicks,
    Player.by_dragging,
    Player.by_arrows,
    Player.by_typing,
    by_band,
    by_screen_reader,
)
