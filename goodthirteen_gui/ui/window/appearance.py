"""Keeps the language, colours, felt and deck in step with the preferences and the system."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.art.choice import apply_deck
from goodthirteen_gui.ui.window.language import apply_language


class Appearance(QObject):
    """Made before any widget, so that each is built in the right language and font."""

    frame_changed = Signal()
    table_changed = Signal()
    failed = Signal(str)

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._preferences = preferences
        self._frame: tuple[object, ...] = ()
        self._dress_frame()
        hints = QApplication.styleHints()
        hints.colorSchemeChanged.connect(self._follow)
        hints.accessibility().contrastPreferenceChanged.connect(self._follow)
        preferences.changed.connect(self._follow)

    def dress_table(self) -> None:
        theme.apply_felt(self._preferences)
        high_contrast = theme.scheme_name(self._preferences) == "contrast"
        if problem := apply_deck(self._preferences, high_contrast=high_contrast):
            self.failed.emit(problem)
        self.table_changed.emit()

    def _dress_frame(self) -> None:
        preferences = self._preferences
        frame = (preferences.language, preferences.text_percent, theme.scheme_name(preferences))
        if frame != self._frame:
            self._frame = frame
            apply_language(preferences.language)
            theme.apply_theme(preferences)
            self.frame_changed.emit()

    def _follow(self) -> None:
        self._dress_frame()
        self.dress_table()
