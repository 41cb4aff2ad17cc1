"""All that a player can do in one window, without the window."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from goodthirteen_gui.analysis.daily import likely_day
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.cards import Deck
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.games import OPEN_RULES, editions
from goodthirteen_gui.engine.medals import Merit
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.notes import Help, Notes
from goodthirteen_gui.engine.ownership import NOT_OWN, Seen, help_in_file, is_own
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, Status
from goodthirteen_gui.engine.streak import daily_streak
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.activities.guide import GuideActivity
from goodthirteen_gui.models.activities.play import PlayActivity
from goodthirteen_gui.models.activities.puzzle import begin_puzzle, take_up_puzzle
from goodthirteen_gui.models.activities.review import ReviewActivity
from goodthirteen_gui.models.base import Models
from goodthirteen_gui.models.coaching.guides import GUIDES
from goodthirteen_gui.models.messages import Command, Commands
from goodthirteen_gui.models.table.activity import Activity
from goodthirteen_gui.models.table.change import Cause
from goodthirteen_gui.storage.entry import Entry
from goodthirteen_gui.storage.errors import StorageError
from goodthirteen_gui.storage.seen import Sighting

if TYPE_CHECKING:
    from goodthirteen_gui.analysis.puzzle_book import Puzzle


class Session(Models):
    """The models, the commands, and the ways to begin an activity. `start` deals the first."""

    challenge_written = Signal(str)  # For the clipboard.
    puzzles_wanted = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game: PlayActivity | None = None  # On the table, or behind all else.
        self.dealer.dealt.connect(self.play)

    def start(
        self,
        rules: Rules | None = None,
        asked: "Record | Puzzle | None" = None,
        daily: bool = False,
    ) -> None:
        """Open what the player came for, or else the game in progress, or else a new one."""
        is_plain_launch = not (rules or asked or daily)
        rules, needs_game = rules or self.preferences.last_rules, True
        if isinstance(asked, Record):
            asked = replace(asked, rules=rules)
            # Closing the review of a finished one leads to the player's own game.
            rules, needs_game = self.preferences.last_rules, _is_finished(asked)
        if needs_game and not self._take_up(rules):
            is_newcomer = is_plain_launch and not self.preferences.tutorial_seen
            self.dealer.first_deal(rules, is_newcomer=is_newcomer)
            if is_newcomer:
                self.run(Command.TUTORIAL)
        if isinstance(asked, Record):
            self.open_record(asked)
        elif asked:
            begin_puzzle(self, asked)
        elif is_plain_launch:
            take_up_puzzle(self)
        if daily:
            self.open_daily(rules.edition, date.today())

    @property
    def commands(self) -> Commands:
        """What each command does just now. The activity has the last word."""
        controller, coach, player = self.controller, self.coach, self.line_player
        rules, history = controller.rules, controller.history
        can_finish = controller.is_in_play and rules.finishing_moves(controller.state)
        commands: Commands = {
            Command.NEW_DEAL: partial(self.dealer.new_deal, rules),
            Command.DEAL_WINNABLE: self._deal_winnable,
            Command.TRY_OPEN_STOCK: partial(self.switch_to, OPEN_RULES),
            Command.UNDO: controller.undo if history.canUndo() else None,
            Command.REDO: history.redo if history.canRedo() else None,
            Command.FINISH: player.finish if can_finish else None,
            Command.GO_BACK: None if coach.way_back is None else coach.go_back,
            Command.REVIEW: self._review_table,
            Command.SEE_MISTAKE: self._review_table,
            Command.CHALLENGE: self._write_challenge,
            Command.TUTORIAL: self._begin_guide if rules.edition in GUIDES else None,
            Command.PUZZLES: self.puzzles_wanted.emit,
        }
        if coach.is_offering_solution:
            commands[Command.ACCEPT_SOLUTION] = coach.ask_solution
            commands[Command.DECLINE_SOLUTION] = coach.withdraw_offer
        if player.solution:
            commands[Command.PAUSE], commands[Command.STOP] = player.toggle_pause, player.stop
            commands[Command.STEP], commands[Command.STEP_BACK] = player.step, player.step_back
        return commands | controller.activity.commands

    def run(self, command: Command) -> None:
        """Carry out a command, unless it cannot be used just now."""
        if action := self.commands.get(command):
            action()

    def play(self, record: Record, notes: Notes | None = None) -> None:
        """Begin a game that counts. One with an illegal move raises and changes nothing."""
        notes = notes or Notes()
        entry = Entry(record, record.state(), notes, is_study=not is_own(notes.help))
        self._sit_down_to(entry, Cause.OPENED)
        self.preferences.note_resumed(record.rules, None)

    def switch_to(self, rules: Rules) -> None:
        """Take up a game in progress under these rules, or else deal a new one."""
        self.controller.return_to_play()
        is_on_table = rules == self.controller.rules and self.controller.is_in_play
        if not (is_on_table or self._take_up(rules)):
            self.dealer.new_deal(rules)

    def open_daily(self, edition: str, day: date) -> None:
        """Open a day's deal. It has the default options, so that everyone plays the same."""
        if not self._take_up(editions()[edition], day):
            self.dealer.daily_deal(editions()[edition], day)

    def open_record(self, record: Record, friend: tuple[Move, ...] = ()) -> None:
        """Open a deal, a deck or a saved game. A finished game is only reviewed.

        A daily deal, or one with a friend's moves, goes on where it stands if it is in progress.
        """
        help = help_in_file(record, self.archive.earlier_games(record))
        if help & NOT_OWN and record.rules.is_won(record.states()[-1]):
            self.archive.keep(Sighting(record.rules, record.deck, Seen(help=help & NOT_OWN)))
        if _is_finished(record):
            self.review(Activity(record, Notes(help=help)))
            return
        day = _likely_day(record)
        is_resumable = (day or friend) and not record.moves
        if not (is_resumable and self._take_up(record.rules, deck=record.deck)):
            is_won = record.unplayed.then(friend).status() is Status.WON
            self.play(record, Notes(bool(day) or is_won, help, day, chosen=True, friend=friend))
        assert self.game
        if day:
            confirm = partial(self._confirm_daily, self.game)
            self.worker.ask(Job.CONFIRM_DAILY, record.rules, day, then=confirm)
        if friend:
            self._meet_friend(self.game, friend)

    def open_text(self, text: str) -> bool:
        """Open the deal that a shared result or a number names, if any. Raises InputError."""
        from goodthirteen_gui.engine.sharing import named_deal, shared_game, shared_moves

        record = shared_game(text)
        if not record and (deal := named_deal(text)):
            record = Record.of_deal(self.controller.rules, deal)
        if not record:
            return False
        try:
            friend = shared_moves(text, record)
        except InputError as damage:
            self.open_record(record)
            self.messenger.warn(str(damage))
        else:
            self.open_record(record, friend)
        return True

    def resume(self, listed: Entry) -> bool:
        """Reopen one particular game in progress, unless another window has it."""
        if entry := self.archive.claim(listed):
            self.preferences.note_resumed(entry.record.rules, entry.id)
            self._reopen(entry)
        return entry is not None

    def review_entry(self, entry: Entry) -> None:
        # One in progress is taken up first, so that the look at its cards is noted against it.
        if entry.status != Status.PLAYING:
            self.review(Activity(entry.record, entry.notes))
        elif self.resume(entry):
            self._review_table()

    def play_again(self, entry: Entry) -> None:
        self.play(entry.record.unplayed, replace(entry.notes, help=Help.REPLAY, race=None))

    def review(self, reviewed: Activity) -> None:
        self.controller.begin(ReviewActivity(self, reviewed))
        self.reviewer.take_review()

    def _review_table(self) -> None:
        self.controller.note_help(Help.REVIEW)
        self.review(self.controller.activity)

    def _meet_friend(self, game: PlayActivity, friend: tuple[Move, ...]) -> None:
        """Make a friend the rival, and offer to compare with any game that was played already."""
        game.notes = replace(game.notes, friend=friend)
        if earlier := self.archive.first_result(game.record):
            played = Activity(earlier.record, replace(earlier.notes, friend=friend))
            game.compare = partial(self.review, played)
        self.keep()
        self.rivalry.reconsider()
        if game.record.cursor:
            self.messenger.say(_("Your friend is now your rival in this game."))

    def _confirm_daily(self, game: PlayActivity, deal: int | None) -> None:
        if deal not in (None, game.record.deal):
            game.notes = replace(game.notes, daily=None, known_winnable=False)
            self.keep()
            self.refresh()

    def _take_up(self, rules: Rules, daily: date | None = None, deck: Deck = ()) -> bool:
        """Reopen a game in progress under these rules, if there is one."""
        if entry := self.archive.take_up(rules, daily, self.preferences.resumed_game(rules), deck):
            self._reopen(entry)
        return entry is not None

    def _reopen(self, entry: Entry) -> None:
        if self.game and entry.is_same_game(self.game.entry):
            self.controller.return_to_play()
        else:
            self._sit_down_to(entry, Cause.RESUMED)

    def _sit_down_to(self, entry: Entry, cause: Cause) -> None:
        given_up = self.game.make_way_for(entry, cause) if self.game else None
        self.game = PlayActivity(self, entry, given_up, self.play, self._reopen)
        self.controller.begin(self.game, cause)

    def _begin_guide(self) -> None:
        self.controller.begin(GuideActivity(self, self.controller.rules))

    def _deal_winnable(self) -> None:
        self.preferences.choose_deals(self.controller.rules, "winnable")
        self.dealer.new_deal(self.controller.rules)

    def _write_challenge(self) -> None:
        from goodthirteen_gui.models.challenge import text_to_share

        day, review = self.controller.notes.daily, self.coach.review
        merit = review.merit if review and review.is_settled else Merit()
        try:
            streak = daily_streak(self.archive.store.daily_results(), day) if day else 0
            self.challenge_written.emit(text_to_share(self.controller, merit, streak))
        except (InputError, StorageError) as error:
            self.messenger.warn(str(error))


def _likely_day(record: Record) -> date | None:
    """The day whose deal this seems to be. Daily deals have their game's default options."""
    rules, deal = record.rules, record.deal
    return likely_day(rules, deal, date.today()) if deal and rules in rules.editions() else None


def _is_finished(record: Record) -> bool:
    return bool(record.moves) and record.status() is not Status.PLAYING
