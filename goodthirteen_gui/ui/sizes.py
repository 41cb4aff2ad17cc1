"""How large windows may be."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from goodthirteen_gui.ui import theme

SMALLEST_WINDOW = QSize(640, 480)
_FRAME = QSize(20, 60)  # Room for a title bar and borders, which are not known beforehand.


def first_size(window: QWidget) -> QSize:
    """For a window that has not been opened before."""
    usual = SMALLEST_WINDOW * 1.9 * theme.current_theme().screen_scale
    return usual.boundedTo(window.screen().availableSize() * 0.85)


def make_room_for_text(window: QWidget) -> None:
    """Larger text needs a larger window, as far as the screen allows."""
    before, least = window.size(), _grown_with_text(SMALLEST_WINDOW, window)
    window.setMinimumSize(least.expandedTo(SMALLEST_WINDOW))
    if window.size() != before:
        # It grows to the right and down, perhaps over the screen's edge.
        screen, frame = window.screen().availableGeometry(), window.frameGeometry()
        frame.moveRight(min(frame.right(), screen.right()))
        frame.moveBottom(min(frame.bottom(), screen.bottom()))
        window.move(frame.topLeft())


def size_dialog(dialog: QWidget, window: QWidget, width: int, height: int) -> None:
    """The given size, grown with the text, as far as the window and the screen allow."""
    dialog.resize(_grown_with_text(QSize(width, height), window).boundedTo(window.size()))


def ems(count: float) -> int:
    """A length in pixels that follows the size of the text."""
    return round(count * theme.text_pixels())


def _grown_with_text(size: QSize, window: QWidget) -> QSize:
    room = window.screen().availableSize() - _FRAME
    return (size * (theme.text_pixels() / theme.USUAL_TEXT_PIXELS)).boundedTo(room)
