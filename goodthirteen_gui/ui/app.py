"""Starts the application."""

import random
import sys
from dataclasses import replace

from PySide6.QtWidgets import QApplication

from goodthirteen_gui import __version__
from goodthirteen_gui.engine.record import Record, random_game
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.models.game import Game
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.ui.faults import FaultReporter
from goodthirteen_gui.ui.theme import apply_theme, icon
from goodthirteen_gui.ui.window import MainWindow


def run_app(rules: Rules | None, record: Record | None) -> int:
    """Open the window on `record`, or else on a new deal; `rules` default to the last played."""
    app = QApplication(["goodthirteen"])
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("goodthirteen")
    app.setWindowIcon(icon("app"))
    apply_theme(app)
    faults = FaultReporter(app)
    sys.excepthook = faults.report
    try:
        preferences = Preferences()
        rules = rules or preferences.rules_for(preferences.last_game)
        game = Game(replace(record, rules=rules) if record else random_game(rules, random.Random()))
        window = MainWindow(game)
        if not record:
            game.dealer.new_deal(rules)
    except Exception as error:
        faults.report(type(error), error, error.__traceback__)
        app.exec()
        return 1
    window.show()
    return app.exec()
