"""The bar at the top: the game and its deal, the tabs, the main commands and the clock."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolBar, QToolButton, QWidget

from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.times import format_time
from goodthirteen_gui.models.today import Today
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.theme.icons import ICON_SIZE, icon
from goodthirteen_gui.ui.widgets import plain_label
from goodthirteen_gui.ui.window.tabs import Tabs

_USUAL_DEAL = "0" * 14
_MARGIN, _GAP = 8, 4
_AIR = 5  # The most that the tabs spread out, in ems.


class Toolbar(QToolBar):
    """Over a page it has only the game's name and the tabs, which stay where they were."""

    def __init__(self, session: Session, actions: Actions, today: Today) -> None:
        super().__init__(movable=False)
        self.setObjectName("toolbar")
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
        self._shown: object = None
        self.tabs = Tabs(session, actions, today)
        self.buttons = [
            _command_button(action)
            for action in (actions.new_deal, actions.undo, actions.redo, actions.hint)
        ]
        self.clock = plain_label(tone="muted", scale="lead")
        self.clock.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._right = _row(None, *self.buttons, self.clock)
        self._left = _row(self.game, self.deal, None)
        whole = _row(self._left, self.tabs, self._right)
        whole.setContentsMargins(_MARGIN, 0, _MARGIN, 0)
        self.addWidget(whole)
        session.clock.ticked.connect(self._show_time)
        session.changed.connect(self._follow_session)
        actions.play.toggled.connect(self._show_parts)

    def retranslate(self) -> None:
        self.setWindowTitle(_("Toolbar"))
        self.game.setIcon(icon("chevron-down"))
        self.game.setToolTip(self._actions.choose_game.toolTip())
        self.deal.setToolTip(self._actions.deal_by_number.toolTip())
        self.clock.setAccessibleDescription(_("Time played"))
        self.tabs.look_at_daily()
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit()

    def _follow_session(self) -> None:
        controller = self._session.controller
        deal = "  ·  ".join(filter(None, (controller.activity.title, controller.rules.variant)))
        shown = controller.rules.title, deal, self._session.preferences.show_clock
        if shown != self._shown:
            self._shown, self._deal_text = shown, deal
            self.game.setText(controller.rules.title)
            self.deal.setAccessibleName(deal)  # Its text may be left out.
            self._fit()
        self._show_parts()

    def _show_parts(self) -> None:
        session, shows_game = self._session, self._actions.play.isChecked()
        for button in self.buttons:
            button.setVisible(shows_game)
        self.deal.setVisible(shows_game and bool(self.deal.text()))  # The title bar has it too.
        is_timed = session.preferences.show_clock and session.controller.activity.is_timed
        self.clock.setVisible(shows_game and is_timed)

    def _show_time(self) -> None:
        self.clock.setText(format_time(self._session.clock.elapsed_ms))

    def _fit(self) -> None:
        """Drop the commands' words, then the tabs', and give the deal what room is left."""
        if not self.isVisible():
            return
        _dress([self.game], Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        has_clock = self._session.preferences.show_clock
        self.clock.setMinimumWidth(self.clock.fontMetrics().horizontalAdvance("000:00"))
        whole = self.width() - 2 * _MARGIN - 2 * _GAP
        game = self.game.sizeHint().width() + _GAP
        # Not the deal on the table, or the buttons would change from deal to deal.
        usual_deal = self.deal.fontMetrics().horizontalAdvance(_USUAL_DEAL)
        style = Qt.ToolButtonStyle
        for tab_style, command_style, wanted in (
            (style.ToolButtonTextOnly, style.ToolButtonTextBesideIcon, usual_deal),
            (style.ToolButtonTextOnly, style.ToolButtonIconOnly, 0),
            (style.ToolButtonIconOnly, style.ToolButtonIconOnly, 0),
        ):
            tabs = _dress(self.tabs.buttons, tab_style)
            right = _dress(self.buttons, command_style) + _GAP * len(self.buttons)
            right += has_clock * self.clock.minimumWidth()
            if game + wanted + tabs + right <= whole:
                break
        # Bare icons are small targets, so they need the room more than the deal does.
        for_deal = 2 * usual_deal * (tab_style is style.ToolButtonTextOnly)
        spare = whole - game - for_deal - tabs - right
        tabs += min(max(0, spare), _AIR * theme.text_pixels())
        self.tabs.setFixedWidth(tabs)
        # The tabs stand in the middle, as far as the two sides let them.
        right = max(right, min((whole - tabs) // 2, whole - tabs - game - 2 * usual_deal))
        self._right.setFixedWidth(right)
        self._left.setFixedWidth(max(0, whole - right - tabs))
        self._show_deal(whole - right - tabs - game)

    def _show_deal(self, room: int) -> None:
        """Leave out whole parts, since a number cut short would be another deal's."""
        for text in (self._deal_text, self._session.controller.activity.title, ""):
            self.deal.setText(text)
            if self.deal.sizeHint().width() <= room:
                break
        self._show_parts()


def _dress(buttons: Sequence[QToolButton], style: Qt.ToolButtonStyle) -> int:
    """Give buttons a style and icons that suit the text, and return their width."""
    side = round(ICON_SIZE * theme.text_pixels() / theme.USUAL_TEXT_PIXELS)
    for button in buttons:
        button.setToolButtonStyle(style)
        button.setIconSize(QSize(side, side))
    return sum(button.sizeHint().width() for button in buttons)


def _row(*parts: QWidget | None) -> QWidget:
    """Widgets in a row. None is room that stretches."""
    whole = QWidget()
    whole.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    row = QHBoxLayout(whole)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(_GAP)
    for part in parts:
        if part:
            row.addWidget(part)
        else:
            row.addStretch()
    return whole


def _command_button(action: QAction) -> QToolButton:
    button = QToolButton()
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.setDefaultAction(action)
    return button


def _quiet_button(action: QAction) -> QToolButton:
    button = QToolButton()
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.setProperty("quiet", True)
    button.clicked.connect(action.trigger)
    return button
