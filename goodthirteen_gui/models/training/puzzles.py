"""The puzzle on the table: its task, whether the goal is still in reach, and help with it."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from goodthirteen_gui.analysis.findings import Aim, BestLine, MissingDataError
from goodthirteen_gui.analysis.search import Verdict
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.goals import WIN, WinWithin
from goodthirteen_gui.engine.moves import Move, Remove, Turn, cards_of, parse_moves
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import SlotKind, Status
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.keeping.archive import Archive
from goodthirteen_gui.models.situation import Ending, Offer, Step
from goodthirteen_gui.models.table.change import Cause, Change, Mode
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.table.line_player import LinePlayer
from goodthirteen_gui.models.worker_client import WorkerClient
from goodthirteen_gui.storage.exercises import keep_puzzle, open_puzzle, solved_puzzles

if TYPE_CHECKING:
    from goodthirteen_gui.analysis.puzzle_book import Puzzle

_HELP = (Offer.RETRY_PUZZLE, Offer.NUDGE, Offer.SHOW_ANSWER)


class Puzzles(QObject):
    """A puzzle is practice, so the game in progress waits behind it."""

    changed = Signal()  # While the game itself stays as it is.
    advised = Signal(str)
    failed = Signal(str)

    def __init__(
        self,
        controller: GameController,
        line_player: LinePlayer,
        archive: Archive,
        worker: WorkerClient,
    ) -> None:
        super().__init__(controller)
        self._controller = controller
        self._line_player = line_player
        self._archive = archive
        self._worker = worker
        self.current: Puzzle | None = None
        self.nudged: Move | None = None
        self._start: Record | None = None
        self._is_out_of_reach = False
        self._was_shown = False  # In this attempt.
        controller.changed.connect(self._follow_game)

    def solved(self) -> set[str]:
        with self._archive.reporting():
            return solved_puzzles(self._archive.store.database)
        return set()

    def begin(self, puzzle: "Puzzle", moves: str = "") -> None:
        try:
            record = self._start = puzzle.record()
        except MissingDataError as error:
            self.failed.emit(str(error))
            return
        with suppress(InputError):  # Garbled moves cost only the attempt.
            begun = record.then(parse_moves(moves))
            record = begun if begun.status() is Status.PLAYING else record
        self.current = puzzle
        self._controller.practise(record)

    def take_up(self) -> None:
        """Reopen the puzzle that was on the table when the window last went."""
        with self._archive.reporting():
            if found := open_puzzle(self._archive.store.database):
                from goodthirteen_gui.analysis.puzzle_book import puzzle_named

                try:
                    self.begin(puzzle_named(found[0]), found[1])
                except (InputError, MissingDataError) as error:
                    self._keep(found[0], None)
                    self.failed.emit(str(error))

    def begin_next(self) -> None:
        from goodthirteen_gui.analysis.puzzle_book import next_puzzle

        if self.current:
            self.begin(next_puzzle(self.current.rules.name, self.solved(), after=self.current))

    def retry(self) -> None:
        if self.current:
            self.begin(self.current)

    def nudge(self) -> None:
        """Go back as far as need be, and point at one card of a right move."""
        self._worker.ask(Job.GOAL, self._controller.record, then=partial(self._take_line, True))

    def show_answer(self) -> None:
        if puzzle := self.current:
            self.begin(puzzle)
            self._was_shown = True
            aim = Aim.POINTS if puzzle.rules.is_scored else Aim.SHORTEST
            line = parse_moves(puzzle.solution)
            # The tool proves a goal of points or moves, but takes any line to a plain win.
            best = BestLine(Verdict.WINNABLE, line, aim, is_proven=puzzle.goal != WIN)
            self._line_player.demonstrate(best, plays=False)

    @property
    def step(self) -> Step | None:
        if not self.current:
            return None
        record, state = self._controller.record, self._controller.state
        title = _("Level {level}: {goal}").format(level=self.current.level, goal=record.goal.words)
        text = ""
        if isinstance(record.goal, WinWithin):
            left = max(0, record.goal.moves - record.cursor)
            text = ngettext(
                "{n} move left. Draws count too.", "{n} moves left. Draws count too.", left
            ).format(n=left)
        names = {
            SlotKind.STOCK: _("Stock, from the top:"),
            SlotKind.WASTE: _("Waste, from the top:"),
        }
        piles = reversed(
            list(zip(record.rules.slots, state.piles, record.unplayed.state().piles, strict=True))
        )
        has_waste = record.rules.recycles_left(state) is not None
        shown = tuple(
            (names[slot.kind], pile[::-1])
            for slot, pile, at_first in piles
            if slot.kind in names and (at_first or has_waste)
        )
        return Step(title, text, shown=shown)

    @property
    def message(self) -> tuple[str, tuple[Offer, ...]]:
        if self._is_out_of_reach:
            return _("The goal is out of reach now."), _HELP
        return "", ()

    @property
    def ending(self) -> tuple[Ending, tuple[Offer, ...]]:
        if self._controller.status is Status.LOST:
            return Ending(_("Not this time"), _("The goal is out of reach now.")), _HELP
        if self._was_shown:
            ending = Ending(
                _("That is the solution"), _("Play it yourself to tick the puzzle off.")
            )
            return ending, (Offer.RETRY_PUZZLE, Offer.NEXT_PUZZLE, Offer.PUZZLES)
        count = _("Puzzles solved so far: {n}").format(n=len(self.solved()))
        return Ending(_("Solved!"), count), (Offer.NEXT_PUZZLE, Offer.PUZZLES)

    def _follow_game(self, change: Change) -> None:
        controller, puzzle = self._controller, self.current
        self._worker.cancel(Job.GOAL)
        self.nudged, self._is_out_of_reach = None, False
        if not puzzle:
            return
        if controller.mode is not Mode.PRACTICE or controller.record.unplayed != self._start:
            self.current = None
            self._keep(puzzle.id, None)
            return
        self._was_shown = self._was_shown and change.cause is not Cause.OPENED
        is_solved = controller.status is Status.WON and not self._was_shown
        moves = "" if self._was_shown else " ".join(map(str, controller.record.played))
        self._keep(puzzle.id, None if is_solved else moves, solved=is_solved)
        if controller.is_in_play and controller.record.cursor:
            self._worker.ask(Job.GOAL, controller.record, then=partial(self._take_line, False))

    def _take_line(self, nudges: bool, line: tuple[Move, ...] | None) -> None:
        controller = self._controller
        if nudges and line is None and controller.record.cursor:
            controller.undo()
            self.nudge()
            return
        self._is_out_of_reach = line is None
        if nudges and line:
            self.nudged = line[0] if isinstance(line[0], Turn) else Remove(cards_of(line[0])[-1])
        self.changed.emit()
        if isinstance(self.nudged, Remove):
            self.advised.emit(_("Look at {card}.").format(card=self.nudged.cards[0].symbols))
        elif self.nudged:
            self.advised.emit(_("Look at the stock."))

    def _keep(self, name: str, moves: str | None, *, solved: bool = False) -> None:
        with self._archive.reporting():
            keep_puzzle(self._archive.store.database, name, moves, solved=solved)
