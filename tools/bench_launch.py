"""Launch until a held key has made a move, against an empty window that hears a key.

python3 run.py tool bench_launch [ROUNDS] [PROGRAM]

Run it on its own. PROGRAM is a bundle to measure instead of the source.
"""

import compileall
import os
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.entry import Entry
from goodthirteen_gui.storage.store import Store
from tests.support.desktop import Desktop
from tests.support.reference import ROOT

WAITING = Record.of_deal(DEFAULT_RULES, 4).then(parse_moves("KS"))  # Another King is free.
EMPTY_WINDOW = """
import sys
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def keyPressEvent(self, event):
        open(sys.argv[1], "w").close()
app = QApplication([])
window = Window()
window.resize(1216, 912)
window.show()
app.exec()
"""


def lay_out_home(home):
    shutil.rmtree(home, ignore_errors=True)
    with closing(Database()) as database:
        Store(database).save(Entry(WAITING, WAITING.state()))


def has_moved(home):
    """Whether the history holds a second move, which it does before that is painted."""
    if not (home / "history.sqlite3-shm").exists():
        return False
    with closing(sqlite3.connect(home / "history.sqlite3")) as history:
        return history.execute("SELECT move_count FROM games").fetchone()[0] > 1


def launch_ms(desktop, command, is_done):
    started = time.perf_counter()
    process = desktop.start(command, cwd=ROOT, stderr=subprocess.DEVNULL)
    while not is_done():
        assert time.perf_counter() < started + 30, f"{command} does not answer"
        time.sleep(0.004)
    taken = time.perf_counter() - started
    process.terminate()
    process.wait()
    time.sleep(0.3)
    return 1000 * taken


def main(rounds, ours):
    compileall.compile_dir(ROOT / "goodthirteen_gui", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        home, heard = Path(scratch, "home"), Path(scratch, "heard")
        os.environ.update(HOME=scratch, GOODTHIRTEEN_HOME=str(home), LANG="C.UTF-8")
        with Desktop(Path(scratch), (1920, 1080)) as desktop:
            desktop.start_session_bus()
            desktop.xdotool("keydown", "k")
            games, empties = [], []
            for _ in range(rounds + 1):
                lay_out_home(home)
                heard.unlink(missing_ok=True)
                games.append(launch_ms(desktop, ours, lambda: has_moved(home)))
                empty = [sys.executable, "-c", EMPTY_WINDOW, heard]
                empties.append(launch_ms(desktop, empty, heard.exists))
    medians = []
    for name, (_filling_caches, *times) in (("The game", games), ("The empty window", empties)):
        medians.append(statistics.median(times))
        print(f"{name}: {medians[-1]:.0f} ms ({min(times):.0f} to {max(times):.0f})")
    print(f"{medians[0] / medians[1]:.2f} times")


if __name__ == "__main__":
    program = sys.argv[2:] or [sys.executable, "-m", "goodthirteen_gui"]
    main(int(sys.argv[1]) if sys.argv[1:] else 21, program)
