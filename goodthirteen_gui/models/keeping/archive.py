"""One window's way to the history. What cannot be written waits, and play goes on."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import reduce
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from goodthirteen_gui.engine.cards import Deck
from goodthirteen_gui.engine.ownership import EarlierGame, Seen
from goodthirteen_gui.engine.race import Ladder
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, Status
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.keeping.instance_lock import InstanceLock
from goodthirteen_gui.storage import exercises
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.entry import Entry
from goodthirteen_gui.storage.errors import StorageError
from goodthirteen_gui.storage.exercises import Drill, DrillResult, PuzzleProgress
from goodthirteen_gui.storage.judgements import Judged
from goodthirteen_gui.storage.races import RaceResult, stored_ladder
from goodthirteen_gui.storage.seen import Sighting, stored_sightings
from goodthirteen_gui.storage.store import Store

# Long enough for another window's commit, and short enough not to be felt.
_PATIENCE_S = 0.05
_RETRY_MS = 2000

Item = Entry | Sighting | PuzzleProgress | DrillResult | Judged | RaceResult
_I = TypeVar("_I", bound=Item)


class Archive(QObject):
    """What is stored together with what waits to be stored. It reports, and never raises."""

    troubled = Signal(str)
    recovered = Signal()
    game_stored = Signal(bool)  # Whether it has ended.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._lock = InstanceLock()
        self.store = Store(Database(_PATIENCE_S), self._lock.name)
        self._unsaved: list[Item] = []
        self._trouble = ""
        self._is_behind = False
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.flush)

    def keep(self, item: Item) -> None:
        """Write it after all that was given before it: now, or as soon as that is possible."""
        if not (isinstance(item, Entry) and item in self._unsaved):
            self._unsaved.append(item)
        # While the history is out of reach, moves do not wait for it; the timer tries again.
        if not self._retry.isActive():
            self.flush()

    def flush(self) -> bool:
        """Write all that waits, and say whether every move and solved puzzle is now stored."""
        if self._unsaved:
            with self.reporting():
                self._lock.announce()
                while self._unsaved:
                    self._write(self._unsaved[0])
                    del self._unsaved[0]
            self._follow_up()
        has_moves = any(entry.record.moves for entry in self._waiting(Entry))
        return not (has_moves or any(each.is_solved for each in self._waiting(PuzzleProgress)))

    def checkpoint(self) -> None:
        with self.reporting():
            self.store.database.checkpoint()

    def seen_of(self, record: Record) -> Seen:
        """All that was seen of a deal: in any activity, window or game with its layout."""
        sightings = [
            each.seen
            for each in self._waiting(Sighting)
            if (each.rules.slots, each.deck) == (record.rules.slots, record.deck)
        ]
        with self.reporting():
            sightings += stored_sightings(self.store.database, record)
        return reduce(Seen.joined, sightings, Seen())

    def earlier_games(self, record: Record) -> list[EarlierGame]:
        games = [
            EarlierGame.of(entry.record, entry.notes.help)
            for entry in self._waiting(Entry)
            if (entry.record.rules.name, entry.record.deck) == (record.rules.name, record.deck)
        ]
        with self.reporting():
            games += self.store.earlier_games(record)
        return games

    def first_result(self, record: Record) -> Entry | None:
        with self.reporting():
            return self.store.first_result(record)
        return None

    def ladder(self, rules: Rules) -> Ladder:
        ladder = Ladder()
        with self.reporting():
            ladder = stored_ladder(self.store.database, rules)
        for result in self._waiting(RaceResult):
            if result.rules == rules:
                ladder = ladder.after(result.rival, result.margin)
        return ladder

    def solved_puzzles(self) -> set[str]:
        solved = {each.id for each in self._waiting(PuzzleProgress) if each.is_solved}
        with self.reporting():
            solved |= exercises.solved_puzzles(self.store.database)
        return solved

    def due_drills(self) -> list[Drill]:
        settled = {each.drill for each in self._waiting(DrillResult)}
        with self.reporting():
            due = exercises.due_drills(self.store.database, date.today())
            return [drill for drill in due if drill not in settled]
        return []

    def take_up(
        self, rules: Rules, daily: date | None, favourite: int | None, deck: Deck
    ) -> Entry | None:
        """A game in progress under these rules, and of that day or deck if one is given."""
        for entry in reversed(self._waiting(Entry)):
            is_wanted = entry.record.rules == rules and daily in (None, entry.notes.daily)
            if is_wanted and deck in ((), entry.record.deck) and entry.status == Status.PLAYING:
                return entry
        with self.reporting():
            if found := self.store.take_up(rules, self._other_windows(), daily, favourite, deck):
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

    def close(self) -> None:
        self.flush()
        self._retry.stop()
        self.store.database.close()
        self._lock.leave()

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Say each kind of trouble with the history once, and carry on."""
        try:
            yield
        except StorageError as error:
            if str(error) != self._trouble:
                self._trouble = str(error)
                self.troubled.emit(self._trouble)

    def _write(self, item: Item) -> None:
        if isinstance(item, Entry):
            self.store.save(item)
            self.game_stored.emit(item.status != Status.PLAYING)
        else:
            item.write(self.store.database)

    def _waiting(self, kind: type[_I]) -> list[_I]:
        return [item for item in self._unsaved if isinstance(item, kind)]

    def _unsaved_as(self, entry: Entry) -> Entry | None:
        return next((each for each in self._waiting(Entry) if each.is_same_game(entry)), None)

    def _other_windows(self) -> set[str]:
        self._lock.announce()
        return self._lock.other_windows()

    def _follow_up(self) -> None:
        if self._unsaved:
            self._is_behind = True
            self._retry.start()
        elif self._is_behind:
            self._is_behind, self._trouble = False, ""
            self.recovered.emit()
