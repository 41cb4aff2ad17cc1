"""The program's icon, and the line icons of its buttons."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from goodthirteen_gui.assets import resource_path
from goodthirteen_gui.ui.theme import USUAL_TEXT_PIXELS, current_theme, text_pixels

_ICON_INK = "#e8efe9"  # As drawn in the files.
ICON_SIZE = 18  # With the usual text.


def app_icon() -> QIcon:
    return QIcon(str(resource_path("icons/app.svg")))


def icon(name: str) -> QIcon:
    """A line icon in the colour of the text."""
    drawing = resource_path(f"icons/{name}.svg").read_text(encoding="utf-8")
    ink = current_theme().scheme.text
    renderer = QSvgRenderer(QByteArray(drawing.replace(_ICON_INK, ink).encode()))
    result = QIcon()
    size = ICON_SIZE * text_pixels() / USUAL_TEXT_PIXELS
    for pixels in {round(size * screen.devicePixelRatio()) for screen in QApplication.screens()}:
        pixmap = QPixmap(pixels, pixels)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        result.addPixmap(pixmap)
    return result
