"""Play under the real Orca, and check what it speaks. It takes about two minutes.

python3 run.py tool hear_orca [ORCA]

Needs Debian's orca, speech-dispatcher and speech-dispatcher-espeak-ng, and no other Orca running.
Everything runs on a private display and session bus, and the sound is thrown away.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from datetime import datetime
from pathlib import Path

from goodthirteen_gui.analysis.puzzle_book import puzzles
from tests.support.command import GOODTHIRTEEN
from tests.support.desktop import Desktop, typed
from tests.support.reference import ROOT

SPOKEN = re.compile(r"^([\d:.]{15}) - SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{|None|\[|$)", re.M)
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
SILENT_AUDIO = {
    "config/speech-dispatcher/speechd.conf": 'AudioOutputMethod "libao"\nDefaultModule espeak-ng\n',
    ".libao": "default_driver=null\n",
}
# Keys, and what must then be heard: each phrase once, and in this order.
SCENES = {
    ("--deal", "4"): [
        ("w", "Row 1: King of spades, Queen of clubs", "Stock: 42 cards"),
        ("k", "Removed: King of spades", "Now free: King of hearts", "1 point", "Beginner"),
        ("9", "No Nine is free"),
        ("9", "No Nine is free"),
        ("h", "uses a new card"),
        ("q", "Selected: Queen of clubs"),
        ("5", "12 + 5 = 17", "Selected: Five of diamonds"),
        ("Escape q a", "Removed: Queen of clubs, Ace of clubs", "Now free:"),
        ("ctrl+z", "Took back a move"),
        ("F1", "Rules page tab"),
        ("Down", "Remove two free cards"),
        ("Escape",),
        ("q a k",),
        ("r", "1 mistake", "par is 260"),
        ("Left", "Move 1", "No choice was better"),
        ("Right", "gave away 14 points"),
    ],
    # This deal jams after seven removals, in any order.
    ("--deal", "1"): [
        ("k k 2 j a q k 2 j",),
        (
            "k",
            "Removed: King of spades",
            "Bad luck, the cards jammed",
            "No order of play would have won",
            "Press Tab for",
        ),
    ],
    ("--game", "pyramid", "--deal", "3"): [
        ("d", "Drew from the stock", "Now free: Six of diamonds"),
        ("Right Right", "Ace of clubs"),
        ("ctrl+t", "Pyramid: Play", "Not played yet"),
        ("ctrl+p", "Next puzzle: Pick the partner, 1"),
        ("Tab", "Pick the partner, 1"),
        ("ctrl+i", "Overview", "Gold: 0"),
        ("Tab Tab Tab Tab", "Your records: Games won: 0"),
        ("Escape",),
    ],
}


def puzzle_scene():
    puzzle = next(iter(puzzles().values()))
    steps = [("w", puzzle.goal.words), (" ".join(typed(puzzle.solution)), "Solved")]
    return {("--puzzle", puzzle.id): steps}


def play(desktop, scenes):
    """Each step, with the time at which it began."""
    for arguments, steps in scenes.items():
        yield now(), (" ".join(["goodthirteen", *arguments]),)
        game = desktop.start([*GOODTHIRTEEN, *arguments], cwd=ROOT, **QUIET)
        time.sleep(4)
        for step in steps:
            yield now(), step
            desktop.xdotool("key", "--delay", 500, *step[0].split())
            time.sleep(2)
        game.terminate()
        game.wait()


def now():
    return datetime.now().strftime("%H:%M:%S.%f")


def faults_in(heard, phrases):
    faults = [f"{p!r} {heard.count(p)} times" for p in phrases if heard.count(p) != 1]
    places = [heard.find(phrase) for phrase in phrases]
    return faults or ([] if places == sorted(places) else ["out of order"])


def listen(folder, orca):
    for name, text in SILENT_AUDIO.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    os.environ.pop("AT_SPI_BUS_ADDRESS", None)
    os.environ.update(
        HOME=str(folder),
        XDG_CONFIG_HOME=f"{folder}/config",
        XDG_DATA_HOME=f"{folder}/data",
        GOODTHIRTEEN_HOME=f"{folder}/ours",
        GSETTINGS_BACKEND="memory",
        LANGUAGE="en_US",
    )
    with Desktop(folder) as desktop:
        desktop.start_session_bus()
        desktop.start(["speech-dispatcher", "--run-single", "--timeout", "0"], **QUIET)
        reader = desktop.start([*orca, "--debug-file", folder / "orca.log"], **QUIET)
        time.sleep(5)
        assert reader.poll() is None, "Orca did not start. Is another one running?"
        steps = list(play(desktop, SCENES | puzzle_scene()))
    return steps, SPOKEN.findall((folder / "orca.log").read_text())


def main(orca):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        steps, spoken = listen(Path(scratch), orca)
    failed = 0
    for (start, (keys, *phrases)), (end, _step) in zip(steps, [*steps[1:], ("~", ())], strict=True):
        heard = " | ".join(text for at, text in spoken if start <= at < end)
        faults = faults_in(heard, phrases)
        failed += bool(faults)
        print(f"{keys}: {heard}", *(f"    WRONG: {fault}" for fault in faults), sep="\n")
    version = subprocess.check_output([*orca, "--version"], text=True).strip()
    print(f"Orca {version}: {failed} of {sum(len(step) > 1 for _at, step in steps)} steps wrong.")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["orca"]))
