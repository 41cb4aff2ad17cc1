"""The bar above the table: the game, its deal, the main commands and the clock."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.times import format_time
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.theme.icons import ICON_SIZE, icon
from goodthirteen_gui.ui.widgets import plain_label

_FEWEST_LETTERS = 4
_USUAL_DEAL = "0" * 14


class Toolbar(QToolBar):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__(movable=False)
        self._session = session
        self._actions = actions
        self.toggleViewAction().setVisible(False)
        self.game = _quiet_button(actions.choose_game)
        self.game.setProperty("scale", "title")
        self.game.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.game.setLayoutDirection(Qt.LayoutDirection.RightToLeft)  # The arrow follows the name.
        self.deal = _quiet_button(actions.deal_by_number)
        self.deal.setProperty("tone", "muted")
        self._deal_text = ""
        self.clock = plain_label(tone="muted", scale="lead")
        self.clock.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.clock.setContentsMargins(0, 0, 6, 0)
        spring = QWidget()
        spring.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        _game, self._deal_slot, _spring = map(self.addWidget, (self.game, self.deal, spring))
        self._places: list[QToolButton] = []
        for action in (actions.daily, actions.puzzles, actions.statistics):
            self._places.append(QToolButton())
            self._places[-1].setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._places[-1].setProperty("quiet", True)
            self._places[-1].setDefaultAction(action)
            self.addWidget(self._places[-1])
        self.addActions([actions.new_deal, actions.undo, actions.redo, actions.hint])
        self.clock_slot = self.addWidget(self.clock)
        session.clock.ticked.connect(self._show_time)
        session.changed.connect(self._follow_session)

    def retranslate(self) -> None:
        self.setWindowTitle(_("Toolbar"))
        self.setIconSize(
            QSize(ICON_SIZE, ICON_SIZE) * (theme.text_pixels() / theme.USUAL_TEXT_PIXELS)
        )
        self.game.setIcon(icon("chevron-down"))
        self.game.setToolTip(self._actions.choose_game.toolTip())
        self.deal.setToolTip(self._actions.deal_by_number.toolTip())
        self.clock.setAccessibleDescription(_("Time played"))
        self.clock.ensurePolished()
        self.clock.setMinimumWidth(self.clock.fontMetrics().horizontalAdvance("000:00"))
        self._fit_buttons()

    def _follow_session(self) -> None:
        session, rules = self._session, self._session.controller.rules
        activity = session.controller.activity
        self.clock_slot.setVisible(session.preferences.show_clock and activity.is_timed)
        deal = "  ·  ".join(filter(None, (activity.title, rules.variant)))
        if (rules.title, deal) != (self.game.text(), self._deal_text):
            self.game.setText(rules.title)
            self._deal_text = deal
            self.deal.setAccessibleName(deal)  # Its text may be cut short.
            self._fit_buttons()

    def _show_time(self) -> None:
        self.clock.setText(format_time(self._session.clock.elapsed_ms))

    def showEvent(self, event: QShowEvent) -> None:
        self._fit_buttons()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_buttons()

    def _fit_buttons(self) -> None:
        """Drop the buttons' words, then shorten the deal, so that no button leaves the bar."""
        if not self.isVisible():
            return
        self._show_deal(_USUAL_DEAL)  # Or the buttons would change from deal to deal.
        style = Qt.ToolButtonStyle
        for places, commands in (
            (style.ToolButtonTextOnly, style.ToolButtonTextBesideIcon),
            (style.ToolButtonTextOnly, style.ToolButtonIconOnly),
            (style.ToolButtonIconOnly, style.ToolButtonIconOnly),
        ):
            self.setToolButtonStyle(commands)
            for button in self._places:
                button.setToolButtonStyle(places)
                button.setIconSize(self.iconSize())
            if self.sizeHint().width() <= self.width():
                break
        self._show_deal(self._deal_text)
        if (excess := self.sizeHint().width() - self.width()) > 0:
            metrics = self.deal.fontMetrics()
            room = metrics.horizontalAdvance(self._deal_text) - excess
            text = metrics.elidedText(self._deal_text, Qt.TextElideMode.ElideRight, room)
            self._show_deal(text if len(text) > _FEWEST_LETTERS else "")  # The title bar has it.

    def _show_deal(self, text: str) -> None:
        self.deal.setText(text)
        # Qt keeps the width of a button that it has not shown yet, unless this changes.
        self._deal_slot.setVisible(False)
        self._deal_slot.setVisible(bool(text))


def _quiet_button(action: QAction) -> QToolButton:
    button = QToolButton()
    button.setProperty("quiet", True)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.clicked.connect(action.trigger)
    return button
