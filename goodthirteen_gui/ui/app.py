"""Starts the application."""

import gc
import os
import random
import signal
import sys
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication

from goodthirteen_gui import __version__
from goodthirteen_gui.engine.record import Record, random_game
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.models.coaching.guides import GUIDES
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.session import Session, is_for_review
from goodthirteen_gui.ui.theme import app_icon
from goodthirteen_gui.ui.window.faults import FaultReporter
from goodthirteen_gui.ui.window.main_window import MainWindow

if TYPE_CHECKING:
    from goodthirteen_gui.analysis.puzzle_book import Puzzle


def run_app(rules: Rules | None, record: "Record | Puzzle | None", daily: bool) -> int:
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
    if sys.platform != "win32":
        close_on_signals(window)
    if sys.platform == "darwin":
        from goodthirteen_gui.ui.window.finder import FileOpener

        app.installEventFilter(FileOpener(window.import_export))
    window.show()
    return app.exec()


def open_window(rules: Rules | None, record: "Record | Puzzle | None", daily: bool) -> MainWindow:
    """On `record`, the game in progress, or a new one. `rules` default to the last played."""
    preferences = Preferences()
    last_played = preferences.rules_for(preferences.last_game)
    is_plain_launch = not (rules or record or daily)
    rules, puzzle = rules or last_played, None
    if record and not isinstance(record, Record):
        puzzle, record = record, None
    record = record and replace(record, rules=rules)
    if record and is_for_review(record):
        rules = last_played  # Closing the review then leads to the player's own game.
    session = Session(random_game(rules, random.Random()))
    window = MainWindow(session)
    if (not record or is_for_review(record)) and not session.journal.take_up(rules):
        if is_plain_launch and not preferences.tutorial_seen and rules.name in GUIDES:
            session.dealer.first_deal(rules)
            session.tutorial.begin(rules)
        else:
            session.dealer.new_deal(rules)
    if puzzle:
        session.puzzles.begin(puzzle)
    elif is_plain_launch:
        session.puzzles.take_up()
    if record:
        session.open_record(record)
    if daily:
        session.open_daily(rules.name, date.today())
    return window


def close_on_signals(window: MainWindow) -> None:
    """Close cleanly at log-out or Ctrl+C, and then die of the signal as the sender expects."""

    def close() -> None:
        number = os.read(reader, 1)[0]
        window.shut_down()
        window.session.preferences.file.sync()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    # Python's handlers run only between bytecodes, and Qt's event loop may run none for ages.
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer)
    QSocketNotifier(reader, QSocketNotifier.Type.Read, window).activated.connect(close)
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        if signal.getsignal(number) is not signal.SIG_IGN:  # As under nohup.
            # The handler only makes sure that a second signal ends a window that is stuck.
            signal.signal(number, lambda caught, _frame: signal.signal(caught, signal.SIG_DFL))
