"""The player's own mistakes, set again: the position as they saw it, to find a better move."""

from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from goodthirteen_gui.analysis.findings import Correction
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.moves import Move, in_symbols
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.keeping.archive import Archive
from goodthirteen_gui.models.situation import Offer, Step
from goodthirteen_gui.models.table.board import UNMARKED, Marking
from goodthirteen_gui.models.table.change import Change, Mode
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.worker_client import WorkerClient
from goodthirteen_gui.storage.errors import StorageError
from goodthirteen_gui.storage.exercises import Drill, due_drills, settle_drill


class Drills(QObject):
    """The first move is the answer. The table then goes back, to show it beside the best."""

    changed = Signal()  # While the game itself stays as it is.

    def __init__(self, controller: GameController, archive: Archive, worker: WorkerClient) -> None:
        super().__init__(controller)
        self._controller = controller
        self._archive = archive
        self._worker = worker
        self.current: Drill | None = None
        self._game = controller.record  # With its cursor before the mistake.
        self._tried: Move | None = None
        self._correction: Correction | None = None
        self._has_more = False
        controller.changed.connect(self._follow_game)

    def due(self) -> list[Drill]:
        with self._archive.reporting():
            return due_drills(self._archive.store.database, date.today())
        return []

    def begin_next(self) -> None:
        store = self._archive.store
        for drill in self.due():
            with self._archive.reporting():
                try:
                    game = store.load(drill.game).record
                except StorageError:
                    game = None
                if game is None or drill.move > game.cursor:
                    settle_drill(store.database, drill, None)
                    continue
                self.current, self._tried, self._correction = drill, None, None
                self._game = replace(game, cursor=drill.move - 1)
                self._controller.practise(self._position)
            return

    @property
    def step(self) -> Step | None:
        if not self.current:
            return None
        played = in_symbols(self._game.moves[self._game.cursor])
        text = _("This is from a game of yours. Your move was: {move}.").format(move=played)
        return Step(_("Find a better move"), text)

    @property
    def message(self) -> tuple[str, tuple[Offer, ...]]:
        if self._correction is None:
            return (_("Checking…") if self._tried else ""), ()
        text = _("Right. {reason}") if self._correction.passes else _("Not the best. {reason}")
        onward = Offer.NEXT_DRILL if self._has_more else Offer.LEAVE_PRACTICE
        return text.format(reason=self._correction.reason), (onward,)

    @property
    def marking(self) -> Marking:
        if self._correction is None or self._controller.record.cursor:
            return UNMARKED
        if self._correction.passes:
            return Marking(self._tried)
        return Marking(self._correction.best, self._tried, (_("Better"), _("Yours")))

    @property
    def _position(self) -> Record:
        return replace(self._game.unplayed, setup=self._game.played)

    def _follow_game(self, change: Change) -> None:
        controller, drill = self._controller, self.current
        if not drill:
            return
        if controller.mode is not Mode.PRACTICE or controller.record.unplayed != self._position:
            self.current = None
            self._worker.cancel(Job.CORRECTION)
        elif change.move and self._tried is None:
            self._tried = change.move
            self._worker.ask(
                Job.CORRECTION, self._game, change.move, then=partial(self._take, drill)
            )

    def _take(self, drill: Drill, correction: Correction | None) -> None:
        self._correction = correction
        if correction:
            # A hint would have given the answer away.
            is_done = correction.passes and not self._controller.notes.help
            with self._archive.reporting():
                settle_drill(self._archive.store.database, drill, None if is_done else date.today())
            self._has_more = bool(self.due())
        else:
            self._tried = None
        self._controller.history.setIndex(0)
        self.changed.emit()
