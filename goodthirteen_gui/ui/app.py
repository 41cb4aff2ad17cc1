"""Starts the application."""

import gc
import random
import sys
from dataclasses import replace
from datetime import date

from PySide6.QtWidgets import QApplication

from goodthirteen_gui import __version__
from goodthirteen_gui.engine.record import Record, random_game
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.ui.theme import app_icon
from goodthirteen_gui.ui.window.faults import FaultReporter
from goodthirteen_gui.ui.window.main_window import MainWindow


def run_app(rules: Rules | None, record: Record | None, daily: bool) -> int:
    # As an argument, since setStyle would have PySide build all of QStyle's enums.
    app = QApplication(["goodthirteen", "-style", "Fusion"])
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("goodthirteen")
    app.setWindowIcon(app_icon())
    faults = FaultReporter(app)
    sys.excepthook = faults.report
    try:
        window = open_window(rules, record, daily)
    except Exception as error:
        faults.report(type(error), error, error.__traceback__)
        app.exec()
        return 1
    finally:
        # Set aside for good, so that no later collection spends a frame on them.
        gc.freeze()
        gc.enable()
    window.show()
    return app.exec()


def open_window(rules: Rules | None, record: Record | None, daily: bool) -> MainWindow:
    """On `record`, the game in progress, or a new one. `rules` default to the last played."""
    preferences = Preferences()
    is_plain_launch = not (rules or record or daily)
    rules = rules or preferences.rules_for(preferences.last_game)
    session = Session(random_game(rules, random.Random()))
    window = MainWindow(session)
    if record:
        window.import_export.open_record(replace(record, rules=rules))
    elif not session.journal.resume(rules):
        session.dealer.new_deal(rules)
        if is_plain_launch and not preferences.tutorial_seen:
            session.tutorial.begin()
    if daily:
        session.open_daily(rules.name, date.today())
    return window
