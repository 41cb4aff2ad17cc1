"""Writes the game in progress to the history as it is played, and takes games up again."""

from dataclasses import replace
from datetime import date

from PySide6.QtCore import QObject

from goodthirteen_gui.engine.notes import Help, Notes
from goodthirteen_gui.engine.ownership import NOT_OWN, carried_over
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, Status
from goodthirteen_gui.models.keeping.archive import Archive
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.table.change import Cause, Change, Mode
from goodthirteen_gui.models.table.clock import GameClock
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.storage.entry import Entry


class Journal(QObject):
    """The history's entry for the game being played. A move is committed before it is painted."""

    def __init__(
        self,
        controller: GameController,
        clock: GameClock,
        archive: Archive,
        preferences: Preferences,
    ) -> None:
        super().__init__(controller)
        self._controller = controller
        self._clock = clock
        self._archive = archive
        self._preferences = preferences
        self._current = Entry(controller.record, controller.state)
        self._given_up: Entry | None = None
        controller.changed.connect(self._follow_game)
        controller.noted.connect(self._follow_notes)
        clock.stopped.connect(self._keep)

    @property
    def can_take_back(self) -> bool:
        """Whether the game on the table replaced an unfinished one, and is still untouched."""
        is_untouched = self._controller.mode is Mode.PLAY and not self._controller.record.moves
        return self._given_up is not None and is_untouched

    @property
    def current(self) -> Entry:
        return self._current

    def take_up(self, rules: Rules, daily: date | None = None) -> bool:
        """Reopen a game in progress under these rules, if there is one."""
        entry = self._archive.take_up(rules, daily, self._preferences.resumed_game(rules))
        if entry:
            self._reopen(entry)
        return entry is not None

    def resume(self, listed: Entry) -> bool:
        """Reopen one particular game in progress, unless another window has it."""
        entry = self._archive.claim(listed)
        if entry:
            self._preferences.note_resumed(entry.record.rules, entry.id)
            self._reopen(entry)
        return entry is not None

    def take_back(self) -> None:
        if entry := self._given_up:
            entry.is_given_up = False
            self._archive.keep(entry)
            self._reopen(entry)

    def remember_solution(self, record: Record, help: Help) -> None:
        """Store that a solution was seen, where no stored game says so."""
        if help & NOT_OWN & ~carried_over(self._archive.earlier_games(record)):
            deal = record.from_deal.unplayed
            notes = Notes(help=help & NOT_OWN)
            self._archive.keep(Entry(deal, deal.state(), notes, is_given_up=True))

    def catch_up(self) -> bool:
        """Write all that is waiting, and say whether every move is now in the history."""
        self._keep()
        return self._archive.flush()

    def close(self) -> None:
        self._keep()
        self._clock.stopped.disconnect(self._keep)

    def _reopen(self, entry: Entry) -> None:
        if entry.is_same_game(self._current):
            self._controller.return_to_play()
            return
        self._keep()
        self._put_away(entry.record.rules, is_replaced=False)
        self._current = entry
        if entry.status == Status.LOST:
            self._archive.keep(entry)  # Release 0.1.0 left a game open while a draw remained.
        self._controller.resume(entry.record, entry.notes)

    def _follow_game(self, change: Change) -> None:
        controller, mode = self._controller, self._controller.mode
        if change.cause is Cause.OPENED:
            if change.mode_before is Mode.PLAY:
                self._update(elapsed_ms=self._clock.elapsed_ms)
            if mode is Mode.REVIEW:
                self._note_review()
            else:
                self._clock.reset(0)
        if mode is not Mode.PLAY:
            return
        if change.cause is Cause.RESUMED:
            self._clock.reset(self._current.elapsed_ms)
        elif change.cause is Cause.OPENED:
            self._put_away(controller.rules, is_replaced=self._is_replaced_in(change))
            self._begin()
        elif change.cause is Cause.BRANCHED and self._current.status == Status.WON:
            self._begin()
        self._keep()
        self._preferences.remember(controller.rules)

    def _follow_notes(self) -> None:
        self._keep()
        entry, race = self._current, self._controller.notes.race
        if self._controller.mode is Mode.PLAY and race and not entry.notes.race:
            entry.notes = replace(entry.notes, race=race)  # The rivals finished after the win.
            self._archive.keep(entry)
        if self._controller.mode is not Mode.PLAY or self._current.status == Status.WON:
            self.remember_solution(self._controller.record, self._controller.notes.help)

    def _is_replaced_in(self, change: Change) -> bool:
        """A game is given up only while the player is looking at it, and never for a daily deal."""
        current, daily = self._current, self._controller.notes.daily
        was_in_view = change.record_before.deck == current.record.deck
        is_side_trip = change.mode_before is Mode.PRACTICE or daily not in (
            None,
            current.notes.daily,
        )
        return was_in_view and not is_side_trip

    def _put_away(self, next_rules: Rules, *, is_replaced: bool) -> None:
        entry, self._given_up = self._current, None
        is_playing = entry.status == Status.PLAYING and entry.record.rules == next_rules
        if is_playing and (is_replaced or not entry.record.moves):
            entry.is_given_up = True
            self._archive.keep(entry)
            self._given_up = entry if entry.record.moves else None
        if entry.record.moves:
            self._archive.checkpoint_soon()

    def _begin(self) -> None:
        controller = self._controller
        self._current = Entry(controller.record, controller.state, controller.notes)
        self._archive.keep(self._current)
        self._preferences.note_resumed(controller.rules, None)

    def _note_review(self) -> None:
        """A game that was given up can still be returned to, and then the review was help."""
        entry = self._given_up
        if entry and entry.record.deck == self._controller.record.deck:
            entry.notes = replace(entry.notes, help=entry.notes.help | Help.REVIEW)

    def _keep(self) -> None:
        controller, elapsed_ms = self._controller, self._clock.elapsed_ms
        if controller.mode is Mode.PLAY:
            record, state, notes = controller.record, controller.state, controller.notes
            self._update(record=record, state=state, notes=notes, elapsed_ms=elapsed_ms)

    def _update(self, **fields: object) -> None:
        """A win stands: going over it again changes nothing."""
        entry = self._current
        has_changed = any(getattr(entry, name) != value for name, value in fields.items())
        if has_changed and not entry.record.rules.is_won(entry.state):
            vars(entry).update(fields)
            self._archive.keep(entry)
