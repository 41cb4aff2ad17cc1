"""Finding a game again after a full disk or a log-out."""

import signal
import subprocess
import sys

import pytest

from tests.support.command import GOODTHIRTEEN, environment, output, run
from tests.support.desktop import children_of, eventually, running
from tests.support.reference import ROOT
from tests.support.stored_games import script, sql

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs signals, limits and /proc")


@linux_only
def test_a_launch_on_a_full_disk_resumes_and_later_writes_to_the_same_row(player, stored):
    player.type("k")
    player.leave()
    code = """
        from PySide6.QtWidgets import QApplication
        from goodthirteen_gui.ui.window.main_window import MainWindow
        app = QApplication()
        limit_files_to(0)
        window = MainWindow()
        controller = window.session.controller
        controller.play(controller.legal_moves[0])
        print(*controller.record.moves, "full" in window.banner.label.text())
        limit_files_to(2**30)
        window.close()
    """
    assert output(run(*script(code), QT_QPA_PLATFORM="offscreen")) == "KS KH True"
    assert stored() == [("4", "playing", "KS KH")]


@linux_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_log_out_closes_cleanly(home, name):
    variables = environment(QT_QPA_PLATFORM="offscreen")
    with running(
        [*GOODTHIRTEEN, "--deal", "4"], cwd=ROOT, env=variables, stderr=subprocess.DEVNULL
    ) as app:
        eventually(lambda: children_of(app))
        app.send_signal(signal.Signals[name])
        assert app.wait(30) == -signal.Signals[name]
    left = {path.name for path in home.rglob("*")}
    assert left == {"history.sqlite3", "settings.ini", "windows"}
    assert sql(home / "history.sqlite3", "SELECT deal FROM games") == [("4",)]
