"""Gets each key to the table or to its command, whatever the layout and wherever the focus."""

import sys
from string import ascii_uppercase, digits

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.ui.table.keyboard import plays_a_card

_UNDERSTOOD = {ord(sign) for sign in ascii_uppercase + digits + ",."}
_NUMBER_PAD = {"/": "J", "*": "Q", "-": "K", "+": "D"}
# What each key is on a US keyboard, by its scan code and by macOS's key code. ~ is of no use.
_BY_SCAN_CODE = "~~1234567890~~~~QWERTYUIOP~~~~ASDFGHJKL~~~~~ZXCVBNM,."
_BY_MAC_CODE = "ASDFHGZXCV~BQWERYT123465~97~80~OU~IP~LJ~K~~,~NM."
_XKB_OFFSET = 8


class KeyRouter(QObject):
    """A filter for the window's own QWindow, which sees a key before any widget does."""

    def __init__(self, table: QWidget, controller: GameController) -> None:
        super().__init__(table)
        self._table = table
        self._controller = controller

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        focus = QApplication.focusWidget()
        if (
            QApplication.activePopupWidget()
            or focus is None
            or focus.window() is not self._table.window()
        ):
            return False
        meant = _as_meant(event)
        if self._table.isVisible() and self._controller.is_in_play and plays_a_card(meant):
            self._table.setFocus()
        if meant is not event:
            QApplication.sendEvent(self._table if self._table.hasFocus() else focus, meant)
        return meant is not event


def _as_meant(event: QKeyEvent) -> QKeyEvent:
    """A key that types nothing which the game knows means what it does on a US keyboard."""
    if event.key() in _UNDERSTOOD or not Qt.Key.Key_Space < event.key() < Qt.Key.Key_Escape:
        return event
    if event.modifiers() & Qt.KeyboardModifier.KeypadModifier:
        sign = _NUMBER_PAD.get(event.text(), "")
    elif sys.platform == "darwin":
        sign = _BY_MAC_CODE[event.nativeVirtualKey() :][:1]
    else:
        offset = 0 if sys.platform == "win32" else _XKB_OFFSET
        sign = _BY_SCAN_CODE[max(0, event.nativeScanCode() - offset) :][:1]
    if sign in ("", "~"):
        return event
    meant = QKeyEvent(event.type(), ord(sign), event.modifiers(), sign, event.isAutoRepeat())
    meant.setTimestamp(event.timestamp())
    return meant
