"""Starts the application. It loads only what the first picture needs until that is painted."""

import gc
import sys
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from goodthirteen_gui import __version__
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.ui.theme import application
from goodthirteen_gui.ui.window.faults import FaultReporter
from goodthirteen_gui.ui.window.main_window import MainWindow
from goodthirteen_gui.ui.window.opening import Opening

if TYPE_CHECKING:
    from goodthirteen_gui.analysis.puzzle_book import Puzzle
    from goodthirteen_gui.engine.record import Record


def run_app(rules: Rules | None, record: "Record | Puzzle | None", daily: bool) -> int:
    # As an argument, since setStyle would have PySide build all of QStyle's enums.
    app = QApplication(["goodthirteen", "-style", "Fusion"])
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("goodthirteen")
    faults = FaultReporter(app)
    sys.excepthook = faults.report
    window = MainWindow()
    try:
        launch(window, rules, record, daily)
    except Exception as error:
        window.hide()
        faults.report(type(error), error, error.__traceback__)
        app.exec()
        return 1
    finally:
        # Set aside for good, so that no later collection spends a frame on them.
        gc.freeze()
        gc.enable()
    return app.exec()


def launch(
    window: MainWindow, rules: Rules | None, record: "Record | Puzzle | None", daily: bool
) -> None:
    opening = Opening(window, rules or window.preferences.last_rules, resumes=not (record or daily))
    opening.appear()

    from goodthirteen_gui.ui.sitting import open_frame
    from goodthirteen_gui.ui.theme.icons import app_icon

    QApplication.setWindowIcon(app_icon())
    frame = open_frame(rules, record, daily, window)
    frame.appear(opening.position)
    if sys.platform != "win32":
        from goodthirteen_gui.ui.window.signals import close_on_signals

        close_on_signals(frame)
    if sys.platform == "darwin":
        from goodthirteen_gui.ui.window.finder import FileOpener

        application().installEventFilter(FileOpener(frame.import_export))
