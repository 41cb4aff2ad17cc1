"""Starts the application."""

import gc
import sys
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from goodthirteen_gui import __version__
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.ui.theme import application
from goodthirteen_gui.ui.theme.icons import app_icon
from goodthirteen_gui.ui.window.faults import FaultReporter
from goodthirteen_gui.ui.window.main_window import MainWindow

if TYPE_CHECKING:
    from goodthirteen_gui.analysis.puzzle_book import Puzzle


def run_app(rules: Rules | None, asked: "Record | Puzzle | None", daily: bool) -> int:
    # As an argument, since setStyle would have PySide build all of QStyle's enums.
    app = QApplication(["goodthirteen", "-style", "Fusion"])
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("goodthirteen")
    app.setWindowIcon(app_icon())
    faults = FaultReporter(app)
    sys.excepthook = faults.report
    try:
        window = MainWindow(rules, asked, daily)
        window.show()
        _listen_to_system(window)
    except Exception as error:
        faults.report(type(error), error, error.__traceback__)
        app.exec()
        return 1
    finally:
        # Set aside for good, so that no later collection spends a frame on them.
        gc.freeze()
        gc.enable()
    return app.exec()


def _listen_to_system(window: MainWindow) -> None:
    if sys.platform != "win32":
        from goodthirteen_gui.ui.window.signals import close_on_signals

        close_on_signals(window)
    if sys.platform == "darwin":
        from goodthirteen_gui.ui.window.finder import FileOpener

        application().installEventFilter(FileOpener(window.import_export))
