"""Unexpected exceptions are logged and shown. Left to itself, PySide would only print them."""

import sys
import traceback
from contextlib import closing
from datetime import datetime
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from goodthirteen_gui import __version__
from goodthirteen_gui.i18n import _
from goodthirteen_gui.storage.folders import data_folder

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMessageBox

_LOG_LIMIT = 1_000_000
_LONGEST_SHOWN = 120  # So that the box stays on the screen. Its details hold the rest.


class FaultReporter(QObject):
    _caught = Signal(str, str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.box: QMessageBox | None = None
        # Queued, because a fault may strike in the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Fits `sys.excepthook`."""
        details = "".join(traceback.format_exception(kind, error, trace))
        if sys.stderr:  # A windowed Windows program has none.
            sys.stderr.write(details)
        self._caught.emit(
            f"{kind.__name__}: {str(error)[:_LONGEST_SHOWN]}\n\n{_log(details)}", details
        )

    def _show(self, summary: str, details: str) -> None:
        from PySide6.QtWidgets import QMessageBox

        if self.box is None:
            self.box = QMessageBox(QMessageBox.Icon.Critical, _("Something went wrong"), "")
            self.box.setTextFormat(Qt.TextFormat.PlainText)
            self.box.setModal(False)
        # One box for all: a fault that repeats on every frame must not bury the window.
        if not self.box.isVisible():
            self.box.setText(_("Good Thirteen met an unexpected error.") + f"\n\n{summary}")
            self.box.setDetailedText(details)
            self.box.setWindowIcon(QApplication.windowIcon())
            self.box.show()


def _log(details: str) -> str:
    """Append to the log, and say where it is or why it could not be written."""
    # Late, since most launches meet no fault.
    from logging import makeLogRecord
    from logging.handlers import RotatingFileHandler

    path = data_folder() / "errors.log"
    heading = f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S} {__version__}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(RotatingFileHandler(path, "a", _LOG_LIMIT, 1, "utf-8")) as log:
            log.handleError = _raise_again  # type: ignore[method-assign]
            log.emit(makeLogRecord({"msg": f"{heading}\n{details}"}))
    except OSError as error:
        return _("It could not be logged in {path}: {reason}").format(
            path=path, reason=error.strerror
        )
    return _("The details are in {path}").format(path=path)


def _raise_again(record: object) -> None:
    """Left to itself, logging would only print that the disk is full."""
    raise
