"""Chooses the sound for what happens in the game."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from goodthirteen_gui.engine.medals import Medal
from goodthirteen_gui.engine.moves import Remove
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.table.change import Cause, Change
from goodthirteen_gui.models.table.gain import gain_of
from goodthirteen_gui.ui.sound import effects

if TYPE_CHECKING:
    from goodthirteen_gui.ui.sound.speaker import Speaker


class Sounds(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._controller = session.controller
        self._preferences = session.preferences
        self._messenger = session.messenger
        self._speaker: Speaker | None = None
        self._awaits_honour = False
        session.changed.connect(self._follow_game)
        session.changed.connect(self._follow_result)
        session.picker.refused.connect(self._refuse)
        session.preferences.changed.connect(self._follow_preferences)

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()
            self._speaker = None

    def _follow_preferences(self) -> None:
        if not self._preferences.sound:
            self.close()

    def _refuse(self) -> None:
        self._play(effects.REFUSAL)

    def _follow_game(self, change: Change | None) -> None:
        controller = self._controller
        if not change or (change.cause is Cause.RESUMED and not change.activity_before.is_playable):
            return
        if change.is_arrival:
            self._play(effects.DEAL)
        elif not change.move:
            self._play(effects.UNDO)
        elif controller.status is not Status.PLAYING:
            self._play(effects.WIN if controller.status is Status.WON else effects.JAM)
        elif isinstance(change.move, Remove):
            gain = gain_of(controller.rules, change.state_before, controller.state)
            special = effects.BREAK if gain.broken else effects.ROW if gain.bonus else None
            self._play(special or effects.removal(gain.chain))
        else:
            self._play(effects.DRAW)

    def _follow_result(self, change: Change | None) -> None:
        """Sound the fanfare once for gold, a best score or a promotion, whenever it is known."""
        ending = self._messenger.now.ending
        if change:
            self._awaits_honour = change.move is not None
        if self._awaits_honour and ending and (award := ending.award):
            is_promoted = ending.race and ending.race.is_promotion
            if award.medal is Medal.GOLD or award.is_best or is_promoted:
                self._awaits_honour = False
                self._play(effects.FANFARE)

    def _play(self, effect: effects.Effect) -> None:
        if self._preferences.sound and self._controller.activity.is_playable:
            from goodthirteen_gui.ui.sound.speaker import Speaker

            self._speaker = self._speaker or Speaker()
            self._speaker.play(effect)
