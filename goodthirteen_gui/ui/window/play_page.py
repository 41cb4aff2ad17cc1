"""The page where the game is played: the table, and the panel beside it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from goodthirteen_gui.models.session import Session
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.panels.side_panel import SidePanel
from goodthirteen_gui.ui.table.view import TableView


class PlayPage(QWidget):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self.view = TableView(session, actions)
        self.panel = SidePanel(session, actions)
        self.panel.left.connect(self.view.setFocus)
        self.setFocusProxy(self.view)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.view, 1)
        row.addWidget(self.panel)

    def retranslate(self) -> None:
        self.view.retranslate()
        self.panel.retranslate()
        self.panel.fit(self.size())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.panel.fit(self.size())
