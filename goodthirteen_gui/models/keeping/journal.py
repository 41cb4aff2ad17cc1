"""Writes the game in progress to the history as it is played."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.rules import Rules, Status
from goodthirteen_gui.models.keeping.instance_lock import InstanceLock
from goodthirteen_gui.models.table.clock import GameClock
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.worker_client import WorkerClient
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.entry import Entry
from goodthirteen_gui.storage.errors import StorageError
from goodthirteen_gui.storage.store import Store

# Long enough for another window's commit, and short enough not to be felt.
_PATIENCE_S = 0.05
_RETRY_MS = 2000


class Journal(QObject):
    """A move is committed before it is painted. What cannot be written waits, and play goes on."""

    troubled = Signal(str)
    recovered = Signal()

    def __init__(self, controller: GameController, clock: GameClock, worker: WorkerClient) -> None:
        super().__init__(controller)
        self._controller = controller
        self._clock = clock
        self._worker = worker
        self._lock = InstanceLock()
        self.store = Store(Database(_PATIENCE_S), self._lock.name)
        self._current = Entry(controller.record, controller.state)
        self._resuming: Entry | None = None
        self._given_up: Entry | None = None
        self._parked: dict[Rules, Entry] = {}
        self._unsaved: list[Entry] = []
        self._trouble = ""
        self._is_behind = False
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._flush)
        controller.leaving.connect(self._keep)
        controller.opened.connect(self._begin)
        controller.changed.connect(self._keep)
        controller.noted.connect(self._keep)
        clock.stopped.connect(self._keep)

    @property
    def rules(self) -> Rules:
        """Those of the game being kept, which a practice game does not replace."""
        return self._current.record.rules

    def return_from_practice(self) -> None:
        self._resuming = self._current
        self._controller.end_practice(self._current.record, self._current.notes)

    def resume(self, rules: Rules) -> bool:
        """Reopen the game in progress under these rules, if there is one."""
        if not (entry := self._parked.pop(rules, None)):
            with self._reporting():
                self._lock.announce()
                entry = self.store.take_up(rules, self._lock.open_windows())
        if entry:
            self._resuming = entry
            self._controller.open(entry.record, entry.notes)
        return entry is not None

    @property
    def can_take_back(self) -> bool:
        """Whether the game on the table replaced an unfinished one, and is still untouched."""
        return self._given_up is not None and not self._controller.history.count()

    def take_back(self) -> None:
        if entry := self._given_up:
            entry.is_given_up = False
            self._resuming = entry
            self._queue(entry)
            self._controller.open(entry.record, entry.notes)

    def rate_deals(self) -> None:
        """Have the worker find each played deal's verdict and par, for the statistics."""
        if self._worker.is_busy_with(Job.RATING):
            return
        with self._reporting():
            if entry := self.store.next_unrated():
                self._worker.ask(Job.RATING, entry.record, then=partial(self._take_rating, entry))

    def catch_up(self) -> bool:
        """Write all that is waiting, and say whether every move is now in the history."""
        self._keep()
        self._flush()
        return not any(entry.record.moves for entry in self._unsaved)

    def close(self) -> None:
        self.catch_up()
        self._retry.stop()
        self._clock.stopped.disconnect(self._keep)
        self.store.database.close()
        self._lock.leave()

    def _begin(self) -> None:
        controller, previous = self._controller, self._current
        self._given_up = None
        if controller.is_practice:
            self._clock.reset(0)
            return
        if previous.status == Status.PLAYING and (previous.id or previous in self._unsaved):
            self._parked[previous.record.rules] = previous
        replaced = self._parked.pop(controller.rules, None)
        if replaced and replaced is not self._resuming:
            replaced.is_given_up = True
            self._queue(replaced)
            self._given_up = replaced if replaced.record.moves else None
        self._current = self._resuming or Entry(controller.record, controller.state)
        self._clock.reset(self._current.elapsed_ms)
        if not self._resuming:
            with self._reporting():
                if previous.record.moves:
                    self.store.database.checkpoint()
                if self.store.has_played(controller.record):
                    controller.note_help(Help.REPLAY)
            self._queue(self._current)
        self._resuming = None

    def _keep(self) -> None:
        controller, entry = self._controller, self._current
        record = controller.record
        if controller.is_practice:
            pass  # The kept game waits as it was.
        elif controller.is_browsing:
            if entry.status == Status.PLAYING and entry.elapsed_ms != self._clock.elapsed_ms:
                entry.elapsed_ms = self._clock.elapsed_ms
                self._queue(entry)
        elif entry.status == Status.WON:
            # A win stands. Going over it again changes nothing; another line is another game.
            if record.moves != entry.record.moves[: len(record.moves)]:
                self._current = Entry(record, controller.state)
                self._queue(self._current)
                controller.note_help(Help.REPLAY)
        else:
            now = record, controller.notes, self._clock.elapsed_ms
            if now != (entry.record, entry.notes, entry.elapsed_ms):
                entry.record, entry.notes, entry.elapsed_ms = now
                entry.state = controller.state
                self._queue(entry)
        # While the history is out of reach, moves do not wait for it; the timer tries again.
        if not self._retry.isActive():
            self._flush()

    def _queue(self, entry: Entry) -> None:
        if entry not in self._unsaved:
            self._unsaved.append(entry)

    def _flush(self) -> None:
        if not self._unsaved:
            return
        with self._reporting():
            self._lock.announce()
            while self._unsaved:
                self.store.save(self._unsaved[0])
                del self._unsaved[0]
        if self._unsaved:
            self._is_behind = True
            self._retry.start()
            return
        if self._is_behind:
            self._is_behind, self._trouble = False, ""
            self.recovered.emit()
        self.rate_deals()

    def _take_rating(self, entry: Entry, rating: tuple[str, int | None]) -> None:
        with self._reporting():
            self.store.rate(entry, *rating)
            self.rate_deals()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            if str(error) != self._trouble:
                self._trouble = str(error)
                self.troubled.emit(self._trouble)
