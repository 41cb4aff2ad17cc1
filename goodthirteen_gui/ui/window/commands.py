"""Joins each action to what it does, and keeps its state in step with the game."""

from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.storage.entry import Entry
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.window.import_export import ImportExport

_SWITCHES = ("side_panel", "live_verdict")


class Commands(QObject):
    def __init__(
        self, window: QWidget, session: Session, actions: Actions, import_export: ImportExport
    ) -> None:
        super().__init__(actions)
        self._window = window
        self._session = session
        self._actions = actions
        self._import_export = import_export
        for action, slot in (
            (actions.new_deal, self._new_deal),
            (actions.restart, session.controller.restart),
            (actions.deal_by_number, self._ask_deal_number),
            (actions.choose_game, self._choose_game),
            (actions.winnable_only, self._toggle_winnable_only),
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
            (actions.show_me, session.coach.ask_solution),
            (actions.pause, session.line_player.toggle_pause),
            (actions.resume, session.line_player.toggle_pause),
            (actions.step, session.line_player.step),
            (actions.stop, session.line_player.stop),
            (actions.go_back, session.coach.go_back),
            (actions.review, self._review),
            (actions.retry, session.reviewer.retry),
            (actions.close_review, session.controller.stop_browsing),
            (actions.preferences, self._show_preferences),
            (actions.tutorial, session.tutorial.begin),
            (actions.how_to_play, self._show_help),
            (actions.about, self._show_about),
        ):
            action.triggered.connect(slot)
        actions.grades.triggered.connect(self._choose_grade)
        for name in _SWITCHES:
            switch: QAction = getattr(actions, name)
            switch.setCheckable(True)
            switch.setChecked(getattr(session.preferences, name))
            switch.toggled.connect(partial(setattr, session.preferences, name))
        for signal in (session.coach.changed, session.line_player.changed):
            signal.connect(self._update_actions)
        self._update_actions()

    def _update_actions(self) -> None:
        session, actions = self._session, self._actions
        controller, rules = session.controller, session.controller.rules
        is_showing = session.line_player.shown_move is not None
        for action, enabled in (
            (actions.undo, controller.history.canUndo()),
            (actions.redo, controller.history.canRedo()),
            (
                actions.finish,
                controller.is_in_play and bool(rules.finishing_moves(controller.state)),
            ),
            (actions.hint, controller.is_in_play and not is_showing),
            (actions.show_me, controller.is_in_play and not is_showing),
            (actions.pause, is_showing and not session.line_player.is_paused),
            (actions.resume, is_showing and session.line_player.is_paused),
            (actions.step, is_showing),
            (actions.stop, is_showing),
            (actions.go_back, session.coach.way_back is not None),
            (actions.review, not controller.is_browsing),
            (actions.restart, not controller.is_browsing),
            (actions.copy_result, not controller.is_browsing),
            (actions.retry, controller.is_browsing and controller.status is Status.PLAYING),
            (actions.close_review, controller.is_browsing),
        ):
            action.setEnabled(enabled)
        for name in _SWITCHES:
            getattr(actions, name).setChecked(getattr(session.preferences, name))
        analysis = analysis_of(rules)
        actions.name_hint(looks=not analysis.adviser)
        actions.winnable_only.setChecked(session.preferences.winnable_only(rules))
        actions.grades.setEnabled(analysis.grader is not None)
        for action in actions.grades.actions():
            action.setChecked(action.data() == session.preferences.grade(rules))

    def _new_deal(self) -> None:
        self._session.dealer.new_deal(self._session.controller.rules)

    def _toggle_winnable_only(self) -> None:
        preferences, rules = self._session.preferences, self._session.controller.rules
        preferences.choose_deals(rules, winnable_only=not preferences.winnable_only(rules))

    def _choose_grade(self, action: QAction) -> None:
        rules = self._session.controller.rules
        self._session.preferences.choose_deals(rules, winnable_only=True, grade=action.data())

    def _deal_winnable(self) -> None:
        self._session.preferences.choose_deals(self._session.controller.rules, winnable_only=True)
        self._new_deal()

    def _review(self) -> None:
        controller = self._session.controller
        self._session.reviewer.begin(controller.record, controller.notes)

    def _ask_deal_number(self) -> None:
        from goodthirteen_gui.ui.dialogs.deal_number import DealNumberDialog

        dialog = DealNumberDialog(self._window, self._session.controller.record.deal)
        dialog.chosen.connect(self._open_deal)
        dialog.open()

    def _open_deal(self, number: int) -> None:
        self._import_export.open_record(Record.of_deal(self._session.controller.rules, number))

    def _choose_game(self) -> None:
        from goodthirteen_gui.ui.dialogs.chooser import GameChooser

        games = [self._session.preferences.rules_for(game) for game in GAMES]
        dialog = GameChooser(self._window, games, self._session.controller.rules)
        dialog.chosen.connect(self._session.switch_to)
        dialog.open()

    def _choose_day(self) -> None:
        from goodthirteen_gui.ui.dialogs.calendar import DailyDialog

        session = self._session
        results = session.journal.store.daily_results
        dialog = DailyDialog(self._window, session.controller.rules, results, date.today())
        dialog.chosen.connect(session.open_daily)
        dialog.open()

    def _show_history(self, *, statistics: bool) -> None:
        from goodthirteen_gui.ui.progress.dialog import HistoryDialog

        store, rules = self._session.journal.store, self._session.controller.rules
        dialog = HistoryDialog(self._window, store, rules, statistics=statistics)
        dialog.review_requested.connect(self._review_entry)
        dialog.replay_requested.connect(self._replay_entry)
        dialog.open()

    def _review_entry(self, entry: Entry) -> None:
        if entry.status == Status.PLAYING:
            # Taken up first, so that the look at its hidden cards is noted against it.
            self._session.switch_to(entry.record.rules)
        self._session.reviewer.begin(entry.record, entry.notes)

    def _replay_entry(self, entry: Entry) -> None:
        unplayed = replace(entry.record, moves=(), cursor=0)
        self._session.controller.open(unplayed, replace(entry.notes, help=Help.REPLAY))

    def _show_preferences(self) -> None:
        from goodthirteen_gui.ui.dialogs.preferences import show_preferences

        show_preferences(self._window, self._session.preferences)

    def _show_help(self) -> None:
        from goodthirteen_gui.ui.help.dialog import HelpDialog

        for earlier in self._window.findChildren(HelpDialog):
            earlier.close()
        HelpDialog(self._window, self._session.controller.rules, self._actions).show()

    def _show_about(self) -> None:
        from goodthirteen_gui.ui.help.dialog import show_about

        show_about(self._window)
