"""Launch, memory, idling and response, beside two peers and an empty window. Run it on its own.

python3 run.py tool bench_peers [ROUNDS] [PROGRAM]

Needs Debian's kpat, aisleriot and libxtst6. PROGRAM is a bundle to measure instead of the source.
"""

import compileall
import ctypes
import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.storage.saves import write_save
from tests.support.casual_player import casual_game
from tests.support.desktop import Desktop, children_of
from tests.support.reference import ROOT

WIDTH, HEIGHT = 1920, 1080
EMPTY = "An empty PySide6 window"
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1216, 912)
window.show()
app.exec()
"""
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Screen:
    """The X server's own pixels, and keys and clicks with no process to start."""

    def __init__(self, desktop, folder):
        with (folder / "Xvfb_screen0").open("rb") as file:
            frame = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        self.pixels = memoryview(frame)[-4 * WIDTH * HEIGHT :].cast("I")
        self._x11, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        name = desktop.environment["DISPLAY"].encode()
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(name))

    def shows_cards(self):
        """Whether something that is not felt lies between felt on many rows."""
        rows = 0
        for y in range(0, HEIGHT, 24):
            row = self.pixels[y * WIDTH : (y + 1) * WIDTH : 12]
            felt = "".join(
                " f"[(p >> 8 & 255) > 1.15 * max(p >> 16 & 255, p & 255, 34)] for p in row
            )
            rows += felt.count("f") > 10 and "   " in felt.strip()
        return rows >= 3

    def shows_a_window(self):
        """Whether a few pixels of the diagonal are not all black. They miss the pointer."""
        return any(self.pixels[y * WIDTH + y * 16 // 9] & 0xFFFFFF for y in range(90, HEIGHT, 100))

    def shows_an_empty_window(self):
        return self.pixels[WIDTH * 590 + WIDTH // 2] & 255 > 200

    def sample(self):
        return [self.pixels[y * WIDTH : (y + 1) * WIDTH].tobytes() for y in range(300, 900, 40)]

    def response_ms(self, fake, code):
        before, started = self.sample(), time.perf_counter()
        for is_down in (1, 0):
            fake(self._display, code, is_down, 0)
        self._x11.XFlush(self._display)
        while self.sample() == before:
            assert time.perf_counter() < started + 5, "Nothing changed"
            time.sleep(0.0003)
        return 1000 * (time.perf_counter() - started)

    def key_ms(self, character):
        code = self._x11.XKeysymToKeycode(self._display, ord(character)) & 255
        return self.response_ms(self._test.XTestFakeKeyEvent, code)

    def click_ms(self):
        return self.response_ms(self._test.XTestFakeButtonEvent, 1)


def family(process):
    return [process.pid, *children_of(process)]


def pss_mib(process):
    """This tool must not load Qt itself: it would take a share of the libraries' pages."""
    assert "PySide6" not in sys.modules
    texts = (Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in family(process))
    return sum(int(text.split("Pss:")[1].split()[0]) for text in texts) / 1024


def cpu_seconds(process):
    threads = (path for pid in family(process) for path in Path(f"/proc/{pid}/task").iterdir())
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def launch(desktop, screen, command):
    """The running program, and the milliseconds until it showed cards."""
    is_up = screen.shows_an_empty_window if EMPTY_WINDOW in command else screen.shows_cards
    while screen.shows_cards() or screen.shows_an_empty_window():
        time.sleep(0.05)
    started = time.perf_counter()
    process = desktop.start(command, cwd=ROOT, **QUIET)
    # Searching all the screen for cards would take a core from the program.
    while not (screen.shows_a_window() and is_up()):
        assert time.perf_counter() < started + 30, f"{command} shows no cards"
        time.sleep(0.002)
    return process, 1000 * (time.perf_counter() - started)


def compare(desktop, screen, programs, rounds):
    times, memory = defaultdict(list), defaultdict(list)
    for _ in range(rounds + 1):
        for name, command in programs.items():
            process, milliseconds = launch(desktop, screen, command)
            times[name].append(milliseconds)
            time.sleep(1.5)
            memory[name].append(pss_mib(process))
            process.terminate()
            process.wait()
    empty = statistics.median(times[EMPTY][1:])
    for name, (_filling_caches, *taken) in times.items():
        middle = statistics.median(taken)
        print(
            f"{name}: up after {middle:.0f} ms ({min(taken):.0f} to {max(taken):.0f}),"
            f" {middle / empty:.2f} times the empty window"
        )
    for name, sizes in memory.items():
        print(f"{name}: {statistics.median(sizes):.0f} MiB")


def play(desktop, screen, ours):
    process, _ = launch(desktop, screen, [*ours, "--game", "good-thirteen", "--deal", "4"])
    time.sleep(2)
    first_card, keys, clicks = desktop.cards()[0], [], []
    desktop.xdotool("mousemove", *first_card)
    for _ in range(15):
        for times, act in ((keys, lambda: screen.key_ms("k")), (clicks, screen.click_ms)):
            time.sleep(0.5)
            times.append(act())
            time.sleep(0.1)
            desktop.xdotool("key", "ctrl+z")
    for name, times in (("Key", keys), ("Click", clicks)):
        print(f"{name}: median {statistics.median(times):.1f} ms, worst {max(times):.1f}")
    desktop.xdotool("key", "ctrl+l", "h", "s", "s", "sleep", 0.5, "type", "--delay", 150, "." * 20)
    time.sleep(2)
    print(f"In play, with the live verdict and a solution: {pss_mib(process):.0f} MiB")
    before, picture = cpu_seconds(process), screen.sample()
    time.sleep(10)
    print(f"Idle with the clock running: {10 * (cpu_seconds(process) - before):.2f} % of a core")
    assert screen.sample() == picture
    process.terminate()
    process.wait()


def peak_while_busy_mib(process):
    """The most memory held until both processes have rested for a second."""
    sizes, seconds = [], []
    while len(seconds) < 10 or seconds[-1] - seconds[-10] > 0.05:
        time.sleep(0.1)
        sizes.append(pss_mib(process))
        seconds.append(cpu_seconds(process))
    return max(sizes)


def work_hard(desktop, screen, ours, save):
    """A two-pass Pyramid's rivals and review take the most work."""
    peaks = defaultdict(list)
    for deal in range(201, 211):
        record = casual_game(Pyramid(passes=2), deal)
        for name, game in (("Rivals", Record.of_deal(record.rules, deal)), ("Review", record)):
            write_save(save, game)
            process, _ = launch(desktop, screen, [*ours, save])
            if name == "Review":
                desktop.xdotool("sleep", 0.5, "key", "r")
            peaks[name].append(peak_while_busy_mib(process))
            process.terminate()
            process.wait()
    for name, sizes in peaks.items():
        print(f"{name}: at most {max(sizes):.0f} MiB, median {statistics.median(sizes):.0f}")


def main(rounds, ours):
    compileall.compile_dir(ROOT / "goodthirteen_gui", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ.update(HOME=scratch, GOODTHIRTEEN_HOME=f"{scratch}/ours", LANG="C.UTF-8")
        with Desktop(folder, (WIDTH, HEIGHT)) as desktop:
            desktop.start_session_bus()
            screen = Screen(desktop, folder)
            programs = {
                "Good Thirteen": ours,
                EMPTY: [sys.executable, "-c", EMPTY_WINDOW],
                "KPatience": ["/usr/games/kpat", "--gametype", "klondike"],
                "Aisleriot": ["/usr/games/sol", "--variation=helsinki"],
            }
            if rounds:
                compare(desktop, screen, programs, rounds)
            play(desktop, screen, ours)
            work_hard(desktop, screen, ours, folder / "hard.thirteen")


if __name__ == "__main__":
    program = sys.argv[2:] or [sys.executable, "-m", "goodthirteen_gui"]
    main(int(sys.argv[1]) if sys.argv[1:] else 9, program)
