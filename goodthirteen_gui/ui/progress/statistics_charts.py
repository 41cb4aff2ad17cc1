"""The statistics' two drawings: bars that compare shares, and a line through time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from goodthirteen_gui.i18n import _
from goodthirteen_gui.ui import theme

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_BAR_HEIGHT = 7


class Bar(NamedTuple):
    label: str
    figure: str
    share: float | None


class Point(NamedTuple):
    day: str
    value: float | None
    words: str


class ShareBars(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__(accessibleName=name)
        self.bars: Sequence[Bar] = ()

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self.setAccessibleDescription("\n".join(f"{bar.label}: {bar.figure}" for bar in bars))
        self.setMinimumHeight(len(bars) * (self.fontMetrics().height() + _BAR_HEIGHT + 10))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics = self.fontMetrics()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, bar in enumerate(self.bars):
                pitch = min(self.height() / len(self.bars), 4 * metrics.height())
                line = QRectF(0, place * pitch, self.width(), metrics.height())
                room = self.width() - metrics.horizontalAdvance(bar.figure) - 8
                painter.setPen(self.palette().text().color())
                label = metrics.elidedText(bar.label, Qt.TextElideMode.ElideRight, room)
                painter.drawText(line, _LEFT, label)
                painter.drawText(line, _RIGHT, bar.figure)
                track = QRectF(0, line.bottom() + 3, self.width(), _BAR_HEIGHT)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(self.palette().button().color())
                painter.drawRoundedRect(track, 3.5, 3.5)
                track.setWidth(track.width() * (bar.share or 0))
                painter.setBrush(self.palette().accent())
                painter.drawRoundedRect(track, 3.5, 3.5)


class ProgressLine(QWidget):
    """Points at equal steps, from nought to `top`. Pointing at one gives it in words."""

    def __init__(self) -> None:
        super().__init__(mouseTracking=True)
        self.points: Sequence[Point] = ()
        self._top = 1.0
        self._marks: Sequence[tuple[str, float]] = ()
        self._write: Callable[[float], str] = str
        self.setMinimumHeight(8 * self.fontMetrics().height())

    def show_points(
        self,
        name: str,
        points: Sequence[Point],
        top: float,
        write: Callable[[float], str],
        marks: Sequence[tuple[str, float]],
    ) -> None:
        self._marks = marks
        self.points, self._top, self._write = points, top, write
        self.setAccessibleName(name)
        others = (f"{who}: {write(value)}" for who, value in marks)
        self.setAccessibleDescription("\n".join([*(point.words for point in points), *others]))
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.points:
            plot, x = self._plot(), event.position().x()
            place = min(range(len(self.points)), key=lambda n: abs(self._x(plot, n) - x))
            self.setToolTip(self.points[place].words)

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = self._plot()
        dots = [
            QPointF(self._x(plot, place), plot.bottom() - plot.height() * point.value / self._top)
            for place, point in enumerate(self.points)
            if point.value is not None
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(0.86 * self.fontInfo().pixelSize()))
            if not dots:
                painter.setPen(self.palette().placeholderText().color())
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, _("Nothing to show yet."))
                return
            self._paint_axes(painter, plot)
            wash = QColor(self.palette().accent().color())
            wash.setAlphaF(0.1)
            floor = [QPointF(dot.x(), plot.bottom()) for dot in (dots[-1], dots[0])]
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(wash)
            painter.drawPolygon(QPolygonF([*dots, *floor]))
            painter.setPen(QPen(self.palette().accent().color(), 2, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(QPolygonF(dots))
            painter.setBrush(self.palette().accent().color())
            for dot in dots:
                painter.drawEllipse(dot, 2.5, 2.5)

    def _paint_axes(self, painter: QPainter, plot: QRectF) -> None:
        height = self.fontMetrics().height()
        for share in (0, 0.25, 0.5, 0.75, 1):
            y = round(plot.bottom() - share * plot.height()) + 0.5
            painter.setPen(QPen(self.palette().button().color(), 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(self.palette().placeholderText().color())
            cell = QRectF(0, y - height / 2, plot.left() - 8, height)
            painter.drawText(cell, _RIGHT, self._write(share * self._top))
        for who, value in self._marks:
            y = round(plot.bottom() - plot.height() * value / self._top) + 0.5
            painter.setPen(QPen(self.palette().placeholderText(), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.drawText(QRectF(plot.left(), y - height, plot.width(), height), _RIGHT, who)
        foot = QRectF(plot.left(), plot.bottom() + 4, plot.width(), height)
        painter.drawText(foot, _LEFT, self.points[0].day)
        painter.drawText(foot, _RIGHT, self.points[-1].day)

    def _plot(self) -> QRectF:
        metrics = self.fontMetrics()
        left = metrics.horizontalAdvance(self._write(self._top)) + 6
        return QRectF(self.rect()).adjusted(left, metrics.height(), -5, -metrics.height() - 4)

    def _x(self, plot: QRectF, place: int) -> float:
        return plot.left() + plot.width() * place / max(1, len(self.points) - 1)
