"""What the table shows above a slot's cards: its count and its marks."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.table.captions import Caption
from goodthirteen_gui.ui.table.card_item import FLYING_Z
from goodthirteen_gui.ui.table.marks import Mark, paint_marks, paint_tab, paint_tag


class SlotItem(QGraphicsRectItem):
    """A slot's caption and marks, over the cards at rest and under those in flight."""

    def __init__(self) -> None:
        super().__init__()
        self.place = QRectF()
        self.caption = Caption()
        self.marks = Mark.NONE
        self.tags = ("", "")
        self.setPen(Qt.PenStyle.NoPen)
        self.setZValue(FLYING_Z - 1)
        self.setCacheMode(self.CacheMode.DeviceCoordinateCache)

    def show_as(
        self, place: QRectF, caption: Caption, marks: Mark, tags: tuple[str, str] = ("", "")
    ) -> None:
        if (caption, marks, place, tags) != (self.caption, self.marks, self.place, self.tags):
            self.place, self.caption, self.marks, self.tags = place, caption, marks, tags
            self.refresh()

    def refresh(self) -> None:
        text, width = theme.text_pixels(), self.place.width()
        across, down = max(3.0 * text, 0.4 * width), max(text, 0.15 * width)
        self.setRect(self.place.adjusted(-across, -down, across, down))
        self.setVisible(bool(self.caption.text or self.marks or any(self.tags)))
        self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        paint_marks(painter, self.place, self.marks)
        if self.caption.text:
            paint_tab(painter, self.place, *self.fitted_caption(), on_top=False)
        heights = (0.48, 0.8) if all(self.tags) else (0.56, 0.56)
        colours = theme.TABLE.hint, theme.TABLE.warning
        for tag, colour, height in zip(self.tags, colours, heights, strict=True):
            if tag:
                paint_tag(painter, self.place, tag, colour, height=height)

    def fitted_caption(self) -> tuple[str, float]:
        """The text and its size: the words while they fit on one line, or else the short form."""
        least, room = 0.72 * theme.text_pixels(), 0.92 * self.place.width()
        usual = max(least, min(self.place.width() * 0.125, self.scene().height() / 50))
        width = QFontMetricsF(theme.font(usual, bold=True)).horizontalAdvance(self.caption.text)
        size = usual * min(1, room / width)
        return (self.caption.text, size) if size >= least else (self.caption.short, usual)
