"""Kill the running game with SIGKILL at random moments, and check the history each time.

python3 run.py tool kill_rounds [ROUNDS]
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.entry import Entry

ROOT = Path(__file__).resolve().parents[1]


def play_fast(seed):
    """The real window, played by key events. After each paint it reports what is on show."""
    from PySide6.QtCore import QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from goodthirteen_gui.engine.games import RULE_SETS
    from goodthirteen_gui.engine.moves import Shift, cards_of
    from goodthirteen_gui.ui.app import open_window

    app, chance = QApplication(), random.Random(seed)
    window = open_window(chance.choice(RULE_SETS), None, False)
    controller = window.session.controller

    def move():
        moves = controller.rules.legal_moves(controller.state)
        if moves := [move for move in moves if not isinstance(move, Shift)]:
            keys = "".join(card.rank.letter.lower() for card in cards_of(moves[0]))
            QTest.keyClicks(window.view, keys or "d")
        else:
            window.commands.new_deal.trigger()
        window.view.viewport().repaint()
        record = controller.record
        os.write(
            1, f"{record.rules.key},{record.deal},{' '.join(map(str, record.played))}\n".encode()
        )

    window.show()
    QTimer(app, timeout=move).start(1)
    app.exec()


def run_rounds(rounds, seed=13):
    """Uses the folder in GOODTHIRTEEN_HOME. Returns the number of positions checked."""
    chance, checked = random.Random(seed), 0
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "PYTHONPATH": str(ROOT)}
    for _ in range(rounds):
        command = [sys.executable, __file__, "--play", str(chance.getrandbits(32))]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, text=True) as app:
            first = app.stdout.readline()
            time.sleep(chance.uniform(0, 0.5))
            app.kill()
            shown = (first + app.stdout.read()).splitlines()
        assert shown, "The game did not start"
        with closing(Database()) as database, database.use() as db:
            assert db.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
            for line in shown:
                rules, deal, moves = line.split(",")
                query = "SELECT * FROM games WHERE rules = ? AND deal = ?"
                (row,) = db.execute(query, [rules, deal]).fetchall()
                assert row["moves"].startswith(moves), (line, dict(row))
            assert Entry.from_row(row).record.cursor >= len(moves.split())
        checked += len(shown)
    return checked


if __name__ == "__main__":
    if sys.argv[1:2] == ["--play"]:
        play_fast(int(sys.argv[2]))
    else:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["GOODTHIRTEEN_HOME"] = folder
            count = int(sys.argv[1]) if sys.argv[1:] else 200
            print(f"{count} kills; all {run_rounds(count):,} positions shown were in the history.")
