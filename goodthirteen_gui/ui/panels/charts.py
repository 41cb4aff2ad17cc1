"""The side panel's two drawings: the race and the pair tracker."""

from collections.abc import Sequence
from itertools import chain, repeat

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from goodthirteen_gui.analysis.tracker import Whereabouts, removals_left
from goodthirteen_gui.engine.cards import Rank
from goodthirteen_gui.i18n import _
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.theme.styling import disabled_text

_REMOVALS_IN_A_WIN = 28
_LEAST_TOP = 40
_CENTRED = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class RaceChart(QWidget):
    """Points after each removal: the player's as a solid line, and the rival's dashed."""

    def __init__(self) -> None:
        super().__init__()
        self.yours: Sequence[int] = ()
        self.theirs: Sequence[int] = ()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, 5 * self.fontMetrics().height())

    def show_race(self, yours: Sequence[int], theirs: Sequence[int]) -> None:
        if (yours, theirs) != (self.yours, self.theirs):
            self.update()
        self.yours, self.theirs = yours, theirs
        self.setAccessibleName(_("Your lead after each removal"))
        leads = (str(mine - its) for mine, its in zip(yours[1:], theirs[1:], strict=False))
        self.setAccessibleDescription(", ".join(leads))

    def paintEvent(self, event: QPaintEvent) -> None:
        plot, palette = QRectF(self.rect()).adjusted(8, 8, -8, -8), self.palette()
        top = max([_LEAST_TOP, *self.yours, *self.theirs])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(palette.base())
            painter.drawRoundedRect(self.rect(), 8, 8)
            for course, brush, style in (
                (self.theirs, palette.placeholderText(), Qt.PenStyle.DashLine),
                (self.yours, palette.accent(), Qt.PenStyle.SolidLine),
            ):
                line = [
                    QPointF(
                        plot.left() + plot.width() * removals / _REMOVALS_IN_A_WIN,
                        plot.bottom() - plot.height() * points / top,
                    )
                    for removals, points in enumerate(course)
                ]
                painter.setPen(QPen(brush, 2, style, j=Qt.PenJoinStyle.RoundJoin))
                painter.drawPolyline(QPolygonF(line))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(brush)
                for end in line[-1:]:
                    painter.drawEllipse(end, 3.5, 3.5)


class PairTracker(QWidget):
    """Partners side by side, a box for each card, and the removals left of each kind."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: dict[Rank, Whereabouts] = {}
        self.kinds: list[tuple[Rank, ...]] = []
        self._hides_cards = True

    def show_counts(
        self,
        kinds: list[tuple[Rank, ...]],
        counts: dict[Rank, Whereabouts],
        hides_cards: bool = True,
    ) -> None:
        if (kinds, counts, hides_cards) == (self.kinds, self.counts, self._hides_cards):
            return
        is_another_game = kinds != self.kinds
        self.kinds, self.counts, self._hides_cards = kinds, counts, hides_cards
        if is_another_game:
            self.updateGeometry()
        self.retranslate()

    def retranslate(self) -> None:
        self.setAccessibleName(_("Pair tracker"))
        if self._hides_cards:
            line = _("{rank}: {0} seen, {1} unseen, {2} cleared.")
        else:
            line = _("{rank}: {0} in play, {2} cleared.")
        lines = (line.format(*places, rank=rank.word) for rank, places in self.counts.items())
        self.setAccessibleDescription(" ".join(lines))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round((len(self.kinds) + 1) * 1.45 * self.fontMetrics().height()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, round((len(self.kinds) + 1) * 1.1 * self.fontMetrics().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        size, palette = self.fontInfo().pixelSize(), self.palette()
        pitch, column = self.height() / (len(self.kinds) + 1), self.width() * 0.42
        step = column / 6.3
        box = QRectF(0, 0, 0.76 * step, min(1.08 * step, pitch - 4))
        plain, bold = self.font(), theme.font(size, bold=True)
        ink, faint = palette.text().color(), palette.placeholderText().color()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for row, ranks in enumerate(self.kinds):
                painter.setFont(bold)
                for side, rank in enumerate(dict.fromkeys(ranks)):
                    x, y = side * column, row * pitch
                    painter.setPen(ink)
                    painter.drawText(QRectF(x, y, 1.4 * step, pitch), _CENTRED, rank.index)
                    for index, place in enumerate(chain(*map(repeat, range(3), self.counts[rank]))):
                        box.moveCenter(QPointF(x + (2.1 + index) * step, y + pitch / 2))
                        self._paint_box(painter, box, place)
                left = removals_left(ranks, self.counts)
                painter.setFont(plain)
                painter.setPen(ink if left else faint)
                cell = QRectF(0, row * pitch, self.width(), pitch)
                painter.drawText(cell, _RIGHT, str(left) if left else "–")
            painter.setFont(theme.font(0.86 * size))
            self._paint_legend(
                painter, QRectF(0, self.height() - pitch + 2, self.width(), pitch - 2)
            )

    def _paint_legend(self, painter: QPainter, row: QRectF) -> None:
        words = {0: _("seen"), 1: _("unseen"), 2: _("cleared")}
        if not self._hides_cards:
            words = {0: _("in play"), 2: _("cleared")}
        widths = [painter.fontMetrics().horizontalAdvance(word) + 14 for word in words.values()]
        gap = min(16, (row.width() - sum(widths)) / 2)
        for (place, word), width in zip(words.items(), widths, strict=True):
            self._paint_box(painter, QRectF(row.left() + 1, row.center().y() - 6, 8, 12), place)
            painter.setPen(self.palette().placeholderText().color())
            painter.drawText(row.adjusted(14, 0, 0, 0), _LEFT, word)
            row = row.translated(width + gap, 0)

    def _paint_box(self, painter: QPainter, box: QRectF, place: int) -> None:
        """Paint a card's box: solid once seen, hollow while unseen, and a dash once cleared."""
        palette, is_unseen, is_cleared = self.palette(), place == 1, place == 2
        painter.setPen(QPen(palette.placeholderText(), 1.2) if is_unseen else Qt.PenStyle.NoPen)
        painter.setBrush((palette.text(), QBrush(), QBrush(disabled_text(palette)))[place])
        dash = QRectF(box.left() + 1, box.center().y() - 1, box.width() - 2, 2)
        painter.drawRoundedRect(dash if is_cleared else box, 2, 2)
