"""Tells a screen reader what happens at the table."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible

from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.ui.access import news, places
from goodthirteen_gui.ui.access.speech import announce
from goodthirteen_gui.ui.access.tree import tree_of
from goodthirteen_gui.ui.table.view import TableView
from goodthirteen_gui.ui.window.narrator import Narrator
from goodthirteen_gui.ui.wording import deal_name


class Announcer(QObject):
    """All that one key causes is said as one announcement, after the focus has moved."""

    def __init__(
        self, view: TableView, session: Session, narrator: Narrator, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._view = view
        self._session = session
        self._tree = tree_of(view, session.picker)
        self._sentences: list[str] = []
        self._remark = ""
        self._standing = ""
        self._offers = ""
        self._ending = ""
        self._is_new_deal = False
        self._state = session.controller.state
        self._moves = session.controller.history.index()
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._speak)
        narrator.spoke.connect(self._pass_on)
        session.controller.redealt.connect(self._note_new_deal)
        session.controller.changed.connect(self._follow_game)
        session.picker.selection.selectionChanged.connect(self._follow_selection)
        # Every move of the focus takes aim.
        for signal in (
            session.picker.aimed,
            session.board.hinted,
            session.coach.changed,
            session.reviewer.changed,
        ):
            signal.connect(self._speak_soon)

    def tell(self, text: str) -> None:
        if QAccessible.isActive():
            self._sentences.append(text)
            self._speak_soon()

    def read_table(self) -> None:
        view = self._view
        situation = (
            view.end_panel.text if view.end_panel.isVisible() else view.footer.message.text()
        )
        table = places.whole_table(self._session.board)
        for text in (*table, self._score(), self._selection(), situation, self._on_offer()):
            self.tell(text)

    def _pass_on(self, remark: str) -> None:
        self._remark = remark
        self.tell(remark)

    def _note_new_deal(self) -> None:
        self._is_new_deal = True

    def _follow_game(self) -> None:
        controller = self._session.controller
        if QAccessible.isActive():
            for text in self._what_happened():
                self.tell(text)
        self._state, self._moves = controller.state, controller.history.index()
        self._is_new_deal, self._remark = False, ""

    def _what_happened(self) -> list[str]:
        controller = self._session.controller
        moves = controller.history.index()
        if self._is_new_deal:
            title = f"{controller.rules.full_title}, {deal_name(self._session)}."
            return [title, places.free_cards(self._session.board)]
        if controller.state == self._state:
            return []
        if moves == self._moves + 1:
            event = news.move_made(controller.record.played[-1])
        elif moves == self._moves - 1:
            event = _("Took back a move.")
        else:
            event = _("Went to move {number}.").format(number=moves)
        changes = news.consequences(controller.rules, self._state, controller.state)
        return [event, *changes, self._score()]

    def _follow_selection(self) -> None:
        if QAccessible.isActive():
            self.tell(self._selection())

    def _selection(self) -> str:
        rows = [index.row() for index in self._session.picker.selection.selectedIndexes()]
        card = places.names_of(self._session.board, rows)
        return _("Selected: {card}.").format(card=card) if card else ""

    def _score(self) -> str:
        controller = self._session.controller
        is_shown = controller.rules.is_scored and self._session.preferences.show_score
        return news.score_of(controller.state) if is_shown else ""

    def _on_offer(self) -> str:
        panel = self._view.end_panel
        row = panel.steps if panel.isVisible() else self._view.footer.offers
        buttons = ", ".join(button.text() for button in row.buttons)
        return _("Press Tab for: {buttons}.").format(buttons=buttons) if buttons else ""

    def _speak_soon(self) -> None:
        if QAccessible.isActive():
            self._timer.start()

    def _speak(self) -> None:
        self._tree.report_changes()
        sentences, self._sentences = [*self._sentences, *self._new_situation()], []
        announce(self._view, " ".join(filter(None, dict.fromkeys(sentences))))

    def _new_situation(self) -> list[str]:
        """The result, the standing message and the offers, each when it changes."""
        panel, message = self._view.end_panel, self._view.footer.message.text()
        fresh = []
        # The panel's detail changes again when the review arrives; its title does not.
        ending = panel.title.text() if panel.isVisible() else ""
        if ending and ending != self._ending:
            fresh.append(panel.text)
        if not ending and not self._remark and message != self._standing:
            self._standing = message
            fresh.append(message)
        if (offers := self._on_offer()) != self._offers:
            fresh.append(offers)
        self._ending, self._offers = ending, offers
        return fresh
