"""Has the worker rate the stored deals and judge the stored games, for the medals and drills."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from goodthirteen_gui.analysis.findings import Review
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.medals import medal_for
from goodthirteen_gui.models.keeping.archive import Archive
from goodthirteen_gui.models.worker_client import WorkerClient
from goodthirteen_gui.storage.entry import Entry
from goodthirteen_gui.storage.judgements import Judged, next_unjudged

# A game can take seconds, and a long history must not keep a laptop's fan running.
_MOST_IN_A_ROW = 50


class Judge(QObject):
    """Works from the newest game backwards, after a launch and after each game."""

    judged = Signal()

    def __init__(self, archive: Archive, worker: WorkerClient) -> None:
        super().__init__(archive)
        self._archive = archive
        self._worker = worker
        archive.game_stored.connect(self.begin)

    def begin(self, has_ended_games: bool = True) -> None:
        self._rate_next_deal()
        if has_ended_games:
            self._judge_next_game(None, _MOST_IN_A_ROW)

    def keep(self, entry: Entry, review: Review) -> None:
        """Store what a settled review found of a game."""
        mistakes = len(review.mistakes) if review.is_judged else None
        medal = medal_for(review.merit, entry.notes.help)
        self._archive.keep(
            Judged(entry, entry.columns(), review.merit.accuracy, mistakes, medal, review.drills)
        )
        self.judged.emit()

    def _rate_next_deal(self) -> None:
        """Ask for the verdict and par of a deal that was played."""
        if self._worker.is_busy_with(Job.RATE_DEAL):
            return
        with self._archive.reporting():
            if entry := self._archive.store.next_unrated():
                then = partial(self._take_rating, entry)
                self._worker.ask(Job.RATE_DEAL, entry.record, then=then)

    def _take_rating(self, entry: Entry, rating: tuple[str, int | None]) -> None:
        with self._archive.reporting():
            self._archive.store.rate(entry, *rating)
            self._rate_next_deal()

    def _judge_next_game(self, before: int | None, left: int) -> None:
        with self._archive.reporting():
            if left and (entry := next_unjudged(self._archive.store.database, before)):
                then = partial(self._take_judgement, entry, left)
                self._worker.ask(Job.JUDGE_GAME, entry.record, then=then)

    def _take_judgement(self, entry: Entry, left: int, review: Review) -> None:
        self.keep(entry, review)
        self._judge_next_game(entry.id, left - 1)
