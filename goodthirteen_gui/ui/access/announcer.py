"""Tells a screen reader what happens at the table."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from goodthirteen_gui.models.game import Game
from goodthirteen_gui.ui.narrator import Narrator
from goodthirteen_gui.ui.table.view import TableView


class Announcer(QObject):
    def __init__(self, view: TableView, game: Game, narrator: Narrator, parent: QObject) -> None:
        super().__init__(parent)
        self._view = view
        self._game = game
        narrator.spoke.connect(self.tell)

    def tell(self, text: str) -> None:
        if text and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._view, text))

    def read_table(self) -> None:
        self.tell(self._view.footer.message.text())
