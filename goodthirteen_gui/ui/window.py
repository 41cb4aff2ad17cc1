"""The main window: the toolbar, the table and the side panel, over one set of models."""

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QWidget

from goodthirteen_gui.models.clock import format_time
from goodthirteen_gui.models.game import Game
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.commands import Commands
from goodthirteen_gui.ui.narrator import Narrator
from goodthirteen_gui.ui.panels.side_panel import SidePanel
from goodthirteen_gui.ui.table.view import TableView
from goodthirteen_gui.ui.toolbar import Toolbar
from goodthirteen_gui.ui.wording import deal_name


class MainWindow(QMainWindow):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        game.setParent(self)
        self.commands = Actions(self)
        self.commands.fill_menus(self.menuBar())
        Commands(self, game, self.commands)
        self.toolbar = Toolbar(self.commands)
        self.addToolBar(self.toolbar)
        self.view = TableView(game.board, game.picker, game.preferences)
        self.panel = SidePanel(game, self.commands)
        self.narrator = Narrator(self.view, game, self.commands)
        centre = QWidget()
        self.setCentralWidget(centre)
        row = QHBoxLayout(centre)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.view, 1)
        row.addWidget(self.panel)

        game.controller.changed.connect(self._follow_game)
        game.preferences.changed.connect(self._follow_game)
        game.clock.ticked.connect(self._show_time)
        self.view.first_painted.connect(self._start_worker)
        self.setMinimumSize(640, 480)
        self.resize((self.screen().availableSize() * 0.85).boundedTo(self.minimumSize() * 1.9))
        self._follow_game()
        self.view.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self.game.clock.set_window_active(self.isActiveWindow())
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.panel.arrange(self.width())
        super().resizeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.game.close()
        super().closeEvent(event)

    def _start_worker(self) -> None:
        QTimer.singleShot(0, self, self.game.searcher.start)

    def _follow_game(self) -> None:
        controller = self.game.controller
        record = controller.record
        title = f"{record.rules.full_title} – {deal_name(record)}"
        if title != self.windowTitle():
            self.setWindowTitle(title)
            self.toolbar.show_game(record)
        if not controller.is_browsing:
            self.game.preferences.remember(record.rules)
            if self.panel.review_page.isVisible():
                self.view.setFocus()
        self.panel.arrange(self.width())
        self._show_time()

    def _show_time(self) -> None:
        self.toolbar.clock_slot.setVisible(self.game.preferences.show_clock)
        self.toolbar.clock.setText(format_time(self.game.clock.elapsed_ms))
