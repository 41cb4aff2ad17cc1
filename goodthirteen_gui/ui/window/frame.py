"""All that is in the main window: the table, and the bars and panels around it."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from goodthirteen_gui.engine.cards import Deck
from goodthirteen_gui.engine.rules import State
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.table.change import Change, Mode
from goodthirteen_gui.ui.access.announcer import Announcer
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.panels.side_panel import SidePanel
from goodthirteen_gui.ui.sizes import make_room_for_text
from goodthirteen_gui.ui.sound.player import Sounds
from goodthirteen_gui.ui.table.view import TableView
from goodthirteen_gui.ui.theme.styling import sizes_sheet
from goodthirteen_gui.ui.window.appearance import Appearance
from goodthirteen_gui.ui.window.banner import Banner
from goodthirteen_gui.ui.window.commands import Commands
from goodthirteen_gui.ui.window.guide import GuideStrip
from goodthirteen_gui.ui.window.import_export import ImportExport
from goodthirteen_gui.ui.window.key_router import KeyRouter
from goodthirteen_gui.ui.window.main_window import MainWindow
from goodthirteen_gui.ui.window.opening import remember_room
from goodthirteen_gui.ui.window.toolbar import Toolbar

_WIDTH_IN_TEXT, _HEIGHT_IN_TEXT = 90, 50


class Frame(QObject):
    """The parts of a window, joined to its session and to its events."""

    def __init__(self, window: MainWindow, session: Session) -> None:
        super().__init__(window)
        self.window, self.session = window, session
        session.setParent(window)
        appearance = Appearance(session.preferences)
        self._was_warned = False
        self._sounds = Sounds(session)
        self.import_export = ImportExport(window, session)
        self.commands = commands = Actions(window)
        commands.fill_menus(window.menuBar())
        Commands(window, session, commands, self.import_export)
        self.toolbar = Toolbar(session, commands)
        self.banner = Banner()
        self.view = TableView(session, commands)
        self.guide = GuideStrip(session.status, commands, self.view)
        self.panel = SidePanel(session, commands)
        self.panel.folded.connect(self.view.show_rival)
        self.panel.left.connect(self.view.setFocus)
        announcer = Announcer(self.view, session, commands)
        self._keys = KeyRouter(self.view, session.controller)
        self._centre = QWidget()
        self._lay_out()
        window.setAcceptDrops(True)
        window.installEventFilter(self)

        session.controller.changed.connect(self._follow_game)
        session.controller.changed.connect(self._return_focus)
        session.preferences.changed.connect(self._follow_game)
        session.line_player.changed.connect(self._follow_game)
        session.puzzles.failed.connect(self.banner.tell)
        session.archive.troubled.connect(self.banner.tell)
        session.archive.recovered.connect(self._say_recovered)
        commands.full_screen.triggered.connect(window.toggle_full_screen)
        commands.read_table.triggered.connect(announcer.read_table)
        self.banner.told.connect(announcer.tell)
        self.import_export.done.connect(session.status.say)
        self.import_export.declined.connect(session.status.warn)
        self.import_export.failed.connect(self.banner.tell)
        self.view.first_painted.connect(self._start_worker, Qt.ConnectionType.QueuedConnection)
        appearance.frame_changed.connect(self._follow_appearance)
        appearance.table_changed.connect(self.view.table.repaint_all)
        appearance.failed.connect(self.banner.tell)
        appearance.dress_table()
        self.retranslate()
        self.view.setFocus()

    def appear(self, shown: tuple[Deck, State] | None) -> None:
        """Take the place of an opening picture. The cards of `shown` are not dealt again."""
        # Qt would show them only after the keys that it kept.
        for part in (self.window.menuBar(), self.toolbar, self._centre):
            part.show()
        self.toolbar.show_game()
        self._follow_window()
        self.view.setFocus()
        if shown == (self.session.controller.record.deck, self.session.controller.state):
            self.view.table.settle()

    def retranslate(self) -> None:
        """Set all that depends on the language, the colours or the size of text."""
        for part in (self.commands, self.toolbar, self.banner, self.guide, self.view, self.panel):
            part.retranslate()
        self.session.status.clear_remark()
        make_room_for_text(self.window)
        self.toolbar.show_game()
        self._grow_text()
        self._follow_game()

    def shut_down(self) -> None:
        """Close without asking, even if some moves could not be stored."""
        self._was_warned = True
        self.window.close()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.Show | QEvent.Type.ActivationChange | QEvent.Type.WindowStateChange:
                self._follow_window()
            case QEvent.Type.Resize:
                self._grow_text()
                self.panel.arrange()
            case QEvent.Type.UpdateRequest:
                # The scene jumps this queue, so what is moved or shown would be painted twice.
                for kind in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateLater):
                    QCoreApplication.sendPostedEvents(None, kind)
            case QEvent.Type.Close:
                event.setAccepted(self._wind_up())
                return True
            case QEvent.Type.DragEnter | QEvent.Type.Drop if isinstance(event, QDropEvent):
                self._take_drop(event)
                return True
        return False

    def _lay_out(self) -> None:
        self.window.addToolBar(self.toolbar)
        self.window.setCentralWidget(self._centre)
        grid = QGridLayout(self._centre)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.banner, 0, 0, 1, 2)
        grid.addWidget(self.view, 2, 0)
        grid.addWidget(self.panel, 2, 1)
        grid.addWidget(self.guide, 1, 0, 1, 2)
        grid.setRowStretch(2, 1)

    def _grow_text(self) -> None:
        """In a large window, the text beside the cards keeps up with them."""
        share = min(self.window.width() / _WIDTH_IN_TEXT, self.window.height() / _HEIGHT_IN_TEXT)
        sheet = sizes_sheet(2 * int(share / 2))  # In steps, since each one restyles them.
        for part in (self.panel, self.guide):
            if part.styleSheet() != sheet:
                part.setStyleSheet(sheet)
                part.retranslate()

    def _follow_appearance(self) -> None:
        self.session.line_player.reword()
        self.retranslate()
        self.session.coach.reword()

    def _follow_window(self) -> None:
        if handle := self.window.windowHandle():
            handle.installEventFilter(self._keys)
        self.session.clock.set_window_active(self.window.isActiveWindow())
        self.commands.full_screen.setChecked(self.window.isFullScreen())

    def _take_drop(self, event: QDropEvent) -> None:
        if event.type() == QEvent.Type.Drop:
            self.import_export.receive(event.mimeData())
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def _wind_up(self) -> bool:
        """Return whether the window may close."""
        if not (self.session.journal.catch_up() or self._was_warned):
            self._was_warned = True
            self.banner.tell(
                _("This game is not stored. Save it to a file, or close again to quit.")
            )
            return False
        self.window.remember_geometry()
        controller = self.session.controller
        if controller.mode is Mode.PLAY and controller.is_in_play and self.banner.isHidden():
            footer = self.view.table.least_footer.toSize()
            remember_room(self.session.preferences, self.window.size() - self.view.size(), footer)
        self._sounds.close()
        self.session.close()
        self.session.preferences.file.sync()
        return True

    def _say_recovered(self) -> None:
        self._was_warned = False
        self.banner.tell(_("Your games are being kept again."))

    def _start_worker(self) -> None:
        if self.window.isVisible():  # It may have been closed as it opened.
            self.session.worker.start()
            self.session.archive.rate_deals()
            self.session.judge.begin()

    def _return_focus(self, change: Change) -> None:
        if change.is_new_deal and self.session.controller.mode is not Mode.REVIEW:
            self.view.setFocus()

    def _follow_game(self) -> None:
        title = f"{self.session.controller.rules.full_title} – {self.session.status.deal_name}"
        if title != self.window.windowTitle():
            self.window.setWindowTitle(title)
            self.session.chores.add(self.toolbar.show_game)
        self.panel.arrange()
        self.toolbar.show_time()
