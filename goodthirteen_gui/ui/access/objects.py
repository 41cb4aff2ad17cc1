"""A card and a pile as accessible objects. Each reads the table whenever it is asked."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QAccessible, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from goodthirteen_gui.engine.rules import SlotKind
from goodthirteen_gui.models.table.picker import Picker
from goodthirteen_gui.ui.access import places
from goodthirteen_gui.ui.table.keyboard import put_focus
from goodthirteen_gui.ui.table.poses import resting_places
from goodthirteen_gui.ui.table.view import TableView


class TableObject(QAccessibleWidget):
    """Stands on a hidden widget: only so does PySide let Python offer actions."""

    def __init__(self, view: TableView, picker: Picker, number: int) -> None:
        anchor = QWidget(view)
        anchor.hide()
        super().__init__(anchor, QAccessible.Role.Button)
        self._view = view
        self._tableau = view.table.tableau
        self._picker = picker
        self._number = number

    @property
    def slot(self) -> int | None:
        """None while the object is not on the table; a client may still hold it."""
        raise NotImplementedError

    @property
    def stands_for_slot(self) -> bool:
        """Whether the slot's focus and selection are this object's."""
        raise NotImplementedError

    def _words(self, slot: int) -> tuple[str, str]:
        raise NotImplementedError

    def _area(self) -> QRectF:
        raise NotImplementedError

    def _press(self, slot: int) -> None:
        raise NotImplementedError

    def text(self, kind: QAccessible.Text) -> str:
        if (slot := self.slot) is None:
            return ""
        name, details = self._words(slot)
        return {QAccessible.Text.Name: name, QAccessible.Text.Description: details}.get(kind, "")

    def rect(self) -> QRect:
        if self.slot is None:
            return QRect()
        area = self._area().toRect()
        return QRect(self._view.viewport().mapToGlobal(area.topLeft()), area.size())

    def state(self) -> QAccessible.State:
        state, slot = QAccessible.State(), self.slot
        state.invisible = slot is None
        if slot is not None and self.stands_for_slot:
            state.focusable = slot in self._picker.active_slots()
            state.focused = self._view.hasFocus() and slot == self._view.table.pointing.focus
            state.selectable = slot in self._tableau.free_rows
            state.selected = slot == self._picker.selected_slot
        return state

    def focusChild(self) -> QAccessibleInterface:
        return None  # type: ignore[return-value]

    def actionNames(self) -> list[str]:
        return [self.pressAction(), self.setFocusAction()]

    def doAction(self, name: str) -> None:
        if (slot := self.slot) is None:
            return
        if name == self.pressAction():
            self._press(slot)
        elif self.state().focusable:
            self._view.setFocus()
            put_focus(self._view.table, self._picker, slot)


class CardObject(TableObject):
    """One row of the model."""

    @property
    def slot(self) -> int | None:
        slot = self._tableau.rows[self._number].slot
        return slot if self._number in places.visible_rows(self._tableau, slot) else None

    @property
    def stands_for_slot(self) -> bool:
        tableau, row = self._tableau, self._number
        return tableau.rows[row].free or row == self._view.table.pointing.focused_row(tableau)

    def _words(self, slot: int) -> tuple[str, str]:
        tableau, row = self._tableau, self._number
        return places.names_of(tableau, [row]), places.card_details(tableau, row)

    def _area(self) -> QRectF:
        return resting_places(self._tableau, self._view.table.layout)[self._number].pose.rect

    def _press(self, slot: int) -> None:
        if self.stands_for_slot:
            self._picker.pick(slot)
        else:
            self._picker.pick_covered(self._number)


class PileObject(TableObject):
    """One slot. A place for a single card is left to that card until it is a gap."""

    @property
    def slot(self) -> int | None:
        slots, slot = self._tableau.slots, self._number
        if slot >= len(slots) or (
            slots[slot].kind is SlotKind.TABLE and self._tableau.rows_in(slot)
        ):
            return None
        return slot

    @property
    def stands_for_slot(self) -> bool:
        return not (
            self._number in self._tableau.free_rows or self._tableau.is_spread(self._number)
        )

    def _words(self, slot: int) -> tuple[str, str]:
        return places.slot_name(self._tableau, slot), places.slot_details(self._tableau, slot)

    def _area(self) -> QRectF:
        return self._view.table.layout.spots[self._number].rect

    def _press(self, slot: int) -> None:
        if self._tableau.slots[slot].kind is SlotKind.STOCK:
            self._picker.turn_stock()
        else:
            self._picker.pick(slot)
