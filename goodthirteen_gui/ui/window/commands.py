"""Joins each action to what it does, and keeps its state in step with the game."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.engine.games import editions
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.models.preferences import GRADES
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.table.change import Change
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.window.import_export import ImportExport

_FROM_ANY_PAGE = Command.PUZZLES, Command.TUTORIAL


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
            (actions.enter_deck, import_export.ask_for_deck),
            (actions.open, import_export.ask_to_open),
            (actions.save, import_export.ask_to_save),
            (actions.paste, actions.play.trigger),
            (actions.paste, import_export.paste),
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
        actions.play.toggled.connect(self._enable)
        session.picker.aimed.connect(self._share_escape)  # As each change of the selection does.
        session.changed.connect(self._follow_session)
        session.preferences.changed.connect(self._show_choices)

    def _follow_session(self, change: Change | None) -> None:
        self._enable()
        if change and change.is_new_deal:
            self._show_choices()

    def _enable(self) -> None:
        """Nothing reaches a game that is behind a page, and Escape brings it back."""
        actions, usable = self._actions, self._session.commands
        shows_game = actions.play.isChecked()
        for command in Command:
            is_in_reach = shows_game or command in _FROM_ANY_PAGE
            getattr(actions, command).setEnabled(is_in_reach and usable.get(command) is not None)
        for action in (actions.live_verdict, actions.read_table, actions.save):
            action.setEnabled(shows_game)
        actions.play.setShortcut("" if shows_game else "Esc")
        self._share_escape()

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
        dialog.chosen.connect(self._actions.play.trigger)  # It may be the game that waits.
        dialog.chosen.connect(self._session.switch_to)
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
