"""The review's graph: a bar for each move, with the mistakes marked."""

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from goodthirteen_gui.models.messages import Bar
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.table.bars import bar_rect, paint_bars

_FEWEST_PLACES = 16  # So that a few moves do not make fat bars.
_PULL = 0.4  # How far a mistake draws a click, in text heights.


class Graph(QAbstractSlider):
    """A slider, whose value is the number of moves made. The bar of the next move is marked."""

    def __init__(self) -> None:
        super().__init__(orientation=Qt.Orientation.Horizontal, pageStep=5)
        self.bars: tuple[Bar, ...] = ()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_game(self, bars: tuple[Bar, ...], position: int) -> None:
        self.bars = bars
        with QSignalBlocker(self):
            self.setRange(0, len(bars))
            self.setValue(position)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(7.5 * self.fontInfo().pixelSize()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, round(3.6 * self.fontInfo().pixelSize()))

    def place_of(self, position: int) -> QRectF:
        """The whole height over a move's bar. The last place is that of the game's end."""
        return bar_rect(self._plot(), position, len(self.bars) + 1, 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Go to the nearest move, or to a mistake that is almost as near."""
        pull = _PULL * self.fontInfo().pixelSize()

        def distance(position: int) -> float:
            away = abs(self.place_of(position).center().x() - event.position().x())
            is_flagged = position < len(self.bars) and self.bars[position].flag
            return away / 1000 if is_flagged and away < pull else away

        self.setValue(min(range(len(self.bars) + 1), key=distance))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, size = theme.current_theme().scheme, self.fontInfo().pixelSize()
        plain, warning = QColor(scheme.accent), QColor(scheme.warning)
        plain.setAlpha(200)
        bars = [(bar.height, warning if bar.is_mistake else plain) for bar in self.bars]
        here = self.place_of(self.value())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(scheme.muted if self.hasFocus() else scheme.edge), 1))
            painter.setBrush(self.palette().base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            flags = [bool(bar.flag) for bar in self.bars]
            paint_bars(
                painter, self._plot(), [*bars, (0, QColor(scheme.disabled))], [*flags, False]
            )
            painter.setPen(QPen(self.palette().text(), max(1.5, size / 10)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            reach = 0.17 * size
            painter.drawRoundedRect(here.adjusted(-reach, -reach, reach, reach), reach, reach)

    def _plot(self) -> QRectF:
        margin = 0.55 * self.fontInfo().pixelSize()
        plot = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        plot.setWidth(plot.width() * min(1, (len(self.bars) + 1) / _FEWEST_PLACES))
        return plot
