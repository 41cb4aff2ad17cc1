"""The dialog of past games: their list on one tab, and their statistics on the other."""

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QMessageBox,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from goodthirteen_gui.engine.rules import Rules, Status
from goodthirteen_gui.i18n import _
from goodthirteen_gui.storage.errors import StorageError
from goodthirteen_gui.storage.store import Store
from goodthirteen_gui.ui.access.speech import announce
from goodthirteen_gui.ui.progress.history_page import HistoryPage
from goodthirteen_gui.ui.progress.statistics_page import StatisticsPage
from goodthirteen_gui.ui.sizes import size_dialog
from goodthirteen_gui.ui.widgets import plain_label


class HistoryDialog(QDialog):
    review_requested = Signal(object)  # The Entry, once the dialog has closed.
    replay_requested = Signal(object)
    resume_requested = Signal(object)

    def __init__(self, parent: QWidget, store: Store, rules: Rules, *, statistics: bool) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("History and progress"))
        self._store = store
        self.history = HistoryPage(store.database)
        self.statistics = StatisticsPage(store.database, rules)
        self._pages = (self.history, self.statistics)
        self._up_to_date: set[QWidget] = set()
        self.tabs = QTabWidget()
        self.tabs.setObjectName("pages")
        self.tabs.tabBar().setAccessibleName(self.windowTitle())
        self.tabs.addTab(self.history, _("History"))
        self.tabs.addTab(self.statistics, _("Progress"))
        self.tabs.setCurrentIndex(int(statistics))
        self.message = plain_label(tone="accent", wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.clear = QPushButton(_("Clear history…"), autoDefault=False)
        self.replay = QPushButton(_("Play again"), autoDefault=False)
        self.review = QPushButton(_("Review"), autoDefault=False)
        self.resume = QPushButton(_("Resume"), autoDefault=False)
        close = QPushButton(_("Close"), autoDefault=False)
        buttons = QHBoxLayout()
        buttons.addWidget(self.clear)
        buttons.addStretch()
        for button in (self.replay, self.review, self.resume, close):
            buttons.addWidget(button)
        column = QVBoxLayout(self)
        column.addWidget(self.tabs, 1)
        column.addWidget(self.message)
        column.addLayout(buttons)
        for page in self._pages:
            page.failed.connect(self._report)
            page.refreshing.connect(self.message.hide)
        self.tabs.currentChanged.connect(self._show_page)
        self.history.selection_changed.connect(self._offer_buttons)
        self.history.table.activated.connect(self._activate)
        self.review.clicked.connect(self._review)
        self.resume.clicked.connect(self._resume)
        self.replay.clicked.connect(self._replay)
        self.clear.clicked.connect(self._ask_to_clear)
        close.clicked.connect(self.reject)
        self._show_page()
        (self.statistics.game if statistics else self.history.table).setFocus()
        size_dialog(self, parent, 1080, 660)

    def _show_page(self) -> None:
        page = self._pages[self.tabs.currentIndex()]
        if page not in self._up_to_date:
            self._up_to_date.add(page)
            page.refresh()
        self._offer_buttons()

    def _offer_buttons(self) -> None:
        is_listing = self.tabs.currentWidget() is self.history
        game = self.history.selected if is_listing else None
        for button in (self.review, self.replay, self.resume):
            button.setVisible(is_listing)
            button.setEnabled(game is not None)
        # Enter must not look at the hidden cards of a game that is still being played.
        self.resume.setEnabled(game is not None and game.status == Status.PLAYING)
        (self.resume if self.resume.isEnabled() else self.review).setDefault(True)

    def _activate(self) -> None:
        (self.resume if self.resume.isEnabled() else self.review).click()

    def _resume(self) -> None:
        self._hand_over(self.resume_requested)

    def _review(self) -> None:
        self._hand_over(self.review_requested)

    def _replay(self) -> None:
        self._hand_over(self.replay_requested)

    def _hand_over(self, request: SignalInstance) -> None:
        # Enter reaches both the table and the default button.
        if not self.isVisible() or not (game := self.history.selected):
            return
        try:
            entry = self._store.load(game.id)
        except StorageError as error:
            self._report(str(error))
            return
        self.accept()
        request.emit(entry)

    def _ask_to_clear(self) -> None:
        question = QMessageBox(self)
        question.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        question.setWindowTitle(_("Clear history"))
        question.setText(_("Clear the history of every game?"))
        question.setInformativeText(
            _(
                "Progress and daily results start again. Unfinished games and solved puzzles stay,"
                " and a backup is made first."
            )
        )
        agree = question.addButton(_("Clear history"), QMessageBox.ButtonRole.DestructiveRole)
        cancel = question.addButton(_("Cancel"), QMessageBox.ButtonRole.RejectRole)
        question.setDefaultButton(cancel)
        agree.clicked.connect(self._clear)
        question.open()

    def _clear(self) -> None:
        try:
            backup = self._store.clear()
        except StorageError as error:
            self._report(str(error))
            return
        self._up_to_date.clear()
        self._show_page()
        self._report(_("The history is cleared. Its backup is {path}").format(path=backup))

    def _report(self, text: str) -> None:
        self.message.setText(text)
        self.message.show()
        announce(self, text)
