"""The main window: the table, and around it a frame that is rebuilt when its look changes."""

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QMainWindow, QWidget
from shiboken6 import delete

from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.table.clock import format_time
from goodthirteen_gui.ui.access.announcer import Announcer
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.panels.side_panel import SidePanel
from goodthirteen_gui.ui.sound.player import Sounds
from goodthirteen_gui.ui.table.view import TableView
from goodthirteen_gui.ui.theme import USUAL_TEXT_PIXELS
from goodthirteen_gui.ui.window.appearance import Appearance
from goodthirteen_gui.ui.window.banner import Banner
from goodthirteen_gui.ui.window.commands import Commands
from goodthirteen_gui.ui.window.import_export import ImportExport
from goodthirteen_gui.ui.window.narrator import Narrator
from goodthirteen_gui.ui.window.toolbar import Toolbar
from goodthirteen_gui.ui.wording import deal_name

_SMALLEST = QSize(640, 480)


class MainWindow(QMainWindow):
    def __init__(self, session: Session) -> None:
        appearance = Appearance(session.preferences)
        super().__init__()
        self.session = session
        session.setParent(self)
        self._was_warned = False
        self._sounds = Sounds(session)
        self.import_export = ImportExport(self, session)
        self.banner = Banner()
        self.view = TableView(session.board, session.picker, session.preferences)
        centre = QWidget()
        self.setCentralWidget(centre)
        self._grid = QGridLayout(centre)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self._grid.addWidget(self.banner, 0, 0, 1, 2)
        self._grid.addWidget(self.view, 2, 0)
        self._grid.setRowStretch(2, 1)
        self.setAcceptDrops(True)
        self._build_frame()

        session.controller.changed.connect(self._follow_game)
        session.preferences.changed.connect(self._follow_game)
        session.journal.troubled.connect(self.banner.tell)
        session.journal.recovered.connect(self._say_recovered)
        session.clock.ticked.connect(self._show_time)
        self.import_export.failed.connect(self.banner.tell)
        self.view.first_painted.connect(self._start_worker)
        appearance.frame_changed.connect(self._rebuild_frame)
        appearance.frame_changed.connect(session.coach.reword)
        appearance.table_changed.connect(self.view.table.repaint_all)
        appearance.failed.connect(self.banner.tell)
        appearance.dress_table()
        self._restore_geometry()
        self.view.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self.session.clock.set_window_active(self.isActiveWindow())
        elif event.type() == QEvent.Type.WindowStateChange:
            self.commands.full_screen.setChecked(self.isFullScreen())
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.panel.arrange(self.width())
        super().resizeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.session.journal.catch_up() or self._was_warned:
            self.session.preferences.file.setValue("geometry", self.saveGeometry())
            self._sounds.close()
            self.session.close()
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
        self.import_export.receive(event.mimeData())
        event.acceptProposedAction()

    def _build_frame(self) -> None:
        """All whose text, icons or fonts are set once. `commands` owns the invisible parts."""
        self.commands = Actions(self)
        self.commands.fill_menus(self.menuBar())
        Commands(self, self.session, self.commands, self.import_export)
        self.commands.full_screen.triggered.connect(self._toggle_full_screen)
        self.commands.full_screen.setChecked(self.isFullScreen())
        self.toolbar = Toolbar(self.commands)
        self.addToolBar(self.toolbar)
        self.panel = SidePanel(self.session, self.commands)
        self._grid.addWidget(self.panel, 2, 1)
        self.narrator = Narrator(self.view, self.session, self.commands)
        self._grid.addWidget(self.narrator.guide.strip, 1, 0, 1, 2)
        announcer = Announcer(self.view, self.session, self.narrator, self.commands)
        self.commands.read_table.triggered.connect(announcer.read_table)
        self.commands.side_panel.toggled.connect(self._explain_hidden_panel)
        self.banner.told.connect(announcer.tell)
        self.import_export.done.connect(self.narrator.say)
        self.banner.dismiss.setText(_("Dismiss"))
        # Larger text needs a larger window, as far as the screen allows.
        smallest = _SMALLEST * (self.toolbar.fontInfo().pixelSize() / USUAL_TEXT_PIXELS)
        room = self.screen().availableSize() * 0.95
        self.setMinimumSize(smallest.boundedTo(room).expandedTo(_SMALLEST))
        self.setWindowTitle("")
        self._follow_game()

    def _rebuild_frame(self) -> None:
        had_panel = self.panel.isVisible()
        menus = [action.menu() for action in self.menuBar().actions()]
        for part in (self.toolbar, self.panel, *menus, self.commands):
            delete(part)
        self.view.forget_fonts()
        self._build_frame()
        if had_panel:
            self._explain_hidden_panel()

    def _explain_hidden_panel(self) -> None:
        if self.session.preferences.side_panel and not self.panel.fits(self.width()):
            self.narrator.say(_("Widen the window to see the side panel."))

    def _restore_geometry(self) -> None:
        geometry = self.session.preferences.file.value("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize((self.screen().availableSize() * 0.85).boundedTo(_SMALLEST * 1.9))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _say_recovered(self) -> None:
        self._was_warned = False
        self.banner.tell(_("Your games are being kept again."))

    def _start_worker(self) -> None:
        QTimer.singleShot(0, self, self.session.worker.start)
        QTimer.singleShot(0, self, self.session.journal.rate_deals)

    def _follow_game(self) -> None:
        controller = self.session.controller
        rules, deal = controller.rules, deal_name(self.session)
        title = f"{rules.full_title} – {deal}"
        if title != self.windowTitle():
            self.setWindowTitle(title)
            self.toolbar.show_game(rules, deal)
        if not controller.is_browsing:
            self.session.preferences.remember(rules)
            if self.panel.is_reviewing:
                self.view.setFocus()
        self.panel.arrange(self.width())
        self._show_time()

    def _show_time(self) -> None:
        # In a review the clock would be that of the game that waits.
        is_wanted = self.session.preferences.show_clock and not self.session.controller.is_browsing
        self.toolbar.clock_slot.setVisible(is_wanted)
        self.toolbar.clock.setText(format_time(self.session.clock.elapsed_ms))
