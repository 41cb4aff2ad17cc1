"""Decides what the table says: the message line, the offers and the end panel."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from goodthirteen_gui.analysis.findings import Review
from goodthirteen_gui.analysis.search import Verdict
from goodthirteen_gui.engine.moves import describe
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.table.view import TableView
from goodthirteen_gui.ui.window.guide import Guide
from goodthirteen_gui.ui.wording import result_line, verdict_text


class Narrator(QObject):
    """A passing remark shows until the next move; then the standing message returns."""

    spoke = Signal(str)  # A remark or a refusal, for screen readers.

    def __init__(self, view: TableView, session: Session, actions: Actions) -> None:
        super().__init__(actions)
        self._view = view
        self._session = session
        self._actions = actions
        self._remark = ""
        self._is_warning = False
        self.guide = Guide(view, session, self)
        self.guide.spoke.connect(self.spoke)
        self.guide.left.connect(self._say_where_the_guide_is)
        session.controller.changed.connect(self._follow_game)
        session.picker.explained.connect(self.say)
        session.picker.refused.connect(self.warn)
        session.coach.advised.connect(self.say)
        session.worker.gave_up.connect(self.warn)
        session.dealer.failed.connect(self.warn)
        session.dealer.searching.connect(self._say_searching)
        actions.retry.triggered.connect(self._say_retrying)
        actions.winnable_only.triggered.connect(self._say_which_deals)
        session.line_player.changed.connect(self._follow_game)
        for signal in (session.coach.changed, session.reviewer.changed):
            signal.connect(self._refresh)
        self._refresh()

    def say(self, text: str) -> None:
        self._remark, self._is_warning = text, False
        self._show_message()
        self.spoke.emit(text)

    def warn(self, text: str) -> None:
        self._remark, self._is_warning = text, True
        self._show_message()
        self.spoke.emit(text)

    def _say_where_the_guide_is(self) -> None:
        self.say(_("The guided game stays in the Help menu."))

    def _say_searching(self) -> None:
        self.say(_("Looking for a winnable deal…"))

    def _say_retrying(self) -> None:
        self.say(_("Play on from here. This is kept as a new game of the same deal."))

    def _say_which_deals(self) -> None:
        rules = self._session.controller.rules
        if self._session.preferences.winnable_only(rules):
            self.say(_("New deals of {game} will be winnable.").format(game=rules.title))
        else:
            self.say(_("New deals of {game} will be random.").format(game=rules.title))

    def _follow_game(self) -> None:
        self._remark, self._is_warning = "", False
        self._refresh()

    def _refresh(self) -> None:
        controller = self._session.controller
        rules, state = controller.rules, controller.state
        shows_score = rules.is_scored and self._session.preferences.show_score
        self._view.footer.show_score(state.score if shows_score else None, state.chain)
        self.guide.teach()
        self._standing, offers = self._situation()
        self._view.footer.offers.offer(offers)
        if controller.status is Status.PLAYING or controller.is_browsing:
            self._view.hide_end_panel()
        self._show_message()

    def _show_message(self) -> None:
        self._view.footer.say(self._remark or self._standing, warning=self._is_warning)
        controller = self._session.controller
        if controller.status is not Status.PLAYING and not controller.is_browsing:
            self._announce_end()
        self._view.arrange()

    def _situation(self) -> tuple[str, list[QAction]]:
        """The standing message, and the actions that go with it."""
        session, actions = self._session, self._actions
        rules, state = session.controller.rules, session.controller.state
        if session.controller.is_browsing:
            can_retry = session.controller.status is Status.PLAYING
            return session.reviewer.comment, [*[actions.retry] * can_retry, actions.close_review]
        if move := session.line_player.shown_move:
            pause = actions.resume if session.line_player.is_paused else actions.pause
            return _("Next: {move}.").format(move=describe(move)), [
                pause,
                actions.step,
                actions.stop,
            ]
        if rules.finishing_moves(state):
            return _("The win is certain."), [actions.finish]
        if session.coach.outlook and session.coach.outlook.verdict is Verdict.UNWINNABLE:
            step = actions.new_deal if session.coach.way_back is None else actions.go_back
            return verdict_text(session.coach), [step]
        if rules.is_hopeless(state):
            text = _("You have seen every card, and no removal can be reached.")
            return text, [actions.new_deal, actions.review]
        if session.controller.history.index() == 0:
            if session.journal.can_take_back:
                return _("You left a game unfinished."), [actions.take_back]
            goal = [rules.summary] if rules.play_decides else []
            return " ".join([*goal, rules.pairing.words.brief]), []
        return verdict_text(session.coach), []

    def _announce_end(self) -> None:
        """Its lines and buttons stay put when the review arrives: a click may be on its way."""
        controller, actions = self._session.controller, self._actions
        steps, lines = [actions.new_deal, actions.review], []
        if controller.status is Status.WON:
            was_shown = Help.SOLUTION in controller.notes.help
            title = _("Solved with Show me") if was_shown else _("You won!")
            steps.append(actions.copy_result)
        else:
            title = _("No moves left")
            lines.append(controller.rules.why_lost())
            if controller.rules.play_decides:
                lines.append(_could_it_be_won(self._session.coach.review))
                steps.append(actions.restart)
            if not actions.winnable_only.isChecked():
                steps.append(actions.deal_winnable)
        if controller.is_practice:
            steps = [self.guide.leave, actions.review]
        lines.append(result_line(self._session))
        if controller.rules.is_scored:
            lines.append(_("Par is the best score that this deal allows."))
        lines.append(self._remark)
        self._view.end_panel.announce(title, "\n".join(filter(None, lines)), steps)


def _could_it_be_won(review: Review | None) -> str:
    if review is None:
        return _("Checking…")
    return {
        Verdict.WINNABLE: _("This deal could be won."),
        Verdict.UNWINNABLE: _("This deal could not be won."),
        Verdict.UNKNOWN: _("The search stopped before it could tell whether this deal can be won."),
    }[review.verdict]
