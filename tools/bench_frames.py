"""CPU time of the GUI thread for each frame at 1080p under Xvfb. Run it on its own.

python3 run.py tool bench_frames
"""

import gc
import os
import statistics
import sys
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication

from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.ui.window.main_window import MainWindow
from tests.support.desktop import Desktop

DEALS = (101, 106, 109)
FRAME_MS = 16.7


class Frames(QObject):
    """A frame costs all the CPU time from one paint of the table to the next."""

    def __init__(self, viewport):
        super().__init__(viewport)
        self.stamps = []
        viewport.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.stamps.append(time.thread_time())
        return False

    def during(self, action, milliseconds):
        self.stamps = [time.thread_time()]
        action()
        wait(milliseconds)
        return [1000 * (b - a) for a, b in pairwise([*self.stamps, time.thread_time()])]


def summary(times):
    """The share of frames that miss a screen of 60 Hz, with the median and the worst."""
    late = 100 * sum(time > FRAME_MS for time in times) / len(times)
    middle, worst = statistics.median(times), max(times)
    return f"{late:.2f} % of {len(times):,} late, median {middle:.1f} ms, worst {worst:.0f}"


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def way_to_deal(session, record):
    """As New deal does it: a game with winnable deals takes one, and prepares the next."""
    if session.preferences.deals(record.rules) == "any":
        return partial(session.play, record)
    session.preferences.keep_prepared_deal(record.rules.key, record.deal)
    return partial(session.dealer.new_deal, record.rules)


def find_solution(session):
    """A solution plays only once the search for a better one has ended."""
    session.coach.ask_solution()
    while session.worker.is_busy_with(Job.SOLUTION):
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def measure(window):
    session, frames = window.session, Frames(window.view.viewport())
    session.preferences.live_verdict = True
    session.preferences.auto_moves = "none"  # The last move is made here, to time what follows.
    all_frames = []
    for kind in GAMES.values():
        dealing, solving, celebrating = [], [], []
        for deal in DEALS:
            record = Record.of_deal(kind(), deal)
            dealing += frames.during(way_to_deal(session, record), 1400)
            assert session.controller.record.deal == deal
            solving += frames.during(partial(find_solution, session), 4200)
            session.line_player.stop()
            if line := solve(record.rules, session.controller.state, Budget()).line:
                for move in line[:-1]:
                    session.controller.play(move)
                wait(600)
                celebrating += frames.during(partial(session.controller.play, line[-1]), 2400)
        acts = {"dealing": dealing, "solving": solving, "celebrating": celebrating}
        for name, times in acts.items():
            print(f"{record.rules.title}, {name}: {summary(times)}", flush=True)
            all_frames += times
    print(f"All: {summary(all_frames)}")


def on_a_desktop(measurement, script):
    """Start the script again under Xvfb, and measure there."""
    if sys.argv[1:] == ["--measure"]:
        app = QApplication()
        window = MainWindow(GAMES["good-thirteen"](), None, False)
        window.showFullScreen()
        gc.freeze()  # As the program does once it has launched.
        wait(2000)
        measurement(window)
        window.close()
        app.quit()
    else:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["GOODTHIRTEEN_HOME"] = scratch
            with Desktop(Path(scratch), (1920, 1080)) as desktop:
                sys.exit(desktop.start([sys.executable, script, "--measure"]).wait())


if __name__ == "__main__":
    on_a_desktop(measure, __file__)
