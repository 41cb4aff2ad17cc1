"""Chooses the sound for what happens in the game."""

from PySide6.QtCore import QObject

from goodthirteen_gui.engine.moves import Remove
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.ui.sound import effects
from goodthirteen_gui.ui.sound.speaker import Speaker


class Sounds(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._controller = session.controller
        self._preferences = session.preferences
        self._speaker: Speaker | None = None
        self._moves = session.controller.history.index()
        self._was_browsing = session.controller.is_browsing
        session.controller.opened.connect(self._deal)
        session.controller.changed.connect(self._follow_game)
        session.picker.refused.connect(self._refuse)
        session.preferences.changed.connect(self._follow_preferences)

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()
            self._speaker = None

    def _follow_preferences(self) -> None:
        if not self._preferences.sound:
            self.close()

    def _deal(self) -> None:
        self._moves = self._controller.history.index()
        self._play(effects.DEAL)

    def _refuse(self) -> None:
        self._play(effects.REFUSAL)

    def _follow_game(self) -> None:
        controller = self._controller
        before, self._moves = self._moves, controller.history.index()
        was_browsing, self._was_browsing = self._was_browsing, controller.is_browsing
        # Coming back from a review changes the count with no move made.
        if was_browsing or self._moves == before:
            return
        if self._moves < before:
            self._play(effects.UNDO)
        elif controller.status is not Status.PLAYING:
            self._play(effects.WIN if controller.status is Status.WON else effects.JAM)
        elif isinstance(controller.record.played[-1], Remove):
            self._play(effects.removal(controller.state.chain))
        else:
            self._play(effects.DRAW)

    def _play(self, effect: effects.Effect) -> None:
        if self._preferences.sound and not self._controller.is_browsing:
            self._speaker = self._speaker or Speaker()
            self._speaker.play(effect)
