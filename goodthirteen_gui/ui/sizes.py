"""How large windows may be."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from goodthirteen_gui.ui import theme

SMALLEST_WINDOW = QSize(640, 480)
_FRAME = QSize(40, 90)  # Room for a title bar and borders, which are not known beforehand.


def room_on_screen(window: QWidget) -> QSize:
    return (window.screen().availableSize() - _FRAME).expandedTo(SMALLEST_WINDOW)


def size_dialog(dialog: QWidget, window: QWidget, width: int, height: int) -> None:
    """The given size, or the window's if smaller, grown with the text as the screen allows."""
    size = QSize(width, height).boundedTo(window.size())
    grown = size * (theme.text_pixels() / theme.USUAL_TEXT_PIXELS)
    dialog.resize(grown.boundedTo(room_on_screen(window)))
