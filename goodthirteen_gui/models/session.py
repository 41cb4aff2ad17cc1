"""All the models of one window, built and joined in one place."""

from dataclasses import replace
from datetime import date

from PySide6.QtCore import QObject

from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.moves import describe
from goodthirteen_gui.engine.notes import Help, Notes
from goodthirteen_gui.engine.ownership import help_in_file
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, Status
from goodthirteen_gui.engine.streak import daily_streak
from goodthirteen_gui.models.chores import Chores
from goodthirteen_gui.models.coaching.coach import Coach
from goodthirteen_gui.models.coaching.reviewer import Reviewer
from goodthirteen_gui.models.coaching.tutorial import Tutorial
from goodthirteen_gui.models.keeping.archive import Archive
from goodthirteen_gui.models.keeping.journal import Journal
from goodthirteen_gui.models.keeping.judge import Judge
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.status import StatusModel
from goodthirteen_gui.models.table.board import BoardModel, Marking
from goodthirteen_gui.models.table.change import Change, Mode
from goodthirteen_gui.models.table.clock import GameClock
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.table.dealer import Dealer
from goodthirteen_gui.models.table.king_sweeper import KingSweeper
from goodthirteen_gui.models.table.line_player import LinePlayer
from goodthirteen_gui.models.table.picker import Picker
from goodthirteen_gui.models.training.drills import Drills
from goodthirteen_gui.models.training.puzzles import Puzzles
from goodthirteen_gui.models.training.rivalry import Rivalry
from goodthirteen_gui.models.wording import text_to_share
from goodthirteen_gui.models.worker_client import WorkerClient
from goodthirteen_gui.storage.entry import Entry


class Session(QObject):
    """The models, and the commands that need several of them."""

    def __init__(self, record: Record, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.chores = Chores(self)
        self.worker = WorkerClient(self.chores, self)
        self.archive = Archive(self.worker, self.chores, self)
        self.controller = controller = GameController(record, self.archive.earlier_games, self)
        controller.changed.connect(self.chores.make_way)
        # Each hears of a change in the order built, and so after all that it reads.
        self.coach = Coach(controller, self.worker, self.preferences)
        self.line_player = LinePlayer(controller)
        self.reviewer = Reviewer(controller, self.coach)
        self.tutorial = Tutorial(controller, self.preferences)
        self.puzzles = Puzzles(controller, self.line_player, self.archive, self.worker)
        self.drills = Drills(controller, self.archive, self.worker)
        self.board = BoardModel(record, controller.state, self)
        controller.changed.connect(self._follow_game)
        self.picker = Picker(controller, self.board)
        self.clock = GameClock(controller)
        self.journal = Journal(controller, self.clock, self.archive, self.preferences)
        self.judge = Judge(self.archive, self.worker, self.chores)
        self.rivalry = Rivalry(
            controller, self.journal, self.archive, self.worker, self.preferences
        )
        self.dealer = Dealer(controller, self.worker, self.chores, self.preferences)
        self.sweeper = KingSweeper(controller, self.picker, self.line_player, self.preferences)
        self.status = StatusModel(
            controller,
            self.coach,
            self.line_player,
            self.reviewer,
            self.tutorial,
            self.rivalry,
            self.puzzles,
            self.drills,
            self.journal,
            self.clock,
            self.preferences,
        )
        self.coach.solved.connect(self.line_player.demonstrate)
        self.line_player.closed.connect(self.coach.stop_solving)
        for signal in (self.picker.explained, self.picker.refused):
            signal.connect(self.coach.withdraw_offer)
        for signal in (
            self.picker.explained,
            self.coach.advised,
            self.puzzles.advised,
            self.dealer.searching,
        ):
            signal.connect(self.status.say)
        for signal in (self.picker.refused, self.worker.gave_up, self.dealer.failed):
            signal.connect(self.status.warn)
        for model in (self.coach, self.line_player, self.reviewer, self.puzzles, self.drills):
            model.changed.connect(self._show_position)

    def switch_to(self, rules: Rules) -> None:
        """Take up a game in progress under these rules, or else deal a new one."""
        self.controller.return_to_play()
        is_on_table = rules == self.controller.rules and self.controller.is_in_play
        if not (is_on_table or self.journal.take_up(rules)):
            self.dealer.new_deal(rules)

    def open_daily(self, game: str, day: date) -> None:
        """Daily deals use each game's default options, so that everyone plays the same."""
        if not self.journal.take_up(GAMES[game](), day):
            self.dealer.daily_deal(GAMES[game](), day)

    def open_record(self, record: Record) -> None:
        """A deal, a deck or a saved game that the player named. A finished one is only reviewed."""
        help = help_in_file(record, self.archive.earlier_games(record))
        if record.rules.is_won(record.states()[-1]):
            self.journal.remember_solution(record, help)
        if is_for_review(record):
            self.reviewer.begin(record, Notes(help=help))
        else:
            self.controller.open(record, Notes(help=help, chosen=True))

    def review_entry(self, entry: Entry) -> None:
        # One in progress is taken up first, so that the look at its cards is noted against it.
        if entry.status != Status.PLAYING:
            self.reviewer.begin(entry.record, entry.notes)
        elif self.journal.resume(entry):
            self.review()

    def play_again(self, entry: Entry) -> None:
        self.controller.open(
            entry.record.unplayed, replace(entry.notes, help=Help.REPLAY, race=None)
        )

    def review(self) -> None:
        self.reviewer.begin(self.controller.record, self.controller.notes)

    def ask_hint(self) -> None:
        """During a lesson the hint is the lesson's move, so that the two never disagree."""
        if move := self.tutorial.move:
            self.status.say(f"{describe(move)}.")
        elif self.puzzles.current:
            self.puzzles.nudge()
        else:
            self.coach.ask_hint()

    def show_me(self) -> None:
        if self.puzzles.current:
            self.puzzles.show_answer()
        else:
            self.coach.offer_solution()

    def text_to_share(self) -> str:
        """Raises InputError and StorageError."""
        controller, day = self.controller, self.controller.notes.daily
        won = self.archive.store.daily_results(controller.rules) if day else {}
        return text_to_share(controller, self.rivalry, daily_streak(won, day) if day else 0)

    def close(self) -> None:
        self.line_player.stop()
        self.dealer.close()
        for model in (self.chores, self.journal, self.archive, self.worker, self.controller):
            model.close()

    @property
    def marking(self) -> Marking:
        if self.controller.mode is Mode.REVIEW:
            return self.reviewer.marking
        if self.drills.current and not self.coach.hinted_move:
            return self.drills.marking
        shown = self.line_player.shown_move or self.tutorial.move or self.puzzles.nudged
        return Marking(shown or self.coach.hinted_move)

    def _follow_game(self, change: Change) -> None:
        record, state = self.controller.record, self.controller.state
        if change.move and self.controller.mode is Mode.PLAY:
            self.preferences.note_known(record.rules)
        if change.is_new_deal:
            self.board.deal(record, state, self.marking)
        else:
            self._show_position()

    def _show_position(self) -> None:
        self.board.show(self.controller.state, self.marking)


def is_for_review(record: Record) -> bool:
    return bool(record.moves) and record.status() is not Status.PLAYING
