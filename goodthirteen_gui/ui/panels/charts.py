"""The side panel's two drawings: the odds curve and the pair tracker."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from goodthirteen_gui.analysis.tracker import Whereabouts, removals_left
from goodthirteen_gui.engine.cards import Rank
from goodthirteen_gui.i18n import _, percent
from goodthirteen_gui.ui import theme

_REMOVALS_IN_A_WIN = 28
_LAG_MS = 80
_CENTRED = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class OddsCurve(QWidget):
    """The chance to win at each move, from 0 at the bottom to certainty at the top."""

    def __init__(self) -> None:
        super().__init__()
        self.odds: Sequence[float] = ()
        self._cursor = 0
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, 4 * self.fontMetrics().height() - 8)

    def show_odds(self, odds: Sequence[float], cursor: int) -> None:
        self.odds, self._cursor = odds, cursor
        self.setAccessibleName(_("Chance to win over the game"))
        self.setAccessibleDescription(", ".join(map(percent, odds)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = QRectF(self.rect()).adjusted(8, 8, -8, -8)
        points = [
            QPointF(
                plot.left() + plot.width() * move / _REMOVALS_IN_A_WIN,
                plot.bottom() - plot.height() * chance,
            )
            for move, chance in enumerate(self.odds)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().base().color())
            painter.drawRoundedRect(self.rect(), 8, 8)
            painter.setPen(QPen(self.palette().midlight().color(), 1, Qt.PenStyle.DashLine))
            middle = plot.center().y()
            painter.drawLine(QPointF(plot.left(), middle), QPointF(plot.right(), middle))
            painter.setPen(QPen(self.palette().accent().color(), 2, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(QPolygonF(points))
            painter.setBrush(self.palette().accent().color())
            for point in points[self._cursor : self._cursor + 1]:
                painter.drawEllipse(point, 2.5, 2.5)


class PairTracker(QWidget):
    """Partners side by side, a box for each card, and the removals left of each kind."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: dict[Rank, Whereabouts] = {}
        self.kinds: list[tuple[Rank, ...]] = []
        # A moment after the table, whose first frame of a move has enough to do.
        self._refresh = QTimer(self, singleShot=True, interval=_LAG_MS)
        self._refresh.timeout.connect(self.retranslate)

    def show_counts(self, kinds: list[tuple[Rank, ...]], counts: dict[Rank, Whereabouts]) -> None:
        if (kinds, counts) == (self.kinds, self.counts):
            return
        is_another_game = kinds != self.kinds
        self.kinds, self.counts = kinds, counts
        if is_another_game:
            self.updateGeometry()
            self.retranslate()
        elif not self._refresh.isActive():
            self._refresh.start()

    def retranslate(self) -> None:
        self.setAccessibleName(_("Pair tracker"))
        line = _("{rank}: {0} seen, {1} unseen, {2} cleared.")
        lines = (line.format(*places, rank=rank.word) for rank, places in self.counts.items())
        self.setAccessibleDescription(" ".join(lines))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round((len(self.kinds) + 1) * 1.45 * self.fontMetrics().height()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, round((len(self.kinds) + 1) * 1.1 * self.fontMetrics().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.fontInfo().pixelSize()
        pitch, column = self.height() / (len(self.kinds) + 1), self.width() * 0.42
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for row, ranks in enumerate(self.kinds):
                painter.setFont(theme.font(size, bold=True))
                for side, rank in enumerate(dict.fromkeys(ranks)):
                    self._paint_rank(
                        painter, QRectF(side * column, row * pitch, column, pitch), rank
                    )
                left = removals_left(ranks, self.counts)
                painter.setFont(self.font())
                painter.setPen(
                    self.palette().text().color()
                    if left
                    else self.palette().placeholderText().color()
                )
                cell = QRectF(0, row * pitch, self.width(), pitch)
                right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(cell, right, str(left) if left else "–")
            painter.setFont(theme.font(0.86 * size))
            self._paint_legend(
                painter, QRectF(0, self.height() - pitch + 2, self.width(), pitch - 2)
            )

    def _paint_rank(self, painter: QPainter, cell: QRectF, rank: Rank) -> None:
        step = cell.width() / 6.3
        painter.setPen(self.palette().text().color())
        painter.drawText(
            QRectF(cell.x(), cell.y(), 1.4 * step, cell.height()), _CENTRED, rank.index
        )
        places = [place for place, count in enumerate(self.counts[rank]) for _card in range(count)]
        for index, place in enumerate(places):
            box = QRectF(0, 0, 0.76 * step, min(1.08 * step, cell.height() - 4))
            box.moveCenter(QPointF(cell.x() + (2.1 + index) * step, cell.center().y()))
            self._paint_box(painter, box, place)

    def _paint_legend(self, painter: QPainter, row: QRectF) -> None:
        words = (_("seen"), _("unseen"), _("cleared"))
        widths = [painter.fontMetrics().horizontalAdvance(word) + 14 for word in words]
        gap = min(16, (row.width() - sum(widths)) / 2)
        for place, (word, width) in enumerate(zip(words, widths, strict=True)):
            self._paint_box(painter, QRectF(row.left() + 1, row.center().y() - 6, 8, 12), place)
            painter.setPen(self.palette().placeholderText().color())
            painter.drawText(row.adjusted(14, 0, 0, 0), _LEFT, word)
            row = row.translated(width + gap, 0)

    def _paint_box(self, painter: QPainter, box: QRectF, place: int) -> None:
        """Solid once seen, hollow while unseen, and a mere dash once cleared."""
        palette, is_unseen, is_cleared = self.palette(), place == 1, place == 2
        outline = QPen(palette.placeholderText(), 1.2)
        painter.setPen(outline if is_unseen else QPen(Qt.PenStyle.NoPen))
        hollow = QColor(Qt.GlobalColor.transparent)
        painter.setBrush((palette.text().color(), hollow, theme.disabled_text(palette))[place])
        if is_cleared:
            box = QRectF(box.left() + 1, box.center().y() - 1, box.width() - 2, 2)
        painter.drawRoundedRect(box, 2, 2)
