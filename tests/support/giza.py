"""Giza, a game that is not shipped. It has no stock, and hides no card."""

from dataclasses import dataclass

from PySide6.QtCore import QSizeF

from goodthirteen_gui.engine.manual import Manual
from goodthirteen_gui.engine.pyramid import PYRAMID_SIZE, PYRAMID_SLOTS
from goodthirteen_gui.engine.rules import Rules, Slot, SlotKind
from goodthirteen_gui.ui.table.layouts import (
    ASPECT,
    Grid,
    Layout,
    Spot,
    pyramid_shape,
    pyramid_spots,
)

COLUMNS = range(PYRAMID_SIZE, PYRAMID_SIZE + 8)


def column_names():
    return "Column {number}", "column {number}"


@dataclass(frozen=True)
class Giza(Rules):
    name = "giza"
    title = "Giza"
    summary = "Clear a pyramid and eight open columns."
    manual = Manual(table="A pyramid above eight columns of three.", unused_keys=["G"])
    slots = (
        *PYRAMID_SLOTS,
        *(Slot(SlotKind.PILE, n + 1, names=column_names) for n in range(len(COLUMNS))),
        Slot(SlotKind.DISCARDS),
    )
    dealt_to = (*range(PYRAMID_SIZE), *COLUMNS, *COLUMNS, *COLUMNS)

    def why_lost(self):
        return "No free card has a partner."


def layout(size, room, _unused):
    top, fan = pyramid_shape().height() + 0.15, 0.7
    grid = Grid.fit(size, QSizeF(8.7, top + ASPECT + fan), room)
    columns = (Spot(grid.rect(1.1 * n, top), 1, fan * grid.unit) for n in range(len(COLUMNS)))
    spots = (*pyramid_spots(grid, 0), *columns, Spot(grid.rect(7.7, 0), 0))
    return Layout(spots, grid)
