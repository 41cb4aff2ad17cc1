"""The cards on the felt, following the model."""

from PySide6.QtCore import QAbstractItemModel, QObject, QPointF, QRect, QRectF, QSizeF, Signal
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsScene

from goodthirteen_gui.engine.moves import Remove
from goodthirteen_gui.engine.rules import DISCARDS, STOCK, Status
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.table.picker import Picker
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.table import routes
from goodthirteen_gui.ui.table.captions import Caption, caption_of, tags_of
from goodthirteen_gui.ui.table.card_item import CardItem
from goodthirteen_gui.ui.table.choreography import plan_routes
from goodthirteen_gui.ui.table.felt import Felt
from goodthirteen_gui.ui.table.layouts import NO_ROOM, Layout, Room, layout_of
from goodthirteen_gui.ui.table.marks import Mark
from goodthirteen_gui.ui.table.pointing import Pointing
from goodthirteen_gui.ui.table.poses import Rest, pose_in, resting_places
from goodthirteen_gui.ui.table.slot_item import SlotItem
from goodthirteen_gui.ui.table.tableau import Row, Tableau


class TableScene(QGraphicsScene):
    """52 card items, and one `reconcile` that sends each to where the model says it is."""

    cards_moved = Signal()

    def __init__(
        self,
        model: QAbstractItemModel,
        picker: Picker,
        preferences: Preferences,
        parent: QObject | None,
    ) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.tableau = Tableau(model, self)
        self._picker = picker
        self._preferences = preferences
        self.pointing = Pointing()
        self.cards = [CardItem(self) for _row in self.tableau.rows]
        for item in self.cards:
            self.addItem(item)
        self.slot_items: list[SlotItem] = []
        self.band = self.addRect(QRectF(), QPen(theme.TABLE.mark, 1.5), QColor(240, 195, 94, 40))
        self.band.setZValue(1000)
        self.band.hide()
        self._shown: list[Row] | None = None
        self.room = NO_ROOM
        self._basis: object = None
        self._resting: list[Rest] = []
        self._felt = Felt()
        self.layout = self.layout_for(QSizeF(640, 400), self.room)
        self._is_dealt = False
        self.tableau.reset.connect(self._await_deal)
        self.tableau.changed.connect(self._follow_move)
        picker.selection.selectionChanged.connect(self.reconcile)
        picker.aimed.connect(self._mark_incoming)
        preferences.changed.connect(self.reconcile)

    @property
    def is_settled(self) -> bool:
        return not any(item.is_flying for item in self.cards)

    def layout_for(self, size: QSizeF, room: Room) -> Layout:
        return layout_of(self.tableau.edition, size, room, self.tableau.empty_at_start)

    def fit(self, size: QSizeF, room: Room, column: float = 0) -> None:
        """Lay the table out for a size, keeping `room` and a column at the right clear of cards."""
        self.setSceneRect(QRectF(QPointF(), size))
        self.room = room
        before, self.layout = self.layout, self.layout_for(size - QSizeF(column, 0), room)
        if not self._is_dealt:
            self._deal()
        elif self.layout != before:
            self._follow_layout()

    def reconcile(self) -> None:
        """Send every card from where it is now to where it belongs. Safe to call at any time."""
        if not self._is_dealt:
            return
        rests, partners = self._rests(), self._preferences.partner_marks
        marks = self.pointing.marks(self.tableau, self._picker, partners=partners)
        self._send_cards(rests)
        self._shown = self.tableau.rows
        card_marks = self.pointing.card_marks(self.tableau, marks)
        for item, place, own_marks in zip(self.cards, self._shown, card_marks, strict=True):
            item.show_as(place.card or item.card, own_marks)
        self._label_slots(marks, rests)
        is_won = self.tableau.status is Status.WON
        outlines = [] if is_won else self.layout.outlines(self.tableau.slots)
        if self.layout.strip and not is_won:
            outlines.append(self.layout.strip.tray)
        numbers = [] if is_won else self.layout.pile_numbers(self.tableau.slots)
        if (outlines, numbers) != (self._felt.outlines, self._felt.numbers):
            self._felt.outlines, self._felt.numbers = outlines, numbers
            self._repaint_felt()

    def repaint_all(self) -> None:
        """The deck or the felt has changed, so no cached picture holds."""
        for item in self.cards:
            item.update()
        for slot in self.slot_items:
            slot.refresh()
        self._repaint_felt()

    def settle(self) -> None:
        """Skip to the end of all motion."""
        for item in self.cards:
            item.land()

    def slot_rects(self) -> list[QRectF]:
        """Where each slot's top card belongs, wherever it may be flying just now."""
        return self._slot_rects(self._places())

    def slot_at(self, point: QPointF) -> int | None:
        """The slot under a point; None for the felt and for a covered card."""
        if self.covered_row_at(point) is not None:
            return None
        hits = [slot for slot, rect in enumerate(self.slot_rects()) if rect.contains(point)]
        free = self.tableau.free_rows
        # Where two free cards overlap, the later slot lies on top.
        return max(hits, key=lambda slot: (slot in free, slot), default=None)

    def covered_row_at(self, point: QPointF) -> int | None:
        rests = self._places()
        hits = [row for row, rest in enumerate(rests) if rest.pose.rect.contains(point)]
        top = max(hits, key=lambda row: rests[row].z, default=None)
        return top if top is not None and rests[top].pose.shade else None

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self._felt.paint(painter, self.sceneRect().size())

    def _repaint_felt(self) -> None:
        """Through the views, since the scene drops an update while it thinks one is under way."""
        for view in self.views():
            view.viewport().update()

    def _mark_incoming(self, move: Remove | None) -> None:
        incoming = len(move.cards) if move and self.tableau.is_stock_open else 0
        if incoming != self.pointing.incoming:
            self.pointing.incoming = incoming
            self.reconcile()

    def _await_deal(self) -> None:
        """The next `fit` deals, since only then is it known how much room the cards have."""
        self._is_dealt = False

    def _deal(self) -> None:
        """Gather the cards on the stock, or else on the discards, and deal them out."""
        self.pointing = Pointing()
        while len(self.slot_items) < len(self.layout.spots):
            self.slot_items.append(SlotItem())
            self.addItem(self.slot_items[-1])
        for unused in self.slot_items[len(self.layout.spots) :]:
            unused.show_as(QRectF(), Caption(), Mark.NONE)
        source = self.layout.spots[STOCK if self.tableau.has_stock else DISCARDS]
        gathered = Rest(pose_in(source.rect, face_up=False), 0, buried=True)
        discards = len(self.tableau.slots) - 1
        for item, place, rest in zip(self.cards, self.tableau.rows, self._rests(), strict=True):
            item.deep_strip = self.layout.deep_strip
            item.put(gathered if place.card and place.slot != discards else rest)
        self._shown, self._is_dealt = None, True
        self.reconcile()
        self.cards_moved.emit()

    def _follow_layout(self) -> None:
        """Cards at rest keep up with the window; those in flight change course."""
        for item, rest in zip(self.cards, self._rests(), strict=True):
            if item.is_flying:
                item.divert(rest)
            elif item.rest:
                item.put(rest)
        self.reconcile()

    def _follow_move(self) -> None:
        # A hint changes rows too, and must not take a card out of the player's hand.
        pairs = zip(self._shown or (), self.tableau.rows, strict=False)
        has_moved = any(before.slot != now.slot for before, now in pairs)
        if has_moved:
            self.pointing = Pointing(focus=self.pointing.focus)
        self.reconcile()
        if has_moved:
            self.cards_moved.emit()

    def _send_cards(self, rests: list[Rest]) -> None:
        astray = [row for row, item in enumerate(self.cards) if item.rest != rests[row]]
        if not astray:
            return
        starts = [item.pose for item in self.cards]
        plan = plan_routes(self.tableau, self._shown, starts, [rest.pose for rest in rests])
        pace = self._preferences.motion_percent
        for row in astray:
            item, rest = self.cards[row], rests[row]
            if row == self.pointing.held_row:
                continue
            if item.is_flying and item.rest and item.rest.pose == rest.pose:
                item.rest = rest
            elif item.pose == rest.pose or pace <= 0:
                item.put(rest)
            else:
                route = plan.get(row) or routes.glide(item.pose, rest.pose)
                item.fly(rest, routes.paced(route, pace))

    def _places(self) -> list[Rest]:
        """Kept until the model or the layout changes, since each move of the mouse needs them."""
        rows, status = self.tableau.rows, self.tableau.status
        if (rows, status, self.layout) != self._basis:
            self._basis = rows, status, self.layout
            self._resting = resting_places(self.tableau, self.layout)
        return self._resting

    def _rests(self) -> list[Rest]:
        rests = list(self._places())
        if (slot := self._picker.selected_slot) is not None and slot in self.tableau.free_rows:
            row = self.tableau.free_rows[slot]
            pose, z = rests[row][:2]
            rests[row] = Rest(pose._replace(y=pose.y - 0.045 * pose.width, lift=0.45), z)
        return rests

    def _slot_rects(self, rests: list[Rest]) -> list[QRectF]:
        rects = [spot.rect for spot in self.layout.spots]
        for slot, row in self.tableau.free_rows.items():
            rects[slot] = rests[row].pose.rect
        return rects

    def _label_slots(self, marks: dict[int, Mark], rests: list[Rest]) -> None:
        free = self.tableau.free_rows
        for slot, rect in enumerate(self._slot_rects(rests)):
            # A free card carries its own marks, so that they move with it.
            own_marks = marks[slot] & Mark.FOCUSED if slot in free else marks[slot]
            tags = tags_of(self.tableau, slot) if self.tableau.faulted_slots else ("", "")
            caption = caption_of(self.tableau, slot, self.layout)
            self.slot_items[slot].show_as(rect, caption, own_marks, tags)
