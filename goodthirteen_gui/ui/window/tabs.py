"""The toolbar's tabs: Play, Daily, Puzzles and Progress."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QWidget

from goodthirteen_gui.engine.games import editions
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.today import Today
from goodthirteen_gui.storage.dailies import daily_standings
from goodthirteen_gui.ui.access.speech import announce
from goodthirteen_gui.ui.actions import Actions


class Tab(QToolButton):
    """It has a dot while it has news, which a screen reader gets in words."""

    def __init__(self, action: QAction) -> None:
        super().__init__()
        self.setObjectName("tab")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setDefaultAction(action)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Preferred)
        action.hovered.connect(self._say_news)  # In the menu too.

    @property
    def news(self) -> str:
        return self.accessibleDescription()

    def show_news(self, news: str) -> None:
        self.setAccessibleDescription(news)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.news:
            pixels = self.fontInfo().pixelSize()
            edge = (self.width() + self.sizeHint().width()) / 2
            centre = QPointF(edge - 0.27 * pixels, self.height() / 2 - 0.55 * pixels)
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(self.palette().accent())
                painter.drawEllipse(centre, 0.25 * pixels, 0.25 * pixels)

    def _say_news(self) -> None:
        announce(self, self.news)


class Tabs(QWidget):
    def __init__(self, session: Session, actions: Actions, today: Today) -> None:
        super().__init__()
        self._session, self._today = session, today
        self.daily = Tab(actions.daily)
        self.buttons = Tab(actions.play), self.daily, Tab(actions.puzzles), Tab(actions.statistics)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for button in self.buttons:
            row.addWidget(button)
        today.changed.connect(self.look_at_daily)
        session.archive.game_stored.connect(self._follow_game)
        actions.play.toggled.connect(self._follow_page)

    def look_at_daily(self) -> None:
        """One game's deal will do, as it does for the streak."""
        day, database, news = self._today.day, self._session.archive.store.database, ""
        with self._session.archive.reporting():
            if not any(daily_standings(database, game, day, day) for game in editions().values()):
                news = _("You have not played today's deal yet.")
        self.daily.show_news(news)

    def _follow_game(self) -> None:
        if self.daily.news and self._session.controller.notes.daily == self._today.day:
            self.look_at_daily()

    def _follow_page(self, shows_game: bool) -> None:
        # At the table, Tab is for the game's own buttons.
        for button in self.buttons:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus if shows_game else Qt.FocusPolicy.TabFocus)
        self.look_at_daily()
