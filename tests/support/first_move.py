"""What every package must manage, started from outside the checkout."""

import json
import subprocess
from pathlib import Path

from goodthirteen_gui.ui.theme import TABLE
from tests.support.command import output, run
from tests.support.desktop import Desktop, children_of, eventually, typed
from tests.support.stored_games import sql


def shows_a_hint(desktop):
    """Whether the hint's colour, which nothing else has, is on the screen."""
    return desktop.pixels().count(TABLE.hint.rgb().to_bytes(4, "little")[:3]) > 100


def play_a_move(program, folder, home):
    """Open a deal with sound on, clear its king and ask for a hint. Then solve a puzzle."""
    home.mkdir(exist_ok=True)
    (home / "settings.ini").write_text("[General]\nsound=true\n")
    with Desktop(folder) as desktop:
        desktop.environment.pop("PYTHONPATH", None)
        app = desktop.start([program, "--deal", "4"], cwd=folder, stderr=subprocess.PIPE)
        desktop.window("Deal 4")
        eventually(lambda: len(desktop.cards()) == 10)
        assert not shows_a_hint(desktop)
        desktop.xdotool("type", "kh")
        eventually(lambda: shows_a_hint(desktop))
        (worker,) = children_of(app)
        assert "libQt6" not in Path(f"/proc/{worker}/maps").read_text()
        # The game goes silent without a word if miniaudio cannot load this.
        eventually(lambda: "_cffi_backend" in Path(f"/proc/{app.pid}/maps").read_text())
        desktop.xdotool("key", "ctrl+q")
        assert app.wait(timeout=30) == 0
        # ALSA complains here on a machine with no sound card.
        assert [line for line in app.stderr if not line.startswith(b"ALSA lib")] == []
        solve_a_puzzle(desktop, program, folder, home)

    game = json.loads(output(run(program, "history", "--json", cwd=folder)))
    assert (game["deal"], game["cleared"], game["help"]) == ("4", 1, ["hints"])
    assert [move[0] for move in game["moves"]] == ["K"]
    hint = json.loads(output(run(program, "hint", "--deal", 4, "--json", cwd=folder)))
    assert hint["values"][hint["move"]] == max(hint["values"].values()) > 0


def solve_a_puzzle(desktop, program, folder, home):
    puzzle = json.loads(output(run(program, "puzzles", "--json", cwd=folder)).splitlines()[0])
    desktop.start([program, "--puzzle", puzzle["id"]], cwd=folder, stderr=subprocess.DEVNULL)
    desktop.window("Puzzle")
    desktop.xdotool("key", *typed(" ".join(puzzle["solution"])))
    query = "SELECT id FROM puzzles WHERE solved"
    assert eventually(lambda: sql(home / "history.sqlite3", query)) == [(puzzle["id"],)]
