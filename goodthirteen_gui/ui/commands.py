"""Joins each action to what it does, and keeps its state in step with the game."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, Status
from goodthirteen_gui.models.game import Game
from goodthirteen_gui.ui.actions import Actions


class Commands(QObject):
    def __init__(self, window: QWidget, game: Game, actions: Actions) -> None:
        super().__init__(window)
        self._window = window
        self._game = game
        self._actions = actions
        for action, slot in (
            (actions.new_deal, self._new_deal),
            (actions.restart, game.controller.restart),
            (actions.deal_by_number, self._ask_deal_number),
            (actions.choose_game, self._choose_game),
            (actions.winnable_only, self._toggle_winnable_only),
            (actions.deal_winnable, self._deal_winnable),
            (actions.quit, window.close),
            (actions.undo, game.controller.undo),
            (actions.redo, game.controller.history.redo),
            (actions.finish, game.line_player.finish),
            (actions.hint, game.coach.ask_hint),
            (actions.show_me, game.coach.ask_solution),
            (actions.pause, game.line_player.toggle_pause),
            (actions.resume, game.line_player.toggle_pause),
            (actions.step, game.line_player.step),
            (actions.stop, game.line_player.stop),
            (actions.go_back, game.coach.go_back),
            (actions.review, self._review),
            (actions.retry, game.reviewer.retry),
            (actions.close_review, game.controller.stop_browsing),
            (actions.how_to_play, self._show_help),
            (actions.about, self._show_about),
        ):
            action.triggered.connect(slot)
        actions.grades.triggered.connect(self._choose_grade)
        for name in ("partner_marks", "show_clock", "side_panel", "live_verdict"):
            switch: QAction = getattr(actions, name)
            switch.setCheckable(True)
            switch.setChecked(getattr(game.preferences, name))
            switch.toggled.connect(partial(setattr, game.preferences, name))
        for signal in (game.coach.changed, game.line_player.changed):
            signal.connect(self._update_actions)
        self._update_actions()

    def _update_actions(self) -> None:
        game, actions = self._game, self._actions
        controller, rules = game.controller, game.controller.rules
        is_showing = game.line_player.shown_move is not None
        for action, enabled in (
            (actions.undo, controller.history.canUndo()),
            (actions.redo, controller.history.canRedo()),
            (
                actions.finish,
                controller.is_in_play and bool(rules.finishing_moves(controller.state)),
            ),
            (actions.hint, controller.is_in_play and not is_showing),
            (actions.show_me, controller.is_in_play and not is_showing),
            (actions.pause, is_showing and not game.line_player.is_paused),
            (actions.resume, is_showing and game.line_player.is_paused),
            (actions.step, is_showing),
            (actions.stop, is_showing),
            (actions.go_back, game.coach.way_back is not None),
            (actions.review, not controller.is_browsing),
            (actions.retry, controller.is_browsing and controller.status is Status.PLAYING),
            (actions.close_review, controller.is_browsing),
        ):
            action.setEnabled(enabled)
        actions.winnable_only.setChecked(game.preferences.winnable_only(rules))
        actions.grades.setEnabled(rules.play_decides)
        for action in actions.grades.actions():
            action.setChecked(action.data() == game.preferences.grade(rules))

    def _new_deal(self) -> None:
        self._game.dealer.new_deal(self._game.controller.rules)

    def _toggle_winnable_only(self) -> None:
        preferences, rules = self._game.preferences, self._game.controller.rules
        preferences.choose_deals(rules, winnable_only=not preferences.winnable_only(rules))

    def _choose_grade(self, action: QAction) -> None:
        rules = self._game.controller.rules
        self._game.preferences.choose_deals(rules, winnable_only=True, grade=action.data())

    def _deal_winnable(self) -> None:
        self._game.preferences.choose_deals(self._game.controller.rules, winnable_only=True)
        self._new_deal()

    def _review(self) -> None:
        controller = self._game.controller
        if controller.is_in_play and not controller.rules.is_hopeless(controller.state):
            controller.note_help(Help.VERDICT)
        self._game.reviewer.begin(controller.record, controller.notes)

    def _ask_deal_number(self) -> None:
        from goodthirteen_gui.ui.dialogs.deal_number import DealNumberDialog

        dialog = DealNumberDialog(self._window, self._game.controller.record.deal)
        dialog.chosen.connect(self._open_deal)
        dialog.open()

    def _open_deal(self, number: int) -> None:
        self._game.controller.open(Record.of_deal(self._game.controller.rules, number))

    def _choose_game(self) -> None:
        from goodthirteen_gui.ui.dialogs.chooser import GameChooser

        games = [self._game.preferences.rules_for(game) for game in GAMES]
        dialog = GameChooser(self._window, games, self._game.controller.rules)
        dialog.chosen.connect(self._switch_to)
        dialog.open()

    def _switch_to(self, rules: Rules) -> None:
        if rules != self._game.controller.rules or not self._game.controller.is_in_play:
            self._game.dealer.new_deal(rules)

    def _show_help(self) -> None:
        from goodthirteen_gui.ui.dialogs.help import HelpDialog

        HelpDialog(self._window, self._game.controller.rules).show()

    def _show_about(self) -> None:
        from goodthirteen_gui.ui.dialogs.help import show_about

        show_about(self._window)
