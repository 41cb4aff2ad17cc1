"""The game on the table. Every change to it passes through here."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.notes import Help, Notes
from goodthirteen_gui.engine.ownership import NOT_OWN, EarlierGame, carried_over
from goodthirteen_gui.engine.race import Race
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, State, Status
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.table.change import Cause, Change, Mode


class MoveCommand(QUndoCommand):
    """A move and the state it leads to. The stack's index alone says which state is current."""

    def __init__(self, move: Move, state: State) -> None:
        super().__init__()
        self.move = move
        self.state = state


class _Sitting(NamedTuple):
    mode: Mode
    record: Record
    notes: Notes


class GameController(QObject):
    """The record on the table, its mode and its notes, and those that wait behind it.

    It publishes the state at the undo stack's index. `earlier_games` gives what is remembered
    of a record's cards.
    """

    changed = Signal(Change)
    noted = Signal()  # The notes have changed, and nothing else.

    def __init__(
        self,
        record: Record,
        earlier_games: Callable[[Record], list[EarlierGame]] = lambda record: [],
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self.mode, self.notes = Mode.PLAY, Notes()
        self._earlier_games = earlier_games
        self._waiting: list[_Sitting] = []
        self._load(record)
        self.history.indexChanged.connect(self._follow_stack)

    @property
    def rules(self) -> Rules:
        return self.record.rules

    @property
    def is_in_play(self) -> bool:
        return self.status is Status.PLAYING and self.mode is not Mode.REVIEW

    def open(self, record: Record, notes: Notes | None = None) -> None:
        """Begin a game that counts. One with an illegal move raises and changes nothing."""
        notes = self._with(carried_over(self._earlier_games(record)), notes or Notes())
        self._sit(Cause.OPENED, [_Sitting(Mode.PLAY, record, notes)])

    def resume(self, record: Record, notes: Notes) -> None:
        self._sit(Cause.RESUMED, [_Sitting(Mode.PLAY, record, notes)])

    def practise(self, record: Record, notes: Notes | None = None) -> None:
        practice = _Sitting(Mode.PRACTICE, record, notes or Notes())
        self._sit(Cause.OPENED, [self._sittings()[0], practice])

    def review(self, record: Record, notes: Notes) -> None:
        """Show a game for looking only. Undo and redo then move through it."""
        waiting = [each for each in self._sittings() if each.mode is not Mode.REVIEW]
        self._sit(Cause.OPENED, [*waiting, _Sitting(Mode.REVIEW, record, notes)])

    def leave(self) -> None:
        """End a review or a practice, and go back to what waited behind it."""
        if self._waiting:
            self._sit(Cause.RESUMED, self._waiting)

    def return_to_play(self) -> None:
        if self._waiting:
            self._sit(Cause.RESUMED, self._waiting[:1])

    def restart(self) -> None:
        record, help = self.record, self.notes.help
        if record.moves:
            help = carried_over([EarlierGame.of(record, help)])
        begin = self.open if self.mode is Mode.PLAY else self.practise
        begin(record.unplayed, replace(self.notes, help=help))

    def play(self, move: Move, times: int = 1) -> None:
        """Make a move, or raise IllegalMoveError with the reason. A run of draws is one change."""
        if self.mode is Mode.REVIEW:
            raise IllegalMoveError(_("This is a review. Choose Retry from here to play on."))
        record, state, was_won = self.record, self.state, self._ends_in_a_win
        with QSignalBlocker(self.history):
            for _time in range(times):
                self._push(move)
        self._publish(Cause.MOVED, record, state, was_won)

    def undo(self) -> None:
        if self.history.canUndo():
            self.go_back_to(self.history.index() - 1)

    def go_back_to(self, moves: int) -> None:
        self.note_help(Help.UNDO)
        self.history.setIndex(moves)

    def note_help(self, kind: Help) -> None:
        """Looking back over a win is no help, but a solution once seen is never forgotten."""
        counts = kind in NOT_OWN or not self._ends_in_a_win
        if counts and self.mode is not Mode.REVIEW and kind not in self.notes.help:
            self.notes = self._with(kind, self.notes)
            self.noted.emit()

    def note_race(self, race: Race) -> None:
        if self.mode is Mode.PLAY and race != self.notes.race:
            self.notes = replace(self.notes, race=race)
            self.noted.emit()

    def close(self) -> None:
        """Stop publishing: the stack's destructor would announce a return to the start."""
        self.history.blockSignals(True)

    @staticmethod
    def _with(help: Help, notes: Notes) -> Notes:
        return replace(notes, help=notes.help | help)

    def _sittings(self) -> list[_Sitting]:
        return [*self._waiting, _Sitting(self.mode, self.record, self.notes)]

    def _sit(self, cause: Cause, sittings: list[_Sitting]) -> None:
        """Put the last on the table, and let the others wait."""
        mode, record, state = self.mode, self.record, self.state
        self._load(sittings[-1].record)
        *self._waiting, (self.mode, _record, self.notes) = sittings
        if cause is Cause.RESUMED and self.is_in_play:
            self._recall_solutions()
        has_same_cards = (record.rules, record.deck) == (self.rules, self.record.deck)
        is_new_deal = not (has_same_cards and Mode.REVIEW in (mode, self.mode))
        self.changed.emit(Change(cause, mode, record, state, is_new_deal=is_new_deal))

    def _push(self, move: Move) -> None:
        state, record = self.rules.apply(self.state, move), self.record
        if self.status is not Status.PLAYING:
            raise IllegalMoveError(_("No move is left."))
        if self._ends_in_a_win and move == record.moves[record.cursor]:
            self.history.redo()  # Going over a win again keeps all of it.
        else:
            self.history.push(MoveCommand(move, state))
        self._read_stack()

    def _follow_stack(self, index: int) -> None:
        record, state, was_won = self.record, self.state, self._ends_in_a_win
        self._read_stack()
        cause = {1: Cause.MOVED, -1: Cause.TOOK_BACK}.get(index - record.cursor, Cause.JUMPED)
        self._publish(cause, record, state, was_won)

    def _publish(self, cause: Cause, record: Record, state: State, was_won: bool) -> None:
        """The arguments say how things stood before."""
        move = self.record.played[-1] if cause is Cause.MOVED else None
        if was_won and self.record.moves != record.moves:
            cause, self.notes = Cause.BRANCHED, self._with(Help.REPLAY, self.notes)
        if self.status is not Status.PLAYING and self.record.moves != record.moves:
            self._recall_solutions()
        self.changed.emit(Change(cause, self.mode, record, state, move))

    def _recall_solutions(self) -> None:
        """One may have been shown meanwhile: in practice, or in another window."""
        self.notes = self._with(
            carried_over(self._earlier_games(self.record)) & NOT_OWN, self.notes
        )

    def _load(self, record: Record) -> None:
        self._start, *later = record.states()
        self.record = record
        with QSignalBlocker(self.history):
            self.history.clear()
            for move, state in zip(record.moves, later, strict=True):
                self.history.push(MoveCommand(move, state))
            self.history.setIndex(record.cursor)
        self._read_stack()

    def _command(self, index: int) -> MoveCommand:
        command = self.history.command(index)
        assert isinstance(command, MoveCommand)
        return command

    def _read_stack(self) -> None:
        commands = list(map(self._command, range(self.history.count())))
        states = [self._start, *(command.state for command in commands)]
        cursor, rules = self.history.index(), self.rules
        self.record = replace(self.record, moves=tuple(c.move for c in commands), cursor=cursor)
        self.state: State = states[cursor]
        self.played_states = states[: cursor + 1]
        self.status: Status = self.record.goal.status(rules, self.state, cursor)
        self.legal_moves = rules.legal_moves(self.state) if self.status is Status.PLAYING else []
        cards = {} if rules.is_won(self.state) else rules.playable_cards(self.state)
        # The cards that can be picked up, by slot, in reading order.
        self.playable = dict(sorted((slot, card) for card, slot in cards.items()))
        self._ends_in_a_win = rules.is_won(states[-1])
