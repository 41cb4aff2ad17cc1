"""Keys and frames while a rival or a review is worked out. Run it on its own.

python3 run.py tool bench_busy
"""

import statistics
import time
from functools import partial

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.table.activity import Activity
from tests.support.player import played_greedily
from tools.bench_frames import Frames, on_a_desktop, summary, wait

RULES = Pyramid(passes=2)  # Its rivals and its reviews take the longest.
DEALS = range(201, 241)
PAUSE_MS = 250


def measure(window):
    session, frames = window.session, Frames(window.view.viewport())
    session.preferences.rival = "coach"  # The others finish before a key can be pressed.

    def press(key, responses):
        painted, started = len(frames.stamps), time.perf_counter()
        QTest.keyClick(window.windowHandle(), key)
        while len(frames.stamps) == painted:
            assert time.perf_counter() < started + 5, "Nothing changed"
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        responses.append(1000 * (time.perf_counter() - started))

    def review(record):
        session.review(Activity(played_greedily(record)))

    def key_to_another_move():
        return Qt.Key.Key_Left if session.reviewer.position else Qt.Key.Key_Right

    for job, begin, next_key in (
        (Job.RIVAL, session.play, lambda: Qt.Key.Key_D),
        (Job.REVIEW, review, key_to_another_move),
    ):
        responses, times = [], []
        for deal in DEALS:
            begin(Record.of_deal(RULES, deal))
            wait(100)
            window.view.table.settle()  # So that the next frame is the key's own.
            wait(50)
            while session.worker.is_busy_with(job):
                times += frames.during(partial(press, next_key(), responses), PAUSE_MS)
                window.view.table.settle()
                wait(20)
        print(
            f"{job.name}: {len(responses)} keys, median {statistics.median(responses):.1f} ms,"
            f" worst {max(responses):.1f}; frames {summary(times)}"
        )


if __name__ == "__main__":
    on_a_desktop(measure, __file__)
