"""Removes Kings for a player who has asked for that."""

from PySide6.QtCore import QObject, QTimer

from goodthirteen_gui.engine.cards import Rank
from goodthirteen_gui.engine.moves import Remove
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.table.line_player import LinePlayer
from goodthirteen_gui.models.table.picker import Picker

_PAUSE_MS = 450  # Long enough to see the King arrive.


class KingSweeper(QObject):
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
        self._timer.timeout.connect(self._sweep)
        for signal in (preferences.changed, picker.selection.selectionChanged):
            signal.connect(self.look_for_king)

    def look_for_king(self) -> None:
        if self._next_king():
            self._timer.start()
        else:
            self._timer.stop()

    def _sweep(self) -> None:
        if king := self._next_king():
            self._controller.play(king)

    def _next_king(self) -> Remove | None:
        controller, history = self._controller, self._controller.history
        # Not on an untouched deal, which would then count as played, and not after an undo,
        # which could then never get past the King.
        is_under_way = controller.is_in_play and history.canUndo() and not history.canRedo()
        is_busy = self._picker.selected_slot is not None or self._line_player.is_active
        # In a puzzle or a drill, a King may be the very question.
        if (
            not self._preferences.auto_kings
            or controller.record.setup
            or not is_under_way
            or is_busy
        ):
            return None
        cards = controller.playable.values()
        alone = (Remove(card) for card in cards if card.rank is Rank.KING)
        kings = [move for move in alone if move in controller.legal_moves]
        return max(kings, key=lambda king: king.cards[0] in controller.state.fresh, default=None)
