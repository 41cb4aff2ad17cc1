"""The game on the table. Every change to it passes through here."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.notes import Help, Notes
from goodthirteen_gui.engine.ownership import Seen, help_from
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, State, Status
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.table.activity import Activity
from goodthirteen_gui.models.table.change import Cause, Change


class MoveCommand(QUndoCommand):
    """A move and the state it leads to. The stack's index alone says which state is current."""

    def __init__(self, move: Move, state: State) -> None:
        super().__init__()
        self.move = move
        self.state = state


class GameController(QObject):
    """The activity on the table, its moves, and the activities that wait behind it.

    `record` lies on the table until the first activity begins. `seen_of` gives what has been
    seen of a record's deal, anywhere.
    """

    changed = Signal(Change)
    noted = Signal()  # The notes have changed, and nothing else.

    def __init__(
        self, record: Record, seen_of: Callable[[Record], Seen], parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self._seen_of = seen_of
        self._load([Activity(record)])
        self.history.indexChanged.connect(self._follow_stack)

    @property
    def record(self) -> Record:
        return self.activity.record

    @property
    def notes(self) -> Notes:
        return self.activity.notes

    @property
    def rules(self) -> Rules:
        return self.record.rules

    @property
    def is_in_play(self) -> bool:
        return self.status is Status.PLAYING and self.activity.is_playable

    @property
    def seen(self) -> Seen:
        """What the activity on the table has shown of its deal."""
        return Seen.of(self.record, self._last_state, self.notes.help | self.activity.later_help)

    def begin(self, activity: Activity, cause: Cause = Cause.OPENED) -> None:
        waiting = [each for each in self.activities if each.layer < activity.layer]
        self._put_on_table([*waiting, activity], cause)

    def leave(self) -> None:
        """End the activity on the table, and go back to the one behind it."""
        if waiting := self.activities[:-1]:
            self._put_on_table(waiting, Cause.RESUMED)

    def return_to_play(self) -> None:
        """End all activities but the first."""
        if self.activities[1:]:
            self._put_on_table(self.activities[:1], Cause.RESUMED)

    def play(self, move: Move, times: int = 1) -> None:
        """Make a move, or raise IllegalMoveError with the reason. A run of draws is one change."""
        if not self.activity.is_playable:
            raise IllegalMoveError(self.activity.refusal)
        state, seen = self.state, self.seen
        with QSignalBlocker(self.history):
            for _time in range(times):
                self._push(move)
        self._publish(Cause.MOVED, state, seen)

    def undo(self) -> None:
        if self.history.canUndo():
            self.go_back_to(self.history.index() - 1)

    def go_back_to(self, moves: int) -> None:
        if not self.activity.has_ended:
            self.note_help(Help.UNDO)
        self.history.setIndex(moves)

    def note_help(self, kind: Help) -> None:
        activity = self.activity
        if activity.has_ended:
            activity.later_help |= kind
        elif activity.is_playable:
            self._add_help(kind)
        self.noted.emit()

    def close(self) -> None:
        """Stop publishing: the stack's destructor would announce a return to the start."""
        self.history.blockSignals(True)

    def _add_help(self, help: Help) -> None:
        self.activity.notes = replace(self.notes, help=self.notes.help | help)

    def _put_on_table(self, activities: list[Activity], cause: Cause) -> None:
        """Put the last on the table, let the others wait, and end those that are left out."""
        before, state = self.activity, self.state
        before.keep()
        for activity in self.activities:
            if activity not in activities:
                activity.end()
        self._load(activities)
        self._recall(self.seen)
        has_same_cards = (before.record.rules, before.record.deck) == (self.rules, self.record.deck)
        is_new_deal = not has_same_cards or (before.is_playable and self.activity.is_playable)
        self.changed.emit(Change(cause, before, state, is_new_deal=is_new_deal))

    def _push(self, move: Move) -> None:
        state, activity = self.rules.apply(self.state, move), self.activity
        if self.status is not Status.PLAYING:
            raise IllegalMoveError(_("No move is left."))
        if activity.has_ended and move == self.record.moves[self.record.cursor]:
            self.history.redo()  # Going over an ended game again keeps all of it.
        else:
            if activity.has_ended:
                # A win stands, so another line is another game. A loss is taken back.
                way_back = Help.REPLAY if self.rules.is_won(self._last_state) else Help.UNDO
                self._add_help(way_back | activity.later_help)
                activity.has_ended = False
            self.history.push(MoveCommand(move, state))
        self._read_stack()

    def _follow_stack(self, index: int) -> None:
        state, step = self.state, index - self.record.cursor
        self._read_stack()
        cause = {1: Cause.MOVED, -1: Cause.TOOK_BACK}.get(step, Cause.JUMPED)
        self._publish(cause, state, self.seen)

    def _publish(self, cause: Cause, state_before: State, seen_before: Seen) -> None:
        self._recall(seen_before)
        move = self.record.played[-1] if cause is Cause.MOVED else None
        self.changed.emit(Change(cause, self.activity, state_before, move))

    def _recall(self, seen_here: Seen) -> None:
        """Charge a game with what was seen of its deal elsewhere, up to the moment that it ends."""
        activity = self.activity
        if activity.counts and not activity.has_ended:
            self._add_help(help_from(self._seen_of(self.record), seen_here, self.notes.help))
        activity.has_ended |= self.status is not Status.PLAYING

    def _load(self, activities: list[Activity]) -> None:
        record = activities[-1].record
        self._start, *later = record.states()
        self.activities, self.activity = activities, activities[-1]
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
        moves = tuple(command.move for command in commands)
        self.activity.record = replace(self.record, moves=moves, cursor=cursor)
        self.state: State = states[cursor]
        self._last_state = states[-1]
        self.played_states = states[: cursor + 1]
        self.status: Status = self.record.goal.status(rules, self.state, cursor)
        self.legal_moves = rules.legal_moves(self.state) if self.status is Status.PLAYING else []
        cards = {} if rules.is_won(self.state) else rules.playable_cards(self.state)
        # The cards that can be picked up, by slot, in reading order.
        self.playable = dict(sorted((slot, card) for card, slot in cards.items()))
