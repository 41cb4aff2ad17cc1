"""Mouse gestures: click, drag a card, and drag a selection band."""

from dataclasses import dataclass
from math import hypot

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QApplication

from goodthirteen_gui.engine.rules import DISCARDS, SlotKind
from goodthirteen_gui.models.table.picker import Picker
from goodthirteen_gui.ui.table.poses import Pose, pose_in
from goodthirteen_gui.ui.table.scene import TableScene

# How far an unsteady hand strays, within a click or between the halves of a double click.
LEAST_SHAKE = 16  # In pixels.
_SHAKE = 0.2  # In card widths.
_LEAST_OVERLAP = 0.08  # Of the target's area.


@dataclass
class Press:
    point: QPointF
    time: int
    slot: int | None
    area: QRectF  # The slot's, as it was then.
    is_repeat: bool  # The second or a later click of a burst.
    is_drag: bool = False
    changed_table: bool = False


class Pointer:
    """Aims at where cards belong, not where they are flying, so input never waits."""

    def __init__(self, scene: TableScene, picker: Picker) -> None:
        self._scene = scene
        self._picker = picker
        self._press: Press | None = None
        self._last_click: Press | None = None
        scene.cards_moved.connect(self.cancel)

    def press(self, point: QPointF, time: int) -> None:
        self.cancel()
        self._scene.pointing.focus = None
        slot = self._scene.slot_at(point)
        area = QRectF() if slot is None else self._scene.slot_rects()[slot]
        previous = self._last_click if self._continues_burst(point, time, slot) else None
        press = Press(point, time, slot, area, is_repeat=previous is not None)
        if previous and previous.changed_table:
            # The card that was aimed at has gone; leave its replacement alone.
            press.changed_table = True
            self._last_click = press
        else:
            self._press = press
        self._scene.reconcile()

    def move(self, point: QPointF) -> None:
        press = self._press
        if press is None:
            self._hover(self._scene.slot_at(point))
            return
        if not press.is_drag and self._has_strayed(press, point):
            self._begin_drag(press)
        if self._scene.pointing.held_row is not None:
            self._drag_card(press, point, self._scene.pointing.held_row)
        elif press.is_drag:
            self._drag_band(QRectF(press.point, point).normalized())

    def release(self, point: QPointF) -> None:
        press = self._press
        if press is None:
            return
        self.move(point)
        pointing = self._scene.pointing
        was_held, target, banded = pointing.held_row is not None, pointing.target, pointing.banded
        self._end_gesture()
        self._last_click = None
        if not press.is_drag:
            self._click(press)
        elif not was_held:
            self._picker.pick_band(banded)
        elif press.slot is not None and target is not None:
            self._picker.drop(press.slot, target)
        else:
            self._picker.let_go()
        self._scene.reconcile()

    def cancel(self) -> None:
        """Abandon a gesture; a held card glides home."""
        if self._press:
            self._end_gesture()
            self._picker.let_go()
            self._scene.reconcile()

    def _end_gesture(self) -> None:
        pointing = self._scene.pointing
        self._press = pointing.held_row = pointing.target = None
        pointing.banded = []
        self._scene.band.hide()

    @property
    def _shake(self) -> float:
        return max(LEAST_SHAKE, _SHAKE * self._scene.layout.spots[0].rect.width())

    def _continues_burst(self, point: QPointF, time: int, slot: int | None) -> bool:
        """A click on the card next door is meant, however quick and close."""
        last = self._last_click
        return (
            last is not None
            and is_double_click(point - last.point, time - last.time, self._shake)
            and (slot in (last.slot, None) or last.area.contains(point))
        )

    def _has_strayed(self, press: Press, point: QPointF) -> bool:
        return _length(point - press.point) > self._shake

    def _click(self, press: Press) -> None:
        tableau = self._scene.tableau
        before = [row.slot for row in tableau.rows]
        if (covered := self._scene.covered_row_at(press.point)) is not None:
            self._picker.pick_covered(covered)
        elif press.slot is None:
            self._picker.let_go()
        elif not press.is_repeat:
            self._picker.pick(press.slot)
        now = [row.slot for row in tableau.rows]
        press.changed_table, discards = now != before, len(tableau.slots) + DISCARDS
        # Quick clicks on the stock are meant: each draws, until one removes a card.
        on_stock = press.slot is not None and tableau.slots[press.slot].kind is SlotKind.STOCK
        has_cleared = now.count(discards) > before.count(discards)
        self._last_click = None if on_stock and not has_cleared else press

    def _begin_drag(self, press: Press) -> None:
        press.is_drag = True
        free = self._scene.tableau.free_rows
        if press.slot in free:
            self._scene.pointing.held_row = free[press.slot]
            self._picker.select(press.slot)
        else:
            self._picker.let_go()
        self._scene.reconcile()

    def _drag_card(self, press: Press, point: QPointF, row: int) -> None:
        assert press.slot is not None
        rects = self._scene.slot_rects()
        pose = pose_in(rects[press.slot].translated(point - press.point), face_up=True)
        self._scene.cards[row].hold(pose._replace(lift=1.0))
        self._aim(
            _most_overlapped(pose, {s: rects[s] for s in self._picker.drop_slots(press.slot)})
        )

    def _drag_band(self, band: QRectF) -> None:
        self._scene.band.setRect(band)
        self._scene.band.show()
        rects = self._scene.slot_rects()
        # A band drawn dead level has no area, and would touch nothing.
        reach = band.adjusted(0, 0, 1, 1)
        banded = [slot for slot in self._scene.tableau.free_rows if rects[slot].intersects(reach)]
        if banded != self._scene.pointing.banded:
            self._scene.pointing.banded = banded
            self._picker.aim_band(banded)
            self._scene.reconcile()

    def _hover(self, slot: int | None) -> None:
        self._aim(slot if slot in self._picker.partner_slots() else None)
        self._picker.hover(slot)

    def _aim(self, target: int | None) -> None:
        if target != self._scene.pointing.target:
            self._scene.pointing.target = target
            self._picker.aim(target)
            self._scene.reconcile()


def is_double_click(shift: QPointF, pause_ms: int, shake: float) -> bool:
    """Whether two clicks are close enough, in place and in time, to be meant as one."""
    return 0 <= pause_ms < QApplication.doubleClickInterval() and _length(shift) <= shake


def _length(shift: QPointF) -> float:
    return hypot(shift.x(), shift.y())


def _most_overlapped(held: Pose, candidates: dict[int, QRectF]) -> int | None:
    def area(rect: QRectF) -> float:
        return rect.width() * rect.height()

    overlaps = {slot: area(rect.intersected(held.rect)) for slot, rect in candidates.items()}
    enough = [slot for slot in overlaps if overlaps[slot] > _LEAST_OVERLAP * area(candidates[slot])]
    return max(enough, key=overlaps.__getitem__, default=None)
