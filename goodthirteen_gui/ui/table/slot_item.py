"""What the table shows of a slot: its outline beneath the cards, its count and marks above."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.table.card_item import FLYING_Z
from goodthirteen_gui.ui.table.marks import Mark, paint_marks, paint_tab
from goodthirteen_gui.ui.table.pixmaps import CORNER


def paint_outline(painter: QPainter, rect: QRectF) -> None:
    is_black = theme.FELT_LIT.lightness() == 0
    inner = rect.adjusted(1.5, 1.5, -1.5, -1.5)
    painter.setPen(
        QPen(QColor(255, 255, 255, 200 if is_black else 56), max(1.5, rect.width() / 110))
    )
    painter.setBrush(QColor(0, 0, 0, 26))
    painter.drawRoundedRect(inner, rect.width() * CORNER, rect.width() * CORNER)


class SlotItem(QGraphicsItem):
    """A slot's caption and marks, over the cards at rest and under those in flight."""

    def __init__(self) -> None:
        super().__init__()
        self.rect = QRectF()
        self.caption = ""
        self.marks = Mark.NONE
        self.setZValue(FLYING_Z - 1)

    def show_as(self, rect: QRectF, caption: str, marks: Mark) -> None:
        if (rect, caption, marks) != (self.rect, self.caption, self.marks):
            self.prepareGeometryChange()
            self.rect, self.caption, self.marks = rect, caption, marks
        self.setVisible(bool(caption or marks))

    def boundingRect(self) -> QRectF:
        across = max(3.0 * theme.text_pixels(), self.rect.width() * 0.4)
        down = max(theme.text_pixels(), self.rect.width() * 0.15)
        return self.rect.adjusted(-across, -down, across, down)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        paint_marks(painter, self.rect, self.marks)
        if self.caption:
            fitting = min(self.rect.width() * 0.125, self.scene().height() / 50)
            size = max(fitting, 0.72 * theme.text_pixels())
            paint_tab(painter, self.rect, self.caption, size, gold=False)
