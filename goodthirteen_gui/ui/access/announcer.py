"""Tells a screen reader what happens at the table."""

import re

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible

from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.situation import Ending, Offer, Situation, Step
from goodthirteen_gui.models.table.change import Cause, Change, Mode
from goodthirteen_gui.models.wording import rival_note
from goodthirteen_gui.ui.access import news, places
from goodthirteen_gui.ui.access.speech import announce
from goodthirteen_gui.ui.access.tree import tree_of
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.table.view import TableView


class Announcer(QObject):
    """Speaks each change of the game and of its status.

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
        self._spoken = Situation()
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._speak)
        session.status.remarked.connect(self._follow_remark)
        session.controller.changed.connect(self._follow_game)
        session.picker.selection.selectionChanged.connect(self._follow_selection)
        # Every move of the focus takes aim. A first lesson is there before anyone can hear it.
        for signal in (
            session.picker.aimed,
            self._tableau.changed,
            session.status.changed,
            view.first_painted,
        ):
            signal.connect(self._speak_soon)

    def tell(self, text: str) -> None:
        if QAccessible.isActive():
            self._sentences.append(text)
            self._speak_soon()

    def read_table(self) -> None:
        now = self._session.status.now
        situation = "\n".join(now.ending) if now.ending else now.message
        table = places.whole_table(self._tableau)
        task = _task(now.lesson) if now.lesson else ""
        for text in (task, *table, self._score(), self._selection(), situation, self._on_offer()):
            self.tell(text)

    def _follow_remark(self, text: str) -> None:
        """As on the screen, each takes the place of the one before."""
        if text and QAccessible.isActive():
            self._remark, self._is_refusal = text, self._session.status.now.is_warning
            self._speak_soon()

    def _follow_game(self, change: Change) -> None:
        if QAccessible.isActive():
            self._news += self._what_happened(change)
            self._speak_soon()

    def _what_happened(self, change: Change) -> list[str]:
        controller = self._session.controller
        if change.is_new_deal:
            title = f"{controller.rules.full_title}, {self._session.status.deal_name}."
            return [title, places.free_cards(self._tableau)]
        # In a review the comment names the move.
        if controller.state == change.state_before or controller.mode is Mode.REVIEW:
            return []
        if change.move:
            event = news.move_made(change.move)
        elif change.cause is Cause.TOOK_BACK:
            event = _("Took back a move.")
        else:
            event = _("Went to move {number}.").format(number=controller.record.from_deal.cursor)
        consequences = news.consequences(controller.rules, change.state_before, controller.state)
        has_scored = change.state_before.cleared != controller.state.cleared
        is_told = has_scored and self._session.status.now.score
        return [event, *consequences, self._score() if is_told else ""]

    def _follow_selection(self) -> None:
        if QAccessible.isActive():
            self.tell(self._selection())

    def _selection(self) -> str:
        rows = [index.row() for index in self._session.picker.selection.selectedIndexes()]
        card = places.names_of(self._tableau, rows)
        return _("Selected: {card}.").format(card=card) if card else ""

    def _score(self) -> str:
        score = self._session.status.now.score
        rival = rival_note(self._session.rivalry)
        return " ".join(filter(None, (score and news.score_of(score), rival and f"{rival}.")))

    def _on_offer(self) -> str:
        offers = self._session.status.now.offers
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
        sentences = [*self._news, *told, *self._new_situation()]
        self._news, self._sentences, self._remark = [], [], ""
        announce(self._view, "\n".join(filter(None, dict.fromkeys(sentences))))

    def _new_situation(self) -> list[str]:
        """The lesson, the result, the standing message and the offers, each when it changes."""
        before, now = self._spoken, self._session.status.now
        # A message that a remark covers is said once it shows.
        self._spoken = now._replace(standing=before.standing) if now.remark or now.ending else now
        fresh = []
        if now.lesson and not (before.lesson and before.lesson[:2] == now.lesson[:2]):
            is_new = not before.lesson or before.lesson.title != now.lesson.title
            fresh.append(_task(now.lesson) if is_new else now.lesson.text)
            if not before.lesson and now.lesson.leave is Offer.LEAVE_GUIDE:
                fresh.append(_("Escape leaves the guide."))
        said = _sentences_of(before.ending)
        fresh.append("\n".join(line for line in _sentences_of(now.ending) if line not in said))
        if self._spoken.standing != before.standing:
            fresh.append(now.standing)
        if now.offers != before.offers:
            fresh.append(self._on_offer())
        return fresh


def _sentences_of(ending: Ending | None) -> list[str]:
    """Without those that are still being worked out, which are said when they arrive."""
    sentences = re.split(r"\n|(?<=[.…]) ", "\n".join(ending or ()))
    return [each for each in sentences if each.strip() and not each.endswith("…")]


def _task(step: Step) -> str:
    piles = (
        f"{name} {', '.join(card.name for card in cards)}." for name, cards in step.shown if cards
    )
    return " ".join(filter(None, (f"{step.title}.", step.text, *piles)))
