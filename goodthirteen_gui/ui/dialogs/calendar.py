"""The calendar of daily deals."""

from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import QDate, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import (
    QCalendarWidget,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QTableView,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from goodthirteen_gui.engine.games import editions
from goodthirteen_gui.engine.medals import Medal
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.engine.streak import daily_streak
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.storage.errors import StorageError
from goodthirteen_gui.storage.races import daily_medals
from goodthirteen_gui.storage.store import Store
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.access.labels import named_combo_box
from goodthirteen_gui.ui.access.speech import announce
from goodthirteen_gui.ui.sizes import size_dialog
from goodthirteen_gui.ui.theme.styling import disabled_text
from goodthirteen_gui.ui.widgets import plain_label, small_print

Results = Mapping[date, bool]
_METALS = dict(zip(Medal, map(QColor, ("#d9986a", "#d5dade", "#ffd75e")), strict=True))


class ResultCalendar(QCalendarWidget):
    def __init__(self, today: date) -> None:
        super().__init__()
        self.results: Results = {}
        self.medals: Mapping[date, Medal] = {}
        self.setAccessibleName(_("Calendar"))
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setDateRange(QDate(2000, 1, 1), QDate(today.year, today.month, today.day))
        self.setSelectedDate(self.maximumDate())
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        for name, arrow, words in (
            ("qt_calendar_prevmonth", "‹", _("Previous month")),
            ("qt_calendar_nextmonth", "›", _("Next month")),
        ):
            if button := self.findChild(QToolButton, name):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
                button.setText(f"  {arrow}  ")
                button.setAccessibleName(words)
        if days := self.findChild(QTableView):
            days.setAccessibleName(_("Days"))

    @property
    def day(self) -> date:
        return _as_date(self.selectedDate())

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        won = self.results.get(_as_date(day))
        is_open = day <= self.maximumDate() and day.month() == self.monthShown()
        centre: QPointF = QRectF(rect).center()
        radius = 0.36 * min(rect.width(), rect.height())
        painter.save()
        painter.fillRect(rect, self.palette().base().color())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if day == self.selectedDate():
            painter.setPen(QPen(self.palette().text().color(), 2))
            painter.drawRoundedRect(QRectF(rect).adjusted(2, 2, -2, -2), 7, 7)
        if won is not None:
            painter.setPen(QPen(self.palette().accent().color(), 1.5))
            painter.setBrush(
                self.palette().accent().color() if won else self.palette().base().color()
            )
            painter.drawEllipse(centre, radius, radius)
        painter.setPen(
            self.palette().highlightedText().color()
            if won
            else self.palette().text().color()
            if is_open
            else disabled_text(self.palette())
        )
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, str(day.day()))
        if medal := self.medals.get(_as_date(day)):
            _paint_medal(painter, centre + QPointF(radius, -0.6 * radius), 0.55 * radius, medal)
        painter.restore()


class DailyDialog(QDialog):
    chosen = Signal(object, object)  # The edition's name and the day.

    def __init__(self, parent: QWidget, current: Rules, store: Store, today: date) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Daily deals"))
        self._store = store
        self._today = today
        self._games = list(editions().values())
        self.game = named_combo_box(_("Game"))
        self.game.addItems([rules.full_title for rules in self._games])
        self.game.setCurrentIndex(list(editions()).index(current.edition))
        self.streak = plain_label(tone="accent", wrap=True)
        self.streak.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.calendar = ResultCalendar(today)
        self.outcome = plain_label()
        buttons = QDialogButtonBox()
        self.play = buttons.addButton(_("Play"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.play.setDefault(True)
        buttons.addButton(_("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        top, bottom = QHBoxLayout(), QHBoxLayout()
        top.addWidget(self.game)
        top.addWidget(self.streak, 1)
        bottom.addWidget(self.outcome, 1)
        bottom.addWidget(buttons)
        column = QVBoxLayout(self)
        column.addLayout(top)
        column.addWidget(self.calendar, 1)
        legend = _(
            "A disc is a win, and a ring a try. Every daily deal can be won. "
            "Medals are gold (1), silver (2) and bronze (3). A win in any game keeps the streak."
        )
        column.addWidget(small_print(legend))
        column.addLayout(bottom)
        self.game.currentIndexChanged.connect(self._show_results)
        self.calendar.selectionChanged.connect(self._show_outcome)
        self.calendar.activated.connect(self._choose)
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        self._show_results()
        self.calendar.setFocus()
        size_dialog(self, parent, 520, 500)

    def _show_results(self) -> None:
        try:
            rules = self._games[self.game.currentIndex()]
            self.calendar.results = self._store.daily_results(rules)
            self.calendar.medals = daily_medals(self._store.database, rules)
            days = daily_streak(self._store.daily_results(), self._today)
            self.streak.setText(
                ngettext("Streak: {n} day", "Streak: {n} days", days).format(n=days)
            )
        except StorageError as error:
            self.calendar.results, self.calendar.medals = {}, {}
            self.streak.setText(str(error))
        self.setAccessibleDescription(self.streak.text())
        self.calendar.updateCells()
        self._show_outcome()

    def _show_outcome(self) -> None:
        outcomes = {
            True: _("Won."),
            False: _("Tried, but not won yet."),
            None: _("Not played yet."),
        }
        outcome = outcomes[self.calendar.results.get(self.calendar.day)]
        medal = self.calendar.medals.get(self.calendar.day)
        self.outcome.setText(f"{outcome} {medal.words}." if medal else outcome)
        if self.isVisible():
            day = self.locale().toString(self.calendar.selectedDate())
            announce(self, f"{day}: {self.outcome.text()}")

    def _choose(self) -> None:
        self.accept()
        self.chosen.emit(self._games[self.game.currentIndex()].edition, self.calendar.day)


def _paint_medal(painter: QPainter, centre: QPointF, radius: float, medal: Medal) -> None:
    """It bears its place as well as its metal."""
    painter.setPen(QPen(theme.TABLE.on_mark, 1))
    painter.setBrush(_METALS[medal])
    painter.drawEllipse(centre, radius, radius)
    painter.setFont(theme.font(1.4 * radius, bold=True))
    face = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    painter.drawText(face, Qt.AlignmentFlag.AlignCenter, str(len(Medal) + 1 - medal))


def _as_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())
