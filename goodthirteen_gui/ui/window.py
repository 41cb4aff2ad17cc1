"""The main window: the toolbar, the table and the side panel, over one set of models."""

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QMainWindow, QWidget

from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.clock import format_time
from goodthirteen_gui.models.game import Game
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.banner import Banner
from goodthirteen_gui.ui.commands import Commands
from goodthirteen_gui.ui.exchange import Exchange
from goodthirteen_gui.ui.narrator import Narrator
from goodthirteen_gui.ui.panels.side_panel import SidePanel
from goodthirteen_gui.ui.table.view import TableView
from goodthirteen_gui.ui.toolbar import Toolbar
from goodthirteen_gui.ui.wording import deal_name


class MainWindow(QMainWindow):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self._was_warned = False
        game.setParent(self)
        self.commands = Actions(self)
        self.commands.fill_menus(self.menuBar())
        self.exchange = Exchange(self, game)
        Commands(self, game, self.commands, self.exchange)
        self.toolbar = Toolbar(self.commands)
        self.addToolBar(self.toolbar)
        self.view = TableView(game.board, game.picker, game.preferences)
        self.panel = SidePanel(game, self.commands)
        self.narrator = Narrator(self.view, game, self.commands)
        centre = QWidget()
        self.setCentralWidget(centre)
        self.banner = Banner()
        grid = QGridLayout(centre)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.banner, 0, 0, 1, 2)
        grid.addWidget(self.view, 1, 0)
        grid.addWidget(self.panel, 1, 1)
        grid.setRowStretch(1, 1)
        self.setAcceptDrops(True)

        game.controller.changed.connect(self._follow_game)
        game.preferences.changed.connect(self._follow_game)
        game.journal.troubled.connect(self.banner.tell)
        game.journal.recovered.connect(self._say_recovered)
        self.exchange.failed.connect(self.banner.tell)
        self.exchange.done.connect(self.narrator.say)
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
        if self.game.journal.catch_up() or self._was_warned:
            self.game.close()
        else:
            self._was_warned = True
            event.ignore()
            self.banner.tell(
                _("This game is not stored. Save it to a file, or close again to quit.")
            )

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.exchange.receive(event.mimeData())
        event.acceptProposedAction()

    def _say_recovered(self) -> None:
        self._was_warned = False
        self.banner.tell(_("Your games are being kept again."))

    def _start_worker(self) -> None:
        QTimer.singleShot(0, self, self.game.searcher.start)
        QTimer.singleShot(0, self, self.game.journal.rate_deals)

    def _follow_game(self) -> None:
        controller = self.game.controller
        rules, deal = controller.rules, deal_name(self.game)
        title = f"{rules.full_title} – {deal}"
        if title != self.windowTitle():
            self.setWindowTitle(title)
            self.toolbar.show_game(rules, deal)
        if not controller.is_browsing:
            self.game.preferences.remember(rules)
            if self.panel.review_page.isVisible():
                self.view.setFocus()
        self.panel.arrange(self.width())
        self._show_time()

    def _show_time(self) -> None:
        self.toolbar.clock_slot.setVisible(self.game.preferences.show_clock)
        self.toolbar.clock.setText(format_time(self.game.clock.elapsed_ms))
