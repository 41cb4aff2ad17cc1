"""Makes a held key act once, and keeps a double click from reaching what its first half opened."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QWidget

from goodthirteen_gui.ui.table.pointer import LEAST_SHAKE, is_double_click
from goodthirteen_gui.ui.theme import application

Key, Type = Qt.Key, QEvent.Type

_LEAST_HOLD_MS = 100
_ARROWS = {Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown}


class Click(NamedTuple):
    point: QPoint
    time: int
    widget: QWidget | None


class SteadyHands(QObject):
    """A filter for each window that gets the keyboard.

    Shortcuts act before any filter, so each action says for itself whether it repeats. A filter
    on the whole application would call Python for every event of every frame.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._pressed_at: int | None = None
        self._pressed_in: QWidget | None = None
        self._released = 0, 0  # The key's scan code, and the time.
        self._last_click: Click | None = None
        self._is_stray = False
        application().focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return self._filter_key(event)
        if isinstance(event, QMouseEvent):
            return self._is_stray_click(event)
        return False

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def _filter_key(self, event: QKeyEvent) -> bool:
        stroke = event.nativeScanCode(), event.timestamp()
        if event.type() == Type.KeyRelease:
            self._released = stroke
            return False
        # X11 repeats a key as a release and a press at one instant, and Qt misses some of them.
        is_missed = stroke == self._released and bool(stroke[0]) and not event.isAutoRepeat()
        if not (is_missed or event.isAutoRepeat()):
            self._pressed_at, self._pressed_in = event.timestamp(), QApplication.focusWidget()
            return False
        if event.type() == Type.KeyPress:
            return self._is_held(event)
        if is_missed and self._has_waited(event):
            event.accept()  # Or a shortcut would take it for a new press.
            return True
        return False

    def _is_held(self, repeat: QKeyEvent) -> bool:
        """Whether it repeats a press that was acted on. One held through the launch was not."""
        if self._pressed_at is None:
            self._pressed_at = 0
            return False
        may_repeat = repeat.key() in _ARROWS or self._is_typing_in(QApplication.focusWidget())
        return self._has_waited(repeat) and not may_repeat

    def _has_waited(self, repeat: QKeyEvent) -> bool:
        """X11 also reports a very quick second press as a repeat. A real one comes later."""
        return repeat.timestamp() - (self._pressed_at or 0) > _LEAST_HOLD_MS

    def _is_typing_in(self, focus: QWidget | None) -> bool:
        """A key that opened a dialog does not go on to type in it."""
        takes_text = Qt.WidgetAttribute.WA_InputMethodEnabled
        return focus is not None and focus is self._pressed_in and focus.testAttribute(takes_text)

    def _is_stray_click(self, event: QMouseEvent) -> bool:
        """Whether it is part of a second click, where the first one's target has gone."""
        if event.type() == Type.MouseButtonPress:
            point, time, last = (
                event.globalPosition().toPoint(),
                event.timestamp(),
                self._last_click,
            )
            self._is_stray = (
                last is not None
                and is_double_click((point - last.point).toPointF(), time - last.time, LEAST_SHAKE)
                and QApplication.widgetAt(last.point) is not last.widget
                and not QApplication.activePopupWidget()
            )
            if not self._is_stray:
                self._last_click = Click(point, time, QApplication.widgetAt(point))
        is_stray = self._is_stray and event.type() != Type.MouseMove
        self._is_stray &= event.type() != Type.MouseButtonRelease
        return is_stray
