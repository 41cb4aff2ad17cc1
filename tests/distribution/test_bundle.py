"""The PyInstaller bundle, built afresh and run from another folder."""

import sys

import pytest

from command import output, run
from reference import DEAL_4, ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="drives the window under Xvfb")

SHOW_TITLE = """
"$0" --deal 4 2>&1 &
timeout 120 xdotool search --sync --onlyvisible --name "Deal 4" getwindowname
found=$?
kill $!
exit $found
"""


def test_the_bundle_runs_commands_and_opens_the_window(tmp_path):
    places = ["--distpath", tmp_path / "dist", "--workpath", tmp_path / "build"]
    output(run(sys.executable, "-m", "PyInstaller", *places, ROOT / "packaging/goodthirteen.spec"))
    program = tmp_path / "dist/goodthirteen/goodthirteen"
    options = {"cwd": tmp_path, "GOODTHIRTEEN_HOME": str(tmp_path / "home"), "LC_ALL": "C.UTF-8"}

    assert output(run(program, "deal", "--deck", "-", stdin=DEAL_4, **options)) == DEAL_4
    # The bundle starts its worker processes by running itself.
    assert "Winnable 2 " in output(run(program, "survey", "--deal", "1-7", **options))

    xvfb = ["xvfb-run", "-a", "-s", "-screen 0 1280x800x24 -noreset"]
    shown = output(run(*xvfb, "sh", "-c", SHOW_TITLE, program, **options))
    assert "Good Thirteen" in shown
    assert "Traceback" not in shown
