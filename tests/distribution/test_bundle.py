"""The PyInstaller bundle, built afresh and run from another folder."""

import subprocess
import sys

import pytest

from command import output, run
from desktop import Desktop, eventually
from reference import DEAL_4, ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="drives the window under Xvfb")


def test_the_bundle_runs_commands_and_opens_the_window(tmp_path):
    places = ["--distpath", tmp_path / "dist", "--workpath", tmp_path / "build"]
    output(run(sys.executable, "-m", "PyInstaller", *places, ROOT / "packaging/goodthirteen.spec"))
    program = tmp_path / "dist/goodthirteen/goodthirteen"
    options = {"cwd": tmp_path, "GOODTHIRTEEN_HOME": str(tmp_path / "home"), "LC_ALL": "C.UTF-8"}

    assert output(run(program, "deal", "--deck", "-", stdin=DEAL_4, **options)) == DEAL_4
    # The bundle starts its worker processes by running itself.
    assert "Winnable 2 " in output(run(program, "survey", "--deal", "1-7", **options))

    with Desktop(tmp_path) as desktop:
        app = desktop.start([program, "--deal", "4"], cwd=tmp_path, stderr=subprocess.PIPE)
        desktop.window("Deal 4")
        eventually(lambda: len(desktop.cards()) == 10)
        desktop.xdotool("type", "kh")
        eventually(desktop.shows_a_hint)
        desktop.xdotool("key", "ctrl+q")
        assert (app.wait(timeout=30), app.stderr.read()) == (0, b"")
