"""Has the worker judge the stored games, for Progress and the drills."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.race import Judgement
from goodthirteen_gui.models.chores import Chores
from goodthirteen_gui.models.keeping.archive import Archive
from goodthirteen_gui.models.worker_client import WorkerClient
from goodthirteen_gui.storage.entry import Entry
from goodthirteen_gui.storage.races import keep_judgement, next_unjudged

# A game can take seconds, and a long history must not keep a laptop's fan running.
_MOST_IN_A_ROW = 50


class Judge(QObject):
    """Works from the newest game backwards, after a launch and after each game."""

    judged = Signal()

    def __init__(self, archive: Archive, worker: WorkerClient, chores: Chores) -> None:
        super().__init__(archive)
        self._archive = archive
        self._worker = worker
        self._chores = chores
        archive.game_ended.connect(self._begin_soon)

    def begin(self) -> None:
        self._ask(None, _MOST_IN_A_ROW)

    def _begin_soon(self) -> None:
        self._chores.add(self.begin)

    def _ask(self, before: int | None, left: int) -> None:
        with self._archive.reporting():
            if left and (entry := next_unjudged(self._archive.store.database, before)):
                self._worker.ask(Job.JUDGEMENT, entry.record, then=partial(self._take, entry, left))

    def _take(self, entry: Entry, left: int, judgement: Judgement | None) -> None:
        if judgement:
            with self._archive.reporting():
                keep_judgement(self._archive.store.database, entry, judgement)
            self.judged.emit()
        self._ask(entry.id, left - 1)
