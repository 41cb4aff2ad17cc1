"""All the models of one window, built and joined in one place."""

from datetime import date

from PySide6.QtCore import QObject

from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.moves import describe
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.models.coaching.coach import Coach
from goodthirteen_gui.models.coaching.reviewer import Reviewer
from goodthirteen_gui.models.coaching.tutorial import Tutorial
from goodthirteen_gui.models.keeping.journal import Journal
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.table.board import BoardModel
from goodthirteen_gui.models.table.clock import GameClock
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.table.dealer import Dealer
from goodthirteen_gui.models.table.king_sweeper import KingSweeper
from goodthirteen_gui.models.table.line_player import LinePlayer
from goodthirteen_gui.models.table.picker import Picker
from goodthirteen_gui.models.worker_client import WorkerClient


class Session(QObject):
    def __init__(self, record: Record, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.preferences = Preferences(self)
        self.worker = WorkerClient(self)
        self.controller = GameController(record, self)
        self.board = BoardModel(self.controller)
        self.picker = Picker(self.controller, self.board)
        self.clock = GameClock(self.controller)
        self.journal = Journal(self.controller, self.clock, self.worker)
        self.line_player = LinePlayer(self.controller)
        self.coach = Coach(self.controller, self.board, self.worker, self.preferences)
        self.dealer = Dealer(self.controller, self.worker, self.preferences)
        self.reviewer = Reviewer(self.controller, self.board, self.coach)
        self.sweeper = KingSweeper(self.controller, self.picker, self.line_player, self.preferences)
        self.tutorial = Tutorial(self.controller, self.journal, self.preferences)
        self.controller.changed.connect(self._mark_lesson)
        self.coach.solved.connect(self.line_player.demonstrate)
        self.line_player.changed.connect(self._mark_shown_move)

    def switch_to(self, rules: Rules) -> None:
        """Take up the game in progress under these rules, or else deal a new one."""
        self.tutorial.leave()
        self.controller.stop_browsing()
        if rules == self.controller.rules and self.controller.is_in_play:
            return
        if not self.journal.resume(rules):
            self.dealer.new_deal(rules)

    def open_daily(self, game: str, day: date) -> None:
        """Daily deals use each game's default options, so that everyone plays the same."""
        self.tutorial.leave()
        rules = GAMES[game]()
        if rules != self.controller.rules:
            self.journal.resume(rules)
        self.dealer.daily_deal(rules, day)

    def ask_hint(self) -> None:
        """During a lesson the hint is the lesson's move, so that the two never disagree."""
        if move := self.tutorial.move:
            self.coach.advised.emit(f"{describe(move)}.")
        else:
            self.coach.ask_hint()

    def _mark_shown_move(self) -> None:
        self.board.show_hint(self.line_player.shown_move or self.tutorial.move)

    def _mark_lesson(self) -> None:
        if self.tutorial.lesson:
            self._mark_shown_move()

    def close(self) -> None:
        self.line_player.stop()
        if self.controller.is_practice:
            self.preferences.remember(self.journal.rules)
        self.journal.close()
        self.worker.close()
        self.controller.close()
