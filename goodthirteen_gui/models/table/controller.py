"""The game in progress. Every change to it passes through here."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.moves import Move, describe
from goodthirteen_gui.engine.notes import Help, Notes
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, State, Status
from goodthirteen_gui.i18n import _


class MoveCommand(QUndoCommand):
    """A move and the state it leads to. The stack's index alone says which state is current."""

    def __init__(self, move: Move, state: State) -> None:
        super().__init__(describe(move))
        self.move = move
        self.state = state


class GameController(QObject):
    """Publishes the state at the undo stack's index."""

    leaving = Signal()  # The game in progress is about to be replaced.
    opened = Signal()  # Another game is in progress; `redealt` and `changed` follow.
    redealt = Signal()  # The cards are laid out anew; `changed` follows.
    changed = Signal()
    noted = Signal()

    def __init__(self, record: Record, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self.notes = Notes()
        self._set_aside: Record | None = None
        self._practice: Record | None = None
        self._load(record)
        self.history.indexChanged.connect(self._publish)

    @property
    def rules(self) -> Rules:
        return self._opening.rules

    @property
    def record(self) -> Record:
        moves = tuple(self._command(index).move for index in range(self.history.count()))
        return replace(self._opening, moves=moves, cursor=self.history.index())

    @property
    def is_browsing(self) -> bool:
        """Whether the table shows a game under review, while the one in progress waits."""
        return self._set_aside is not None

    @property
    def is_practice(self) -> bool:
        """Whether the game on the table is one that the history leaves out."""
        return self._practice is not None

    @property
    def is_in_play(self) -> bool:
        return self.status is Status.PLAYING and not self.is_browsing

    def open(self, record: Record, notes: Notes | None = None) -> None:
        """Put a game on the table. One with an illegal move raises and changes nothing."""
        # Restarting or retrying a practice game is still practice.
        is_same = self._practice == Record(record.rules, record.deck, record.deal)
        self._open(record, notes or Notes(), self._practice if is_same else None)

    def practise(self, opening: Record) -> None:
        self._open(opening, Notes(), opening)

    def end_practice(self, record: Record, notes: Notes) -> None:
        self._open(record, notes, None)

    def restart(self) -> None:
        help_so_far = Help.REPLAY if self.history.count() else self.notes.help
        self.open(self._opening, replace(self.notes, help=help_so_far))

    def play(self, move: Move) -> None:
        """Make a move, or raise IllegalMoveError with the reason."""
        if self.is_browsing:
            raise IllegalMoveError(_("This is a review. Choose Retry from here to play on."))
        self.history.push(MoveCommand(move, self.rules.apply(self.state, move)))

    def undo(self) -> None:
        if self.history.canUndo():
            self.go_back_to(self.history.index() - 1)

    def go_back_to(self, moves: int) -> None:
        self.note_help(Help.UNDO)
        self.history.setIndex(moves)

    def note_help(self, kind: Help) -> None:
        """Looking back over a game that is already won does not change how it was won."""
        count = self.history.count()
        was_won = count > 0 and self.rules.is_won(self._command(count - 1).state)
        if kind is Help.REPLAY or not (was_won or self.is_browsing):
            self.notes = replace(self.notes, help=self.notes.help | kind)
            self.noted.emit()

    def browse(self, record: Record) -> None:
        """Show a game for looking only. Undo and redo then move through it."""
        waiting = self._set_aside or self.record
        self._show(record, waiting)

    def stop_browsing(self) -> None:
        if self._set_aside:
            self._show(self._set_aside, None)

    def close(self) -> None:
        """Stop publishing: the stack's destructor would announce a return to the start."""
        self.history.blockSignals(True)

    def _open(self, record: Record, notes: Notes, practice: Record | None) -> None:
        self.leaving.emit()
        self._load(record)
        self.notes, self._set_aside, self._practice = notes, None, practice
        self.opened.emit()
        self.redealt.emit()
        self.changed.emit()

    def _show(self, record: Record, set_aside: Record | None) -> None:
        same_cards = (record.rules, record.deck) == (self.rules, self._opening.deck)
        self._load(record)
        self._set_aside = set_aside
        if not same_cards:
            self.redealt.emit()
        self.changed.emit()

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
