"""A short soak, and proof that each of its checks can fail."""

import subprocess
import sys
from dataclasses import replace

import pytest

from goodthirteen_gui.models.messages import Command
from tools.soak import READINGS, ROOT, Reading, check_table, leaks


def soak(events, sabotage=""):
    """In a process of its own, since it takes over Qt's warnings and Python's exception hook."""
    program = f"from tools import soak\n{sabotage}\nraise SystemExit(soak.main({events}))"
    command = [sys.executable, "-c", program]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)


def test_a_short_soak_finds_no_fault():
    result = soak(2000)
    assert result.returncode == 0, result.stdout + result.stderr


def test_what_qt_would_only_print_fails_the_soak():
    sabotage = (
        "from PySide6.QtCore import QTimer, qWarning\n"
        "def act(player):\n"
        "    qWarning('Mind the gap')\n"
        "    QTimer.singleShot(0, lambda: 1 / 0)\n"
        "    player.breathe()\n"
        "soak.RandomPlayer.act = act"
    )
    result = soak(100, sabotage)
    assert result.returncode == 1
    assert "Qt warning: Mind the gap" in result.stdout
    assert "ZeroDivisionError" in result.stdout


def test_a_lost_card_fails(player):
    player.controller.state = replace(player.state, piles=player.state.piles[1:])
    with pytest.raises(AssertionError, match="A card is lost"):
        check_table(player, settle=False)
    player.session.run(Command.RESTART)


def test_a_card_out_of_place_fails(player):
    item = player.item("KS")
    item.hold(item.pose._replace(x=1))
    with pytest.raises(AssertionError):
        check_table(player, settle=True)


@pytest.mark.parametrize("name", Reading._fields)
def test_steady_growth_is_a_leak_and_warming_up_is_not(name):
    flat = Reading(120, 25, 240)
    assert not leaks([Reading(80, 20, 200), *[flat] * (READINGS - 1)])
    growing = [flat._replace(**{name: 100 + 2 * step}) for step in range(READINGS)]
    assert leaks(growing) == [f"{name} grew by 20"]
