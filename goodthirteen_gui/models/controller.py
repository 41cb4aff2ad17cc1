"""The game in progress. Every change to it passes through here."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from goodthirteen_gui.engine.moves import Move, describe
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, State, Status


class MoveCommand(QUndoCommand):
    """A move and the state it leads to. The stack's index alone says which state is current."""

    def __init__(self, move: Move, state: State) -> None:
        super().__init__(describe(move))
        self.move = move
        self.state = state


class GameController(QObject):
    """Publishes the state at the undo stack's index."""

    opened = Signal()  # Another game is on the table; `changed` follows.
    changed = Signal()
    played = Signal(object)  # A new move, after `changed`; undo and redo do not count.

    def __init__(self, record: Record, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self._load(record)
        self.history.indexChanged.connect(self._publish)

    @property
    def rules(self) -> Rules:
        return self._opening.rules

    @property
    def record(self) -> Record:
        moves = tuple(self._command(index).move for index in range(self.history.count()))
        return Record(
            self.rules, self._opening.deck, self._opening.deal, moves, self.history.index()
        )

    def open(self, record: Record) -> None:
        """Put a game on the table. One with an illegal move raises and changes nothing."""
        self._load(record)
        self.opened.emit()
        self.changed.emit()

    def restart(self) -> None:
        self.open(self._opening)

    def play(self, move: Move) -> None:
        """Make a move, or raise IllegalMoveError with the reason."""
        self.history.push(MoveCommand(move, self.rules.apply(self.state, move)))
        self.played.emit(move)

    def close(self) -> None:
        """Stop publishing: the stack's destructor would announce a return to the start."""
        self.history.blockSignals(True)

    def _load(self, record: Record) -> None:
        self._start, *later = record.states()
        self._opening = Record(record.rules, record.deck, record.deal)
        self.history.blockSignals(True)
        self.history.clear()
        for move, state in zip(record.moves, later, strict=True):
            self.history.push(MoveCommand(move, state))
        self.history.setIndex(record.cursor)
        self.history.blockSignals(False)
        self._read_state()

    def _command(self, index: int) -> MoveCommand:
        command = self.history.command(index)
        assert isinstance(command, MoveCommand)
        return command

    def _read_state(self) -> None:
        index = self.history.index()
        self.state: State = self._command(index - 1).state if index else self._start
        self.status: Status = self.rules.status(self.state)

    def _publish(self) -> None:
        self._read_state()
        self.changed.emit()
