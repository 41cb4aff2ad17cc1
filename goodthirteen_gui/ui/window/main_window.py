"""The main window: the table, and the frame around it."""

from PySide6.QtCore import QByteArray, QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QMainWindow, QWidget

from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.table.change import Change, Mode
from goodthirteen_gui.models.table.clock import format_time
from goodthirteen_gui.ui.access.announcer import Announcer
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.panels.side_panel import SidePanel
from goodthirteen_gui.ui.sound.player import Sounds
from goodthirteen_gui.ui.table.view import TableView
from goodthirteen_gui.ui.theme import USUAL_TEXT_PIXELS, sizes_sheet, text_pixels
from goodthirteen_gui.ui.widgets import SMALLEST_WINDOW, room_on_screen
from goodthirteen_gui.ui.window.appearance import Appearance
from goodthirteen_gui.ui.window.banner import Banner
from goodthirteen_gui.ui.window.commands import Commands
from goodthirteen_gui.ui.window.guide import GuideStrip
from goodthirteen_gui.ui.window.import_export import ImportExport
from goodthirteen_gui.ui.window.key_router import KeyRouter
from goodthirteen_gui.ui.window.toolbar import Toolbar

_WIDTH_IN_TEXT, _HEIGHT_IN_TEXT = 90, 50


class MainWindow(QMainWindow):
    def __init__(self, session: Session) -> None:
        appearance = Appearance(session.preferences)
        super().__init__()
        self.session = session
        session.setParent(self)
        self._was_warned = False
        self._sounds = Sounds(session)
        self.import_export = ImportExport(self, session)
        self.commands = commands = Actions(self)
        commands.fill_menus(self.menuBar())
        Commands(self, session, commands, self.import_export)
        self.toolbar = Toolbar(commands)
        self.addToolBar(self.toolbar)
        self.banner = Banner()
        self.view = TableView(session, commands)
        self.guide = GuideStrip(session.status, commands, self.view)
        self.panel = SidePanel(session, commands)
        self.panel.folded.connect(self.view.show_rival)
        self.panel.left.connect(self.view.setFocus)
        announcer = Announcer(self.view, session, commands)
        self._keys = KeyRouter(self.view, session.controller)
        self._lay_out()
        self.setAcceptDrops(True)

        session.controller.changed.connect(self._follow_game)
        session.controller.changed.connect(self._return_focus)
        session.preferences.changed.connect(self._follow_game)
        session.line_player.changed.connect(self._follow_game)
        session.puzzles.failed.connect(self.banner.tell)
        session.archive.troubled.connect(self.banner.tell)
        session.archive.recovered.connect(self._say_recovered)
        session.clock.ticked.connect(self._show_time)
        commands.full_screen.triggered.connect(self._toggle_full_screen)
        commands.read_table.triggered.connect(announcer.read_table)
        self.banner.told.connect(announcer.tell)
        self.import_export.done.connect(session.status.say)
        self.import_export.declined.connect(session.status.warn)
        self.import_export.failed.connect(self.banner.tell)
        self.view.first_painted.connect(self._start_worker)
        appearance.frame_changed.connect(self._follow_appearance)
        appearance.table_changed.connect(self.view.table.repaint_all)
        appearance.failed.connect(self.banner.tell)
        appearance.dress_table()
        self.retranslate()
        self._restore_geometry()
        self.view.setFocus()

    def retranslate(self) -> None:
        """Set all that depends on the language, the colours or the size of text."""
        for part in (self.commands, self.toolbar, self.banner, self.guide, self.view, self.panel):
            part.retranslate()
        self.session.status.clear_remark()
        # Larger text needs a larger window, as far as the screen allows.
        smallest = SMALLEST_WINDOW * (text_pixels() / USUAL_TEXT_PIXELS)
        self.setMinimumSize(smallest.boundedTo(room_on_screen(self)).expandedTo(SMALLEST_WINDOW))
        self.setWindowTitle("")
        self._grow_text()
        self._follow_game()

    def shut_down(self) -> None:
        """Close without asking, even if some moves could not be stored."""
        self._was_warned = True
        self.close()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self.session.clock.set_window_active(self.isActiveWindow())
        elif event.type() == QEvent.Type.WindowStateChange:
            self.commands.full_screen.setChecked(self.isFullScreen())
        super().changeEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._keys)
        super().showEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._grow_text()
        self.panel.arrange(self.size())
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

    def _lay_out(self) -> None:
        centre = QWidget()
        self.setCentralWidget(centre)
        grid = QGridLayout(centre)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.banner, 0, 0, 1, 2)
        grid.addWidget(self.view, 2, 0)
        grid.addWidget(self.panel, 2, 1)
        grid.addWidget(self.guide, 1, 0, 1, 2)
        grid.setRowStretch(2, 1)

    def _grow_text(self) -> None:
        """In a large window, the text beside the cards keeps up with them."""
        share = min(self.width() / _WIDTH_IN_TEXT, self.height() / _HEIGHT_IN_TEXT)
        sheet = sizes_sheet(2 * int(share / 2))  # In steps, since each one restyles them.
        for part in (self.panel, self.guide):
            if part.styleSheet() != sheet:
                part.setStyleSheet(sheet)
                part.retranslate()

    def _follow_appearance(self) -> None:
        self.session.line_player.reword()
        self.retranslate()
        self.session.coach.reword()

    def _restore_geometry(self) -> None:
        geometry = self.session.preferences.file.value("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize((self.screen().availableSize() * 0.85).boundedTo(SMALLEST_WINDOW * 1.9))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _say_recovered(self) -> None:
        self._was_warned = False
        self.banner.tell(_("Your games are being kept again."))

    def _start_worker(self) -> None:
        QTimer.singleShot(0, self, self.session.worker.start)
        QTimer.singleShot(0, self, self.session.archive.rate_deals)
        QTimer.singleShot(0, self, self.session.judge.begin)

    def _return_focus(self, change: Change) -> None:
        if change.is_new_deal and self.session.controller.mode is not Mode.REVIEW:
            self.view.setFocus()

    def _follow_game(self) -> None:
        controller = self.session.controller
        rules, deal = controller.rules, self.session.status.deal_name
        title = f"{rules.full_title} – {deal}"
        if title != self.windowTitle():
            self.setWindowTitle(title)
            self.toolbar.show_game(rules, deal)
        self.panel.arrange(self.size())
        self._show_time()

    def _show_time(self) -> None:
        # In a review the clock would be that of the game that waits.
        is_review = self.session.controller.mode is Mode.REVIEW
        is_wanted = (
            self.session.preferences.show_clock
            and not is_review
            and not self.session.puzzles.current
        )
        self.toolbar.clock_slot.setVisible(is_wanted)
        self.toolbar.clock.setText(format_time(self.session.clock.elapsed_ms))
