"""The page where the game is played: the table, and what stands beside it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from goodthirteen_gui.models.session import Session
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.panels.side_panel import SidePanel
from goodthirteen_gui.ui.table.view import TableView
from goodthirteen_gui.ui.theme.styling import sizes_sheet
from goodthirteen_gui.ui.window.task_strip import TaskStrip

_WIDTH_IN_TEXT, _HEIGHT_IN_TEXT = 90, 50


class PlayPage(QWidget):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self.view = TableView(session, actions)
        self.task = TaskStrip(session, actions, self.view)
        self.panel = SidePanel(session, actions)
        self.panel.folded.connect(self.view.show_rival)
        self.panel.left.connect(self.view.setFocus)
        self.setFocusProxy(self.view)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.view, 1, 0)
        grid.addWidget(self.panel, 1, 1)
        grid.addWidget(self.task, 0, 0, 1, 2)
        grid.setRowStretch(1, 1)

    def retranslate(self) -> None:
        for part in (self.task, self.view, self.panel):
            part.retranslate()
        self._grow_text()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._grow_text()
        self.panel.arrange()

    def _grow_text(self) -> None:
        """In a large window, make the text beside the cards keep up with them."""
        window = self.window()
        share = min(window.width() / _WIDTH_IN_TEXT, window.height() / _HEIGHT_IN_TEXT)
        sheet = sizes_sheet(2 * int(share / 2))  # In steps, since each one restyles them.
        for part in (self.panel, self.task):
            if part.styleSheet() != sheet:
                part.setStyleSheet(sheet)
                part.retranslate()
