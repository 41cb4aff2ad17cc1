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
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.ui.window.main_window import MainWindow

DOCS = Path(__file__).resolve().parents[1] / "docs"
CARELESS_MOVES = (6, 19)


def main():
    QApplication(["screenshots", "-style", "Fusion"])
    window = MainWindow(DEFAULT_RULES, Record.of_deal(DEFAULT_RULES, 4), False)
    window.resize(1100, 720)
    window.show()
    controller = window.session.controller

    def take(name):
        QTest.qWait(2000)
        window.grab().save(str(DOCS / name))

    while controller.is_in_play:
        made, best = controller.record.cursor, hint(DEFAULT_RULES, controller.state, Budget()).move
        controller.play(controller.legal_moves[-1] if made in CARELESS_MOVES else best)
        if made == 13:
            take("race.png")
    window.session.run(Command.REVIEW)
    take("review.png")
    window.shut_down()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(GOODTHIRTEEN_HOME=folder, QT_QPA_PLATFORM="offscreen", LANGUAGE="en_US")
        main()
