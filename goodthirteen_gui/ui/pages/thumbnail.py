"""A small picture of a table, which never keeps its page waiting."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QBrush, QMouseEvent, QPainter, QPaintEvent, QPixmap, QRegion
from PySide6.QtWidgets import QSizePolicy, QWidget

from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.ui.art.choice import current_look
from goodthirteen_gui.ui.pages.parts import em
from goodthirteen_gui.ui.table.felt import felt_light
from goodthirteen_gui.ui.table.picture import TablePicture
from goodthirteen_gui.ui.table.pixmaps import transparent_pixmap
from goodthirteen_gui.ui.theme import current_theme

_TURN_MS = 15


class Thumbnail(QWidget):
    """Cards are slow to draw, so it shows the felt first, and keeps the picture once it is made.

    Those on one page take turns, and let keys and clicks through in between.
    """

    clicked = Signal()

    def __init__(self, least_height: float, turn: int = 1) -> None:
        super().__init__()
        self._least_height = least_height  # In ems.
        self._record: Record | None = None
        self._picture = QPixmap()
        self._pictured: object = None
        self._timer = QTimer(self, singleShot=True, interval=turn * _TURN_MS)
        self._timer.timeout.connect(self._draw)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)

    @property
    def is_drawn(self) -> bool:
        return self._pictured == self._wanted

    def show_record(self, record: Record) -> None:
        if record != self._record:
            self._record, self._picture = record, QPixmap()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(self._least_height * em(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._picture.isNull():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QBrush(felt_light()))
                painter.drawRoundedRect(QRectF(self.rect()), 8, 8)
            else:
                painter.drawPixmap(self.rect(), self._picture)
        if self._picture.isNull() or not self.is_drawn:
            self._timer.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_inside = self.rect().contains(event.position().toPoint())
        if is_inside and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    @property
    def _wanted(self) -> object:
        return self._record, self.size(), self.devicePixelRatio(), current_look(), current_theme()

    def _draw(self) -> None:
        if not (self._record and self.isVisible()):
            return
        size = self.size() * self.devicePixelRatio()
        self._picture = transparent_pixmap(size.width(), size.height())
        self._picture.setDevicePixelRatio(self.devicePixelRatio())
        table = TablePicture(self._record)
        table.resize(self.size())
        table.render(self._picture, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        table.deleteLater()
        self._pictured = self._wanted
        self.update()
