"""Take the README's pictures of the real window.

python3 run.py tool screenshots
"""

import os
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from goodthirteen_gui.analysis.coach.hints import hint
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.ui.sitting import open_frame

DOCS = Path(__file__).resolve().parents[1] / "docs"
CARELESS_MOVES = (6, 19)


def main():
    QApplication(["screenshots", "-style", "Fusion"])
    frame = open_frame(DEFAULT_RULES, Record.of_deal(DEFAULT_RULES, 4), False)
    frame.window.resize(1100, 720)
    frame.window.show()
    controller = frame.session.controller

    def take(name):
        QTest.qWait(2000)
        frame.window.grab().save(str(DOCS / name))

    while controller.is_in_play:
        made, best = controller.record.cursor, hint(DEFAULT_RULES, controller.state, Budget()).move
        controller.play(controller.legal_moves[-1] if made in CARELESS_MOVES else best)
        if made == 13:
            take("race.png")
    frame.session.review()
    take("review.png")
    frame.shut_down()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(GOODTHIRTEEN_HOME=folder, QT_QPA_PLATFORM="offscreen", LANGUAGE="en_US")
        main()
