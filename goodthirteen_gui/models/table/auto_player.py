"""The moves that are made for the player: the end of a certain win, and Kings if they ask."""

from PySide6.QtCore import QObject, QTimer

from goodthirteen_gui.engine.cards import Rank
from goodthirteen_gui.engine.moves import Remove
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.table.line_player import LinePlayer
from goodthirteen_gui.models.table.picker import Picker

_PAUSE_MS = 450  # Long enough to see the last refill arrive.


class AutoPlayer(QObject):
    """Finishes a game or removes a King, after a pause. Its moves count as the player's own."""

    def __init__(
        self,
        controller: GameController,
        picker: Picker,
        line_player: LinePlayer,
        preferences: Preferences,
    ) -> None:
        super().__init__(controller)
        self._controller = controller
        self._picker = picker
        self._line_player = line_player
        self._preferences = preferences
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._move)
        for signal in (preferences.changed, picker.selection.selectionChanged, line_player.closed):
            signal.connect(self.look)

    @property
    def will_finish(self) -> bool:
        """Whether the game is finishing itself, or is about to."""
        if self._preferences.auto_moves == "none" or not self._may_move:
            return False
        record, state = self._controller.record, self._controller.state
        line = record.rules.finishing_moves(state)
        end, moves = record.rules.after(state, line), record.cursor + len(line)
        return bool(line) and record.goal.status(record.rules, end, moves) is Status.WON

    def look(self) -> None:
        """Begin the pause again, if there is a move to make."""
        if not self._line_player.is_active and (self.will_finish or self._next_king()):
            self._timer.start()
        else:
            self.stop()

    def stop(self) -> None:
        self._timer.stop()

    @property
    def _may_move(self) -> bool:
        controller, history = self._controller, self._controller.history
        # Not on an untouched deal, which would then count as played, and not after an undo,
        # which could then never get past the move.
        is_under_way = controller.is_in_play and history.canUndo() and not history.canRedo()
        is_studied = self._line_player.solution or controller.activity.is_question
        return is_under_way and not is_studied

    def _move(self) -> None:
        if self.will_finish:
            self._line_player.finish()
        elif king := self._next_king():
            self._controller.play(king)

    def _next_king(self) -> Remove | None:
        controller = self._controller
        if self._preferences.auto_moves != "kings" or not self._may_move:
            return None
        # In a position that was set up, such as a puzzle, a King may be the very question.
        if controller.record.setup or self._picker.selected_slot is not None:
            return None
        cards = controller.playable.values()
        alone = (Remove(card) for card in cards if card.rank is Rank.KING)
        kings = [move for move in alone if move in controller.legal_moves]
        return max(kings, key=lambda king: king.cards[0] in controller.state.fresh, default=None)
