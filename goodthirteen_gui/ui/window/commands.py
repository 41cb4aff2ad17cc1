"""Joins each action to what it does, and keeps its state in step with the game."""

from datetime import date
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from goodthirteen_gui.analysis.findings import MissingDataError
from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.engine.games import editions
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.activities.drill import begin_next_drill
from goodthirteen_gui.models.activities.puzzle import begin_puzzle
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.models.preferences import GRADES
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.table.change import Change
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
        for command in Command:
            getattr(actions, command).triggered.connect(partial(session.run, command))
        for action, slot in (
            (actions.deal_by_number, self._ask_deal_number),
            (actions.choose_game, self._choose_game),
            (actions.daily, self._choose_day),
            (actions.enter_deck, import_export.ask_for_deck),
            (actions.open, import_export.ask_to_open),
            (actions.save, import_export.ask_to_save),
            (actions.paste, import_export.paste),
            (actions.history, partial(self._show_history, statistics=False)),
            (actions.statistics, partial(self._show_history, statistics=True)),
            (actions.quit, window.close),
            (actions.copy_solution, import_export.copy_solution),
            (actions.preferences, self._show_preferences),
            (actions.how_to_play, self._show_help),
            (actions.about, self._show_about),
        ):
            action.triggered.connect(slot)
        actions.deals.triggered.connect(self._choose_deals)
        actions.rivals.triggered.connect(self._choose_rival)
        actions.live_verdict.setCheckable(True)
        actions.live_verdict.toggled.connect(partial(setattr, session.preferences, "live_verdict"))
        actions.sound.toggled.connect(partial(setattr, session.preferences, "sound"))
        session.puzzles_wanted.connect(self._choose_puzzle)
        session.picker.aimed.connect(self._share_escape)  # As each change of the selection does.
        session.changed.connect(self._follow_session)
        session.preferences.changed.connect(self._show_choices)

    def _follow_session(self, change: Change | None) -> None:
        usable = self._session.commands
        for command in Command:
            getattr(self._actions, command).setEnabled(usable.get(command) is not None)
        self._share_escape()
        if change and change.is_new_deal:
            self._show_choices()

    def _show_choices(self) -> None:
        session, actions, rules = self._session, self._actions, self._session.controller.rules
        actions.warn_of_hidden_cards(rules.hides_cards)
        actions.live_verdict.setChecked(session.preferences.live_verdict)
        actions.live_verdict.setVisible(rules.play_decides or rules.is_stock_open)
        actions.sound.setChecked(session.preferences.sound)
        for action in actions.deals.actions():
            action.setChecked(action.data() == session.preferences.deals(rules))
            is_withheld = action.data() == "any" and rules.is_stock_open
            has_grades = analysis_of(rules).has_grades
            action.setVisible(has_grades if action.data() in GRADES else not is_withheld)
        for action in actions.rivals.actions():
            action.setChecked(action.data() == session.preferences.rival)

    def _share_escape(self) -> None:
        """Escape first lets go of a card, or closes a solution or the offer of one."""
        session = self._session
        is_taken = session.line_player.solution or session.coach.is_offering_solution
        key = "" if is_taken or session.picker.selection.hasSelection() else "Esc"
        for action in (self._actions.leave_guide, self._actions.leave_practice):
            action.setShortcut(key)

    def _choose_deals(self, action: QAction) -> None:
        rules = self._session.controller.rules
        self._session.preferences.choose_deals(rules, action.data())
        if action.data() == "any":
            text = _("New deals of {game} will be random.")
        else:
            text = _("New deals of {game} will be winnable.")
        self._session.messenger.say(text.format(game=rules.edition_title))

    def _choose_rival(self, action: QAction) -> None:
        self._session.preferences.rival = action.data()

    def _choose_puzzle(self) -> None:
        from goodthirteen_gui.ui.dialogs.puzzles import PuzzleDialog

        session = self._session
        try:
            dialog = PuzzleDialog(
                self._window,
                session.controller.rules,
                session.archive.solved_puzzles(),
                len(session.archive.due_drills()),
            )
        except MissingDataError as error:
            session.failed.emit(str(error))
            return
        dialog.chosen.connect(partial(begin_puzzle, session))
        dialog.drills_chosen.connect(partial(begin_next_drill, session))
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

        games = list(map(self._session.preferences.rules_of, editions().values()))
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
        dialog.resume_requested.connect(self._session.resume)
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
