"""Joins each action to what it does, and keeps its state in step with the game."""

from datetime import date
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from goodthirteen_gui.analysis.findings import MissingDataError
from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.coaching.guides import GUIDES
from goodthirteen_gui.models.preferences import GRADES
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.table.change import Change, Mode
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.window.import_export import ImportExport


class Commands(QObject):
    """What each action does, and when it can be used."""

    def __init__(
        self, window: QWidget, session: Session, actions: Actions, import_export: ImportExport
    ) -> None:
        super().__init__(actions)
        self._window = window
        self._session = session
        self._actions = actions
        for action, slot in (
            (actions.new_deal, self._new_deal),
            (actions.restart, session.controller.restart),
            (actions.deal_by_number, self._ask_deal_number),
            (actions.choose_game, self._choose_game),
            (actions.puzzles, self._choose_puzzle),
            (actions.retry_puzzle, session.puzzles.retry),
            (actions.nudge, session.puzzles.nudge),
            (actions.show_answer, session.puzzles.show_answer),
            (actions.next_puzzle, session.puzzles.begin_next),
            (actions.next_drill, session.drills.begin_next),
            (actions.deal_winnable, self._deal_winnable),
            (actions.daily, self._choose_day),
            (actions.enter_deck, import_export.ask_for_deck),
            (actions.open, import_export.ask_to_open),
            (actions.save, import_export.ask_to_save),
            (actions.copy_result, import_export.copy_result),
            (actions.paste, import_export.paste),
            (actions.history, partial(self._show_history, statistics=False)),
            (actions.statistics, partial(self._show_history, statistics=True)),
            (actions.quit, window.close),
            (actions.undo, session.controller.undo),
            (actions.redo, session.controller.history.redo),
            (actions.take_back, session.journal.take_back),
            (actions.finish, session.line_player.finish),
            (actions.hint, session.ask_hint),
            (actions.show_me, session.show_me),
            (actions.accept_solution, session.coach.offer_solution),
            (actions.decline_solution, session.coach.withdraw_offer),
            (actions.pause, session.line_player.toggle_pause),
            (actions.step_back, session.line_player.step_back),
            (actions.copy_solution, import_export.copy_solution),
            (actions.step, session.line_player.step),
            (actions.stop, session.line_player.stop),
            (actions.go_back, session.coach.go_back),
            (actions.review, session.review),
            (actions.previous_mistake, session.reviewer.previous_mistake),
            (actions.next_mistake, session.reviewer.next_mistake),
            (actions.retry, session.reviewer.retry),
            (actions.close_review, session.controller.leave),
            (actions.leave_guide, self._leave_guide),
            (actions.leave_practice, session.controller.leave),
            (actions.preferences, self._show_preferences),
            (actions.tutorial, self._begin_guide),
            (actions.how_to_play, self._show_help),
            (actions.about, self._show_about),
        ):
            action.triggered.connect(slot)
        actions.deals.triggered.connect(self._choose_deals)
        actions.rivals.triggered.connect(self._choose_rival)
        actions.live_verdict.setCheckable(True)
        actions.live_verdict.toggled.connect(partial(setattr, session.preferences, "live_verdict"))
        for signal in (
            session.controller.changed,
            session.coach.changed,
            session.line_player.changed,
            session.preferences.changed,
        ):
            signal.connect(self._update_actions)
        session.picker.aimed.connect(self._share_escape)  # As each change of the selection does.
        session.controller.changed.connect(self._follow_game)
        session.preferences.changed.connect(self._show_choices)
        self._update_actions()
        self._show_choices()

    def _update_actions(self) -> None:
        session, actions = self._session, self._actions
        controller, rules = session.controller, session.controller.rules
        is_showing = session.line_player.solution is not None
        is_review, is_offering = controller.mode is Mode.REVIEW, session.coach.is_offering_solution
        stops = set(session.reviewer.stops) - {session.reviewer.position + 1}
        has_mistakes_to_see = is_review and bool(stops)
        is_exercise = bool(session.puzzles.current or session.drills.current)
        is_practice = controller.mode is Mode.PRACTICE
        for action, enabled in (
            (actions.undo, controller.history.canUndo()),
            (actions.redo, controller.history.canRedo()),
            (
                actions.finish,
                controller.is_in_play and bool(rules.finishing_moves(controller.state)),
            ),
            (actions.hint, controller.is_in_play and not is_showing),
            (actions.show_me, controller.is_in_play and not (is_showing or session.drills.current)),
            (actions.tutorial, rules.name in GUIDES),
            (actions.pause, is_showing),
            (actions.step_back, is_showing),
            (actions.step, is_showing),
            (actions.stop, is_showing),
            (actions.go_back, session.coach.way_back is not None),
            (actions.review, not (is_review or is_exercise)),
            (actions.restart, not is_review),
            (actions.copy_result, not (is_review or is_exercise)),
            (actions.previous_mistake, has_mistakes_to_see),
            (actions.next_mistake, has_mistakes_to_see),
            (actions.retry, is_review and controller.status is Status.PLAYING),
            (actions.close_review, is_review),
            (actions.decline_solution, is_offering),
            (actions.leave_guide, is_practice and session.tutorial.is_on_table),
            (actions.leave_practice, is_practice and not session.tutorial.is_on_table),
        ):
            action.setEnabled(enabled)
        self._share_escape()

    def _follow_game(self, change: Change) -> None:
        if change.record_before.rules != self._session.controller.rules:
            self._show_choices()

    def _show_choices(self) -> None:
        session, actions, rules = self._session, self._actions, self._session.controller.rules
        actions.live_verdict.setChecked(session.preferences.live_verdict)
        for action in actions.deals.actions():
            action.setChecked(action.data() == session.preferences.deals(rules))
            action.setVisible(action.data() not in GRADES or analysis_of(rules).grader is not None)
        for action in actions.rivals.actions():
            action.setChecked(action.data() == session.preferences.rival)

    def _share_escape(self) -> None:
        """Escape first lets go of a card, or closes a solution or the offer of one."""
        session = self._session
        is_taken = session.line_player.solution or session.coach.is_offering_solution
        key = "" if is_taken or session.picker.selection.hasSelection() else "Esc"
        for action in (self._actions.leave_guide, self._actions.leave_practice):
            action.setShortcut(key)

    def _leave_guide(self) -> None:
        self._session.controller.leave()
        self._session.status.say(_("The guided game stays in the Help menu."))

    def _new_deal(self) -> None:
        self._session.dealer.new_deal(self._session.controller.rules)

    def _begin_guide(self) -> None:
        self._session.tutorial.begin(self._session.controller.rules)

    def _choose_deals(self, action: QAction) -> None:
        rules = self._session.controller.rules
        self._session.preferences.choose_deals(rules, action.data())
        if action.data() == "any":
            text = _("New deals of {game} will be random.")
        else:
            text = _("New deals of {game} will be winnable.")
        self._session.status.say(text.format(game=rules.title))

    def _choose_rival(self, action: QAction) -> None:
        self._session.preferences.rival = action.data()

    def _deal_winnable(self) -> None:
        self._session.preferences.choose_deals(self._session.controller.rules, "winnable")
        self._new_deal()

    def _choose_puzzle(self) -> None:
        from goodthirteen_gui.ui.dialogs.puzzles import PuzzleDialog

        session = self._session
        try:
            dialog = PuzzleDialog(
                self._window,
                session.controller.rules,
                session.puzzles.solved(),
                len(session.drills.due()),
            )
        except MissingDataError as error:
            session.puzzles.failed.emit(str(error))
            return
        dialog.chosen.connect(session.puzzles.begin)
        dialog.drills_chosen.connect(session.drills.begin_next)
        dialog.open()

    def _ask_deal_number(self) -> None:
        from goodthirteen_gui.ui.dialogs.deal_number import DealNumberDialog

        dialog = DealNumberDialog(self._window, self._session.controller.record.deal)
        dialog.chosen.connect(self._open_deal)
        dialog.open()

    def _open_deal(self, number: int) -> None:
        self._session.open_record(Record.of_deal(self._session.controller.rules, number))

    def _choose_game(self) -> None:
        from goodthirteen_gui.ui.dialogs.chooser import GameChooser

        games = [self._session.preferences.rules_for(game) for game in GAMES]
        dialog = GameChooser(self._window, games, self._session.controller.rules)
        dialog.chosen.connect(self._session.switch_to)
        dialog.open()

    def _choose_day(self) -> None:
        from goodthirteen_gui.ui.dialogs.calendar import DailyDialog

        session = self._session
        dialog = DailyDialog(
            self._window, session.controller.rules, session.archive.store, date.today()
        )
        dialog.chosen.connect(session.open_daily)
        dialog.open()

    def _show_history(self, *, statistics: bool) -> None:
        from goodthirteen_gui.ui.progress.dialog import HistoryDialog

        store, rules = self._session.archive.store, self._session.controller.rules
        dialog = HistoryDialog(self._window, store, rules, statistics=statistics)
        self._session.judge.judged.connect(dialog.statistics.take_judgement)
        dialog.review_requested.connect(self._session.review_entry)
        dialog.replay_requested.connect(self._session.play_again)
        dialog.resume_requested.connect(self._session.journal.resume)
        dialog.open()

    def _show_preferences(self) -> None:
        from goodthirteen_gui.ui.dialogs.preferences import show_preferences

        show_preferences(self._window, self._session.preferences)

    def _show_help(self) -> None:
        from goodthirteen_gui.ui.help.dialog import HelpDialog

        for earlier in self._window.findChildren(HelpDialog):
            earlier.close()
        dialog = HelpDialog(self._window, self._session.controller.rules, self._actions)
        self._actions.retranslated.connect(dialog.close)  # Its pages are then stale.
        dialog.show()

    def _show_about(self) -> None:
        from goodthirteen_gui.ui.help.dialog import show_about

        show_about(self._window)
