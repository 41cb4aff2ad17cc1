"""How long each page takes to open. A benchmark, not a test: run it on its own.

python3 run.py tool bench_pages [GAMES]

Each page is opened in a new process, so that its first time includes its imports. The time runs
from the command to the painted page. The pictures of tables follow, and are timed apart.
"""

import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing

from goodthirteen_gui.engine.games import DEFAULT_RULES, editions
from tools.bench_history import database_in, fill, report, timed

_RUNS = 5
_TARGETS_MS = {"daily": 150, "puzzles": 150, "statistics": 300, "history": 300}
_DAILY_DAYS = 1000


def measure(name):
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from goodthirteen_gui.ui.window.main_window import MainWindow

    app = QApplication([])
    app.setStyle("Fusion")
    window = MainWindow(DEFAULT_RULES)
    window.resize(1216, 912)
    window.show()
    QTest.qWait(2000)

    def show():
        getattr(window.commands, name).trigger()
        for _turn in ("to lay out", "to paint"):
            app.sendPostedEvents()

    def draw_pictures():
        from goodthirteen_gui.ui.pages.thumbnail import Thumbnail

        while not all(each.is_drawn for each in window.findChildren(Thumbnail)):
            QTest.qWait(1)

    runs, pictures = [], []
    for _ in range(_RUNS):
        runs.append(timed(show))
        pictures.append(timed(draw_pictures))
        window.commands.play.trigger()
        QTest.qWait(100)
    window.close()
    report(f"{name} ({_TARGETS_MS[name]} ms)", runs)
    if name in ("daily", "puzzles"):
        report("  then its pictures", pictures)


def add_dailies(folder):
    """Make the newest games of each edition the daily deals of the last few years."""
    with closing(sqlite3.connect(database_in(folder).path)) as db, db:
        for rules in editions().values():
            newest = "SELECT id FROM games WHERE rules = ? ORDER BY id DESC LIMIT ?"
            games = db.execute(newest, [rules.key, _DAILY_DAYS]).fetchall()
            db.executemany(
                "UPDATE games SET daily = date('now', ? || ' days') WHERE id = ?",
                [(-back, game) for back, (game,) in enumerate(games)],
            )


def main(count):
    every_edition = list(editions().values())
    for name, rule_sets in (("every edition", every_edition), ("one edition", [DEFAULT_RULES])):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            fill(folder, count, rule_sets)
            add_dailies(folder)
            print(f"{count:,} games of {name}", flush=True)
            environment = {"QT_QPA_PLATFORM": "offscreen"} | os.environ
            environment["GOODTHIRTEEN_HOME"] = folder
            for page in _TARGETS_MS:
                program = f"from tools.bench_pages import measure; measure({page!r})"
                subprocess.run([sys.executable, "-c", program], env=environment, check=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
