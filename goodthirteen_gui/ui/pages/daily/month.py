"""A month of daily deals, with the medals of each day."""

from calendar import monthrange
from collections.abc import Mapping, Sequence
from datetime import date

from PySide6.QtCore import QDate, QEvent, QLocale, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPalette, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QSizePolicy, QTableView

from goodthirteen_gui.i18n import _
from goodthirteen_gui.storage.dailies import Standing
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.art.emblems import medal_icon
from goodthirteen_gui.ui.pages.parts import ENTER_KEYS, em, paint_tick
from goodthirteen_gui.ui.theme.styling import disabled_text

_WEEK, _MOST_WEEKS = 7, 6
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Month(QCalendarWidget):
    """A day shows a medal for each game that won one, or else a tick for a win or a ring."""

    def __init__(self) -> None:
        super().__init__(navigationBarVisible=False, dateEditEnabled=False)
        self.setAccessibleName(_("Calendar"))
        self.standings: Mapping[date, Sequence[Standing]] = {}
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setLocale(QLocale())  # The window's is that of the language at its launch.
        self.setFirstDayOfWeek(QLocale.system().firstDayOfWeek())
        self.setMinimumDate(QDate(2000, 1, 1))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        weekday = QTextCharFormat()
        weekday.setForeground(self.palette().placeholderText())
        weekday.setBackground(self.palette().window())
        for day in Qt.DayOfWeek:
            self.setWeekdayTextFormat(day, weekday)
        days = self.findChild(QTableView)
        assert days
        self.days = days
        days.setAccessibleName(_("Days"))
        days.setTabKeyNavigation(False)
        days.viewport().setBackgroundRole(QPalette.ColorRole.Window)
        days.viewport().installEventFilter(self)
        days.installEventFilter(self)

    @property
    def day(self) -> date:
        chosen = self.selectedDate()
        return date(chosen.year(), chosen.month(), chosen.day())

    @property
    def span(self) -> tuple[date, date]:
        """The first and the last day of the month that is shown."""
        year, month = self.yearShown(), self.monthShown()
        return date(year, month, 1), date(year, month, monthrange(year, month)[1])

    def show_standings(self, standings: Mapping[date, Sequence[Standing]]) -> None:
        self.standings = standings
        # Qt always lays out six weeks, and at least one day of the month before.
        first, last = self.span
        before = (first.isoweekday() - self.firstDayOfWeek().value) % _WEEK or _WEEK
        weeks = range(before // _WEEK, (before + last.day - 1) // _WEEK + 1)
        for week in range(_MOST_WEEKS):
            self.days.setRowHidden(1 + week, week not in weeks)
        self.updateCells()

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(2.3 * (1 + _MOST_WEEKS) * em(self))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The page gets these: the wheel scrolls it, and Enter presses its gold button.
        is_enter = isinstance(event, QKeyEvent) and event.key() in ENTER_KEYS
        if is_enter or event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.updateCells()
        return False

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        palette, pixels = self.palette(), em(self)
        painter.fillRect(rect, palette.window())
        if day.month() != self.monthShown():
            return
        gap, is_to_come = 0.16 * pixels, day > self.maximumDate()
        cell = QRectF(rect).adjusted(gap, gap, -gap, -gap)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(self._outline(day))
        painter.setBrush(palette.window() if is_to_come else palette.base())
        painter.drawRoundedRect(cell, 0.55 * pixels, 0.55 * pixels)
        is_today = day == self.maximumDate()
        ink = palette.accent() if is_today else palette.text()
        painter.setPen(disabled_text(palette) if is_to_come else ink.color())
        painter.setFont(theme.font(pixels, bold=is_today))
        cell.adjust(0.6 * pixels, 0, -0.35 * pixels, 0)
        painter.drawText(cell, _LEFT, str(day.day()))
        cell.setLeft(cell.left() + 1.35 * pixels)
        if standings := self.standings.get(date(day.year(), day.month(), day.day())):
            self._paint_results(painter, cell, standings)
        painter.restore()

    def _outline(self, day: QDate) -> QPen:
        palette, pixels = self.palette(), em(self)
        if day != self.selectedDate():
            return QPen(QColor(theme.current_theme().scheme.edge), 1)
        if self.days.hasFocus():
            return QPen(palette.text(), pixels / 5)
        return QPen(palette.accent(), pixels / 7)

    def _paint_results(
        self, painter: QPainter, room: QRectF, standings: Sequence[Standing]
    ) -> None:
        side = min(0.84 * room.height(), room.width(), 2.8 * em(self))
        square = QRectF(room.right() - side, room.center().y() - side / 2, side, side)
        medals = sorted(standing.medal for standing in standings if standing.medal)
        # They overlap like coins, with the best on top.
        step = min(0.62 * side, (room.width() - side) / max(1, len(medals) - 1))
        for place, medal in enumerate(medals, start=1 - len(medals)):
            medal_icon(medal).paint(painter, square.translated(place * step, 0).toRect())
        if medals:
            return
        if any(standing.is_won for standing in standings):
            paint_tick(painter, square.center(), 0.22 * side, self.palette().accent().color())
        else:
            painter.setPen(QPen(self.palette().placeholderText(), side / 18))
            painter.drawEllipse(square.center(), 0.2 * side, 0.2 * side)
