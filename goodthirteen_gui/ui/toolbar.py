"""The bar above the table: the game, its deal, the main commands and the clock."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.i18n import _
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.widgets import plain_label


class Toolbar(QToolBar):
    def __init__(self, actions: Actions) -> None:
        super().__init__(_("Toolbar"), movable=False, iconSize=QSize(18, 18))
        self.toggleViewAction().setVisible(False)
        text_size = self.fontInfo().pixelSize()
        self._title = plain_label()
        self._title.setFont(theme.font(1.35 * text_size, bold=True))
        self._title.setContentsMargins(6, 0, 4, 0)
        self.deal = QToolButton()
        self.deal.setToolTip(actions.deal_by_number.toolTip())
        self.deal.setProperty("quiet", True)
        self.deal.setProperty("tone", "muted")
        self.deal.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.deal.clicked.connect(actions.deal_by_number.trigger)
        self.clock = plain_label(tone="muted")
        self.clock.setAccessibleDescription(_("Time played"))
        self.clock.setFont(theme.font(1.15 * text_size))
        self.clock.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.clock.setMinimumWidth(self.clock.fontMetrics().horizontalAdvance("000:00"))
        self.clock.setContentsMargins(0, 0, 6, 0)
        spring = QWidget()
        spring.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        for widget in (self._title, self.deal, spring):
            self.addWidget(widget)
        self.addActions([actions.new_deal, actions.restart, actions.undo, actions.redo])
        self.clock_slot = self.addWidget(self.clock)

    def show_game(self, record: Record) -> None:
        self._title.setText(record.rules.title)
        self.deal.setText(deal_name(record))
        self._fit_buttons()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_buttons()

    def _fit_buttons(self) -> None:
        """Drop the buttons' words before any button would be pushed off the bar."""
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        if self.sizeHint().width() > self.width():
            self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)


def deal_name(record: Record) -> str:
    return _("Deal {number}").format(number=record.deal) if record.deal else _("Your own deck")
