"""Run the program as a user does: in its own process, by default with no display."""

import os
import subprocess
import sys

from tests.support.reference import ROOT

GOODTHIRTEEN = [sys.executable, "-m", "goodthirteen_gui"]
_NOT_INHERITED = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "PYTHONPATH", "PYTHONUNBUFFERED")


def environment(**changes):
    inherited = {name: value for name, value in os.environ.items() if name not in _NOT_INHERITED}
    return inherited | {"PYTHONIOENCODING": "utf-8"} | changes


def run(*command, cwd=ROOT, stdin="", **variables):
    return subprocess.run(
        [str(part) for part in command],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=environment(**variables),
        timeout=600,
    )


def goodthirteen(*arguments, **options):
    return run(*GOODTHIRTEEN, *arguments, **options)


def output(result):
    """What a command printed, provided that it succeeded."""
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout.strip()
