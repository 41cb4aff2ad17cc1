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
        across, down = max(3.0 * text, 0.4 * width), max(1.4 * text, 0.3 * width)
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
            self._paint_caption(painter)
        # Between a court's two faces.
        heights = (0.42, 0.6) if all(self.tags) else (0.5, 0.5)
        colours = theme.TABLE.hint, theme.TABLE.warning
        for tag, colour, height in zip(self.tags, colours, heights, strict=True):
            if tag:
                paint_tag(painter, self.place, tag, colour, height=height)

    def _paint_caption(self, painter: QPainter) -> None:
        text, size = self.fitted_caption()
        if self.caption.is_on_card:
            paint_tab(painter, self.place, text, size, is_bright=False)
            return
        painter.setFont(theme.font(size, bold=True))
        painter.setPen(theme.TABLE.quiet)
        under = self.rect()
        under.setTop(self.place.bottom() + 0.2 * size)
        painter.drawText(under, Qt.AlignmentFlag.AlignHCenter, text)

    def fitted_caption(self) -> tuple[str, float]:
        """The text and its size: the words while they fit on one line, or else the short form."""
        least, room = 0.72 * theme.text_pixels(), 1.02 * self.place.width()
        usual = max(least, min(self.place.width() * 0.125, self.scene().height() / 50))
        if self.caption.is_on_card:
            return self.caption.text, max(least, 0.26 * self.place.width())
        width = QFontMetricsF(theme.font(usual, bold=True)).horizontalAdvance(self.caption.text)
        size = usual * min(1, room / width)
        return (self.caption.text, size) if size >= least else (self.caption.short, usual)
