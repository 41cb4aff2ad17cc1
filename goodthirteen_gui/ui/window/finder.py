"""macOS names a double-clicked save in an event, both at launch and while the game runs."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent

from goodthirteen_gui.ui.window.import_export import ImportExport


class FileOpener(QObject):
    """A filter for the application."""

    def __init__(self, import_export: ImportExport) -> None:
        super().__init__(import_export)
        self._import_export = import_export

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._import_export.open_file(event.file())
        return isinstance(event, QFileOpenEvent)
