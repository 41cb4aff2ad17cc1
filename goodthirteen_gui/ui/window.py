"""The main window: it builds the models and views and wires the commands to them."""

import random
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction, QCloseEvent
from PySide6.QtWidgets import QMainWindow

from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.record import Record, random_game
from goodthirteen_gui.engine.rules import Rules, Status
from goodthirteen_gui.models.board import BoardModel
from goodthirteen_gui.models.clock import GameClock, format_time
from goodthirteen_gui.models.controller import GameController
from goodthirteen_gui.models.line_player import LinePlayer
from goodthirteen_gui.models.picker import Picker
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.narrator import Narrator
from goodthirteen_gui.ui.table.view import TableView
from goodthirteen_gui.ui.toolbar import Toolbar, deal_name

_FINISH_INTERVAL_MS = 220


class MainWindow(QMainWindow):
    def __init__(self, record: Record) -> None:
        super().__init__()
        self.chance = random.Random()
        self.preferences = Preferences(self)
        self.controller = GameController(record, self)
        self.board = BoardModel(self.controller)
        self.picker = Picker(self.controller, self.board)
        self.clock = GameClock(self.controller)
        self.line_player = LinePlayer(self.controller)

        self.commands = Actions(self)
        self.commands.fill_menus(self.menuBar())
        self.toolbar = Toolbar(self.commands)
        self.addToolBar(self.toolbar)
        self.view = TableView(self.board, self.picker, self.preferences)
        self.setCentralWidget(self.view)
        Narrator(self.view, self.controller, self.picker, self.clock, self.commands)
        self._wire_commands()

        self.controller.changed.connect(self._follow_game)
        self.clock.ticked.connect(self._show_time)
        self.preferences.changed.connect(self._show_time)
        self._follow_game()
        self._show_time()
        self.setMinimumSize(640, 480)
        self.resize((self.screen().availableSize() * 0.85).boundedTo(self.minimumSize() * 1.8))
        self.view.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self.clock.set_window_active(self.isActiveWindow())
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.line_player.stop()
        self.controller.close()
        super().closeEvent(event)

    def _wire_commands(self) -> None:
        commands, history = self.commands, self.controller.history
        for action, slot in (
            (commands.new_deal, self._new_deal),
            (commands.restart, self.controller.restart),
            (commands.deal_by_number, self._ask_deal_number),
            (commands.choose_game, self._choose_game),
            (commands.quit, self.close),
            (commands.undo, history.undo),
            (commands.redo, history.redo),
            (commands.finish, self._finish),
            (commands.how_to_play, self._show_help),
            (commands.about, self._show_about),
        ):
            action.triggered.connect(slot)
        self._bind_preference(commands.partner_marks, "partner_marks")
        self._bind_preference(commands.show_clock, "show_clock")

    def _bind_preference(self, action: QAction, name: str) -> None:
        action.setCheckable(True)
        action.setChecked(getattr(self.preferences, name))
        action.toggled.connect(partial(setattr, self.preferences, name))

    def _follow_game(self) -> None:
        record, history = self.controller.record, self.controller.history
        self.commands.undo.setEnabled(history.canUndo())
        self.commands.redo.setEnabled(history.canRedo())
        title = f"{record.rules.full_title} – {deal_name(record)}"
        if title != self.windowTitle():
            self.setWindowTitle(title)
            self.toolbar.show_game(record)
            self.preferences.remember(record.rules)

    def _show_time(self) -> None:
        self.toolbar.clock_slot.setVisible(self.preferences.show_clock)
        self.toolbar.clock.setText(format_time(self.clock.elapsed_ms))

    def _new_deal(self) -> None:
        self.controller.open(random_game(self.controller.rules, self.chance))

    def _open_deal(self, number: int) -> None:
        self.controller.open(Record.of_deal(self.controller.rules, number))

    def _finish(self) -> None:
        line = self.controller.rules.finishing_moves(self.controller.state)
        self.line_player.start(line, _FINISH_INTERVAL_MS)

    def _ask_deal_number(self) -> None:
        from goodthirteen_gui.ui.dialogs.deal_number import DealNumberDialog

        dialog = DealNumberDialog(self, self.controller.record.deal)
        dialog.chosen.connect(self._open_deal)
        dialog.open()

    def _choose_game(self) -> None:
        from goodthirteen_gui.ui.dialogs.chooser import GameChooser

        games = [self.preferences.rules_for(game) for game in GAMES]
        dialog = GameChooser(self, games, self.controller.rules)
        dialog.chosen.connect(self._switch_to)
        dialog.open()

    def _switch_to(self, rules: Rules) -> None:
        if rules != self.controller.rules or self.controller.status is not Status.PLAYING:
            self.controller.open(random_game(rules, self.chance))

    def _show_help(self) -> None:
        from goodthirteen_gui.ui.dialogs.help import HelpDialog

        HelpDialog(self, self.controller.rules).show()

    def _show_about(self) -> None:
        from goodthirteen_gui.ui.dialogs.help import show_about

        show_about(self)
