"""Tells a screen reader what happens at the table."""

import re

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible

from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.messages import Ending, Messages, Task
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.table.change import Cause, Change
from goodthirteen_gui.models.wording import rival_note
from goodthirteen_gui.ui.access import news, places
from goodthirteen_gui.ui.access.speech import announce
from goodthirteen_gui.ui.access.tree import tree_of
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.table.view import TableView


class Announcer(QObject):
    """Speaks each change of the game and of its messages.

    All that one key causes is said as one announcement, after the focus has moved.
    """

    def __init__(self, view: TableView, session: Session, actions: Actions) -> None:
        super().__init__(view)
        self._view = view
        self._session = session
        self._actions = actions
        self._tableau = view.table.tableau
        self._tree = tree_of(view, session.picker)
        self._sentences: list[str] = []
        self._news: list[str] = []
        self._remark, self._is_refusal = "", False
        self._spoken = Messages()
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._speak)
        session.messenger.remarked.connect(self._follow_remark)
        session.changed.connect(self._follow_session)
        session.picker.selection.selectionChanged.connect(self._follow_selection)
        # Every move of the focus takes aim. A first lesson is there before anyone can hear it.
        for signal in (session.picker.aimed, view.first_painted):
            signal.connect(self._speak_soon)

    def tell(self, text: str) -> None:
        if QAccessible.isActive():
            self._sentences.append(text)
            self._speak_soon()

    def read_table(self) -> None:
        now = self._session.messenger.now
        message = now.ending.words if now.ending else now.message
        table = places.whole_table(self._tableau)
        task = _task(now.task) if now.task else ""
        score = f"{self._score()} {_par(now)}".strip()
        for text in (task, *table, score, self._selection(), message, self._on_offer()):
            self.tell(text)

    def _follow_remark(self, text: str) -> None:
        """As on the screen, each takes the place of the one before."""
        if text and QAccessible.isActive():
            self._remark, self._is_refusal = text, self._session.messenger.now.is_warning
            self._speak_soon()

    def _follow_session(self, change: Change | None) -> None:
        if change and QAccessible.isActive():
            self._news += self._what_happened(change)
            self._follow_remark(self._session.messenger.now.remark)
        self._speak_soon()

    def _what_happened(self, change: Change) -> list[str]:
        controller = self._session.controller
        if change.is_new_deal:
            title = f"{controller.rules.full_title}, {controller.activity.title}."
            coming = news.next_cards(controller.rules, controller.state)
            return [title, places.free_cards(self._tableau), coming]
        # In a review the comment names the move.
        if controller.state == change.state_before or not controller.activity.is_playable:
            return []
        if change.move:
            event = news.move_made(change.move)
        elif change.cause is Cause.TOOK_BACK:
            event = _("Took back a move.")
        else:
            event = _("Went to move {number}.").format(number=controller.record.from_deal.cursor)
        consequences = news.consequences(controller.rules, change.state_before, controller.state)
        has_scored = change.state_before.cleared != controller.state.cleared
        is_told = has_scored and self._session.messenger.now.score
        return [event, *consequences, self._score() if is_told else ""]

    def _follow_selection(self) -> None:
        if QAccessible.isActive():
            self.tell(self._selection())

    def _selection(self) -> str:
        rows = [index.row() for index in self._session.picker.selection.selectedIndexes()]
        card = places.names_of(self._tableau, rows)
        return _("Selected: {card}.").format(card=card) if card else ""

    def _score(self) -> str:
        score = self._session.messenger.now.score
        rival = rival_note(self._session.controller.rules, self._session.rivalry)
        return " ".join(filter(None, (score and news.score_of(score), rival and f"{rival}.")))

    def _on_offer(self) -> str:
        offers = self._session.messenger.now.offers
        actions = (getattr(self._actions, offer) for offer in offers)
        buttons = ", ".join(action.iconText() for action in actions if action.isEnabled())
        return _("Press Tab for: {buttons}.").format(buttons=buttons) if buttons else ""

    def _speak_soon(self) -> None:
        if QAccessible.isActive():
            self._timer.start()

    def _speak(self) -> None:
        self._tree.report_changes()
        told = [*self._sentences]
        told.insert(0 if self._is_refusal else len(told), self._remark)
        # Behind a page the table keeps its messages until it shows again.
        sentences = [*self._news, *told, *(self._new_messages() if self._view.isVisible() else ())]
        self._news, self._sentences, self._remark = [], [], ""
        announce(self._view, "\n".join(filter(None, dict.fromkeys(sentences))))

    def _new_messages(self) -> list[str]:
        """The task, the result, the standing message and the offers, each when it changes."""
        before, now = self._spoken, self._session.messenger.now
        # A message that a remark covers is said once it shows.
        self._spoken = now._replace(standing=before.standing) if now.remark or now.ending else now
        fresh = []
        if now.task and not (before.task and before.task[:2] == now.task[:2]):
            is_new = not before.task or before.task.title != now.task.title
            fresh.append(_task(now.task) if is_new else now.task.text)
            fresh.append("" if before.task else now.task.spoken_aside)
        said = _sentences_of(before.ending)
        fresh.append("\n".join(line for line in _sentences_of(now.ending) if line not in said))
        if _overview(now) != _overview(before):
            fresh.append(_overview(now))
        if self._spoken.standing != before.standing:
            fresh.append(now.standing)
        if _par(now) != _par(before):
            fresh.append(_par(now))
        if now.notice != before.notice:
            fresh.append(now.notice)
        if now.offers != before.offers:
            fresh.append(self._on_offer())
        return fresh


def _sentences_of(ending: Ending | None) -> list[str]:
    """Its sentences, less those still being worked out, which are said when they arrive."""
    sentences = re.split(r"\n|(?<=[.…]) ", ending.words if ending else "")
    return [each for each in sentences if each.strip() and not each.endswith("…")]


def _overview(messages: Messages) -> str:
    findings = messages.findings
    return f"{findings.tally}. {findings.summary}" if findings and findings.is_final else ""


def _par(messages: Messages) -> str:
    par = messages.score and messages.score.par
    return _("Par is {par}.").format(par=par) if par else ""


def _task(task: Task) -> str:
    piles = (
        f"{name} {', '.join(card.name for card in cards)}." for name, cards in task.shown if cards
    )
    return " ".join(filter(None, (f"{task.title}.", task.text, *piles)))
