"""The 52 places of a deal, with the cards that have been entered so far."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QBrush, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from goodthirteen_gui.engine.cards import FULL_DECK, Deck
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.ui.table.card_painting import paint_card
from goodthirteen_gui.ui.table.felt import felt_light
from goodthirteen_gui.ui.table.layouts import ASPECT, layout_of
from goodthirteen_gui.ui.table.marks import Mark, paint_marks
from goodthirteen_gui.ui.table.poses import pose_in

_STOCK_COLUMNS = 16
_MARGIN = 8


class DeckPreview(QWidget):
    """The table as it is dealt, and under it any stock from its top. One place is marked."""

    picked = Signal(int)

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self.cards: Deck = ()
        self.marked: int | None = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_cards(self, rules: Rules, cards: Deck, marked: int | None) -> None:
        self._rules, self.cards, self.marked = rules, cards, marked
        self.setAccessibleDescription(", ".join(card.name for card in cards))
        self.update()

    def places(self) -> list[QRectF]:
        """Where each card is drawn, in dealing order."""
        start = self._rules.start(FULL_DECK)
        rows = -(-len(start.stock) // _STOCK_COLUMNS)
        pitch = min(
            (self.width() - 2 * _MARGIN) / _STOCK_COLUMNS,
            0.3 * self.height() / (rows or 1) / ASPECT,
        )
        left = (self.width() - pitch * _STOCK_COLUMNS) / 2
        top = self.height() - rows * pitch * ASPECT - _MARGIN
        spots = layout_of(self._rules.name, QSizeF(self.width(), top)).spots
        dealt = {
            card: spot.rect.translated(0, depth * spot.fan_step(len(pile)))
            for spot, pile in zip(spots, start.piles, strict=True)
            for depth, card in enumerate(pile)
        }
        table = [dealt[card] for card in FULL_DECK[: self._rules.table_size]]
        cells = (divmod(place, _STOCK_COLUMNS) for place in range(len(start.stock)))
        size = 0.92 * pitch, 0.92 * pitch * ASPECT
        return table + [QRectF(left + x * pitch, top + y * pitch * ASPECT, *size) for y, x in cells]

    def sizeHint(self) -> QSize:
        return QSize(300, 190)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hits = [at for at, place in enumerate(self.places()) if place.contains(event.position())]
        if hits:
            self.picked.emit(hits[-1])

    def paintEvent(self, event: QPaintEvent) -> None:
        places = self.places()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QBrush(felt_light()))
            painter.drawRoundedRect(QRectF(self.rect()), 8, 8)
            for at in range(len(places)):
                pose = pose_in(places[at], face_up=at < len(self.cards))
                painter.save()
                painter.translate(places[at].center())
                paint_card(painter, self.cards[at] if pose.face else None, pose, pose.width)
                painter.restore()
            if self.marked is not None:
                paint_marks(painter, places[self.marked], Mark.TARGET)
