"""Let a random player loose on the real window, and watch for faults and leaks.

python3 run.py tool soak [EVENTS [SEED]]

The seed fixes the player's choices, but not when the worker answers, so runs drift apart.
"""

import ctypes
import faulthandler
import gc
import os
import random
import re
import sys
import tempfile
import time
import tomllib
import traceback
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QDialog

from goodthirteen_gui.engine.cards import FULL_DECK
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.ui.sound import speaker
from goodthirteen_gui.ui.window.main_window import MainWindow
from tests.support.soak_player import RandomPlayer

ROOT = Path(__file__).resolve().parents[1]
READINGS = 20
WARM_UP = 5  # Readings, while modules load and caches fill.
LEAST_EVENTS_TO_WARM_UP = 50_000
RARE_ACTS = ("legal_move", "resize", "visit_dialog", "change_preferences", "choose_game")
REHEARSALS = 60
ACTS_BETWEEN_SCENE_CHECKS = 25


class Reading(NamedTuple):
    window_mib: float
    worker_mib: float
    qobjects: int


# Caches, searches and the buttons on offer come and go by about this much.
ALLOWED_GROWTH = Reading(window_mib=8, worker_mib=8, qobjects=15)


class Watch(QObject):
    """Counts frames and dialogs, to show that the run reached them."""

    def __init__(self, player):
        super().__init__()
        self._player = player
        player.view.viewport().installEventFilter(self)
        QApplication.instance().focusWindowChanged.connect(self._count_dialog)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self._player.seen["frames painted"] += 1
        return False

    def _count_dialog(self):
        if isinstance(top := QApplication.activeWindow(), QDialog):
            self._player.seen[type(top).__name__] += 1


def collect_faults():
    """A list that gains each Qt warning and each exception that Qt swallows."""
    faults = []
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    ignored = settings["tool"]["pytest"]["ini_options"]["qt_log_ignore"]

    def note_message(kind, _context, text):
        is_chatter = kind in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg)
        if not is_chatter and not any(re.search(pattern, text) for pattern in ignored):
            faults.append(f"Qt warning: {text}\n{''.join(traceback.format_stack()[:-1])}")

    qInstallMessageHandler(note_message)
    sys.excepthook = lambda *error: faults.append("".join(traceback.format_exception(*error)))
    sys.unraisablehook = lambda error: faults.append(f"Unraisable: {error.exc_value!r}")
    return faults


def resident_mib(process):
    """Zero where there is no /proc."""
    status = Path(f"/proc/{process}/status")
    found = re.search(r"VmRSS:\s*(\d+)", status.read_text()) if status.exists() else None
    return round(int(found[1]) / 1024, 1) if found else 0


def take_reading(player):
    gc.collect()
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)  # A leak could hide in freed memory that is still held.
    roots = [QApplication.instance(), *QApplication.topLevelWidgets()]
    count = sum(1 + len(root.findChildren(QObject)) for root in roots if not root.parent())
    worker = player.session.worker.process.processId()
    return Reading(resident_mib(os.getpid()), resident_mib(worker), count)


def growth(readings):
    """From the first third after warm-up to the last, by medians, since a search is a spike."""
    warm = readings[WARM_UP:]
    third = len(warm) // 3
    early, late = zip(*warm[:third], strict=True), zip(*warm[-third:], strict=True)
    return Reading(*(round(median(b) - median(a), 1) for a, b in zip(early, late, strict=True)))


def leaks(readings):
    found = zip(Reading._fields, growth(readings), ALLOWED_GROWTH, strict=True)
    return [f"{name} grew by {grown}" for name, grown, allowed in found if grown > allowed]


def check_table(player, *, settle):
    cards = sorted(card for pile in player.state.piles for card in pile)
    assert cards == list(FULL_DECK), "A card is lost"
    if settle:
        player.scene.settle()
        player.assert_scene_is_as_if_fresh()
        player.seen["scenes compared"] += 1


def rehearse(player):
    """What loads once, such as sound or a size of text, must not first come up late in the run."""
    player.session.preferences.sound = True
    for name in RARE_ACTS * REHEARSALS:
        getattr(player, name)()
        player.return_to_table()
    player.events.clear()


def soak(player, events, faults):
    if events >= LEAST_EVENTS_TO_WARM_UP:
        rehearse(player)
    readings, acts, started = [], 0, time.monotonic()
    print("  events  seconds  window MiB  worker MiB  QObjects")
    while not faults and len(readings) < READINGS:
        player.act()
        acts += 1
        check_table(player, settle=acts % ACTS_BETWEEN_SCENE_CHECKS == 0)
        if player.events.total() >= events * (len(readings) + 1) / READINGS:
            readings.append(take_reading(player))
            row = player.events.total(), time.monotonic() - started, *readings[-1]
            print("{:8,}{:9.0f}{:12}{:12}{:10}".format(*row), flush=True)
    if not faults and events >= LEAST_EVENTS_TO_WARM_UP:
        print(f"Growth after warm-up: {growth(readings)}")
        faults += leaks(readings)


def report(title, counts):
    print(f"{title}: " + ", ".join(f"{name} {count:,}" for name, count in sorted(counts.items())))


def run(events, seed, folder):
    """Returns the faults."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    # Qt's file dialog keeps settings of its own.
    os.environ.update(GOODTHIRTEEN_HOME=f"{folder}/home", XDG_CONFIG_HOME=f"{folder}/config")
    speaker.BACKENDS = ("NULL",)  # Mixed as usual, and heard by nobody.
    faults = collect_faults()
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QApplication(["soak"])
    window = MainWindow(DEFAULT_RULES, Record.of_deal(DEFAULT_RULES, seed), False)
    player = RandomPlayer(window, random.Random(seed), folder)
    Watch(player).setParent(window)
    try:
        soak(player, events, faults)
    except Exception:
        faults.append(traceback.format_exc())
    if faults:
        record = player.controller.record
        print(f"On the table: {record.rules.key}, deal {record.deal}, after {player.played}")
    report(f"{player.events.total():,} events", player.events)
    report("Acts", player.acts)
    report("Seen", player.seen)
    player.leave()
    sys.excepthook = sys.__excepthook__
    return faults


def main(events=100_000, seed=13):
    faulthandler.enable()
    with tempfile.TemporaryDirectory() as folder:
        faults = run(events, seed, folder)
    print("\n".join(faults[:3]) or "No faults.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
