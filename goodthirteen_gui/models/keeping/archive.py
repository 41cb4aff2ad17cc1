"""One window's way to the history. What cannot be written waits, and play goes on."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.ownership import EarlierGame
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, Status
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.chores import Chores
from goodthirteen_gui.models.keeping.instance_lock import InstanceLock
from goodthirteen_gui.models.worker_client import WorkerClient
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.entry import Entry
from goodthirteen_gui.storage.errors import StorageError
from goodthirteen_gui.storage.store import Store

# Long enough for another window's commit, and short enough not to be felt.
_PATIENCE_S = 0.05
_RETRY_MS = 2000


class Archive(QObject):
    """The stored games together with those that wait to be stored. It reports, and never raises."""

    troubled = Signal(str)
    recovered = Signal()
    game_ended = Signal()  # And is stored.

    def __init__(self, worker: WorkerClient, chores: Chores, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._worker = worker
        self._chores = chores
        self._lock = InstanceLock()
        self.store = Store(Database(_PATIENCE_S), self._lock.name)
        self._unsaved: list[Entry] = []
        self._trouble = ""
        self._is_behind = False
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.flush)

    def keep(self, entry: Entry) -> None:
        if entry not in self._unsaved:
            self._unsaved.append(entry)
        # While the history is out of reach, moves do not wait for it; the timer tries again.
        if not self._retry.isActive():
            self.flush()

    def flush(self) -> bool:
        """Write all that is waiting, and say whether every move is now in the history."""
        if self._unsaved:
            with self.reporting():
                self._lock.announce()
                while self._unsaved:
                    self.store.save(self._unsaved[0])
                    if self._unsaved.pop(0).status != Status.PLAYING:
                        self.game_ended.emit()
            self._follow_up()
        return not any(entry.record.moves for entry in self._unsaved)

    def checkpoint_soon(self) -> None:
        self._chores.add(self._checkpoint)

    def earlier_games(self, record: Record) -> list[EarlierGame]:
        games = [
            EarlierGame.of(entry.record, entry.notes.help)
            for entry in self._unsaved
            if (entry.record.rules.name, entry.record.deck) == (record.rules.name, record.deck)
        ]
        with self.reporting():
            games += self.store.earlier_games(record)
        return games

    def take_up(self, rules: Rules, daily: date | None, favourite: int | None) -> Entry | None:
        """A game in progress under these rules, and of that day if one is given."""
        for entry in reversed(self._unsaved):
            is_wanted = entry.record.rules == rules and daily in (None, entry.notes.daily)
            if is_wanted and entry.status == Status.PLAYING:
                return entry
        with self.reporting():
            if found := self.store.take_up(rules, self._other_windows(), daily, favourite):
                # Its row is out of date if it has ended since, and that could not be written.
                return None if self._unsaved_as(found) else found
        return None

    def claim(self, entry: Entry) -> Entry | None:
        """A game in progress that was listed, as it stands now."""
        found = self._unsaved_as(entry)
        if not found:
            with self.reporting():
                found = self.store.claim(entry, self._other_windows())
        if found and found.status == Status.PLAYING:
            return found
        self.troubled.emit(_("That game is open in another window, or has ended."))
        return None

    def rate_deals(self) -> None:
        """Have the worker find each played deal's verdict and par, for the statistics."""
        if self._worker.is_busy_with(Job.RATING):
            return
        with self.reporting():
            if entry := self.store.next_unrated():
                self._worker.ask(Job.RATING, entry.record, then=partial(self._take_rating, entry))

    def close(self) -> None:
        self.flush()
        self._retry.stop()
        self.store.database.close()
        self._lock.leave()

    def _checkpoint(self) -> None:
        with self.reporting():
            self.store.database.checkpoint()

    def _unsaved_as(self, entry: Entry) -> Entry | None:
        return next((each for each in self._unsaved if each.is_same_game(entry)), None)

    def _other_windows(self) -> set[str]:
        self._lock.announce()
        return self._lock.other_windows()

    def _follow_up(self) -> None:
        if self._unsaved:
            self._is_behind = True
            self._retry.start()
            return
        if self._is_behind:
            self._is_behind, self._trouble = False, ""
            self.recovered.emit()
        self._chores.add(self.rate_deals)

    def _take_rating(self, entry: Entry, rating: tuple[str, int | None]) -> None:
        with self.reporting():
            self.store.rate(entry, *rating)
            self.rate_deals()

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Says each kind of trouble with the history once, and carries on."""
        try:
            yield
        except StorageError as error:
            if str(error) != self._trouble:
                self._trouble = str(error)
                self.troubled.emit(self._trouble)
