"""The main window itself, which opens before the parts that fill it are loaded."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QMainWindow

from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.ui.sizes import SMALLEST_WINDOW


class MainWindow(QMainWindow):
    """A bare window where the player left it. An `Opening` paints it, until a `Frame` fills it."""

    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences(self)
        geometry = self.preferences.file.value("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize((self.screen().availableSize() * 0.85).boundedTo(SMALLEST_WINDOW * 1.9))

    def remember_geometry(self) -> None:
        self.preferences.file.setValue("geometry", self.saveGeometry())

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
