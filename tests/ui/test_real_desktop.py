"""The program as a player starts it, on a real X server, judged by its pixels."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.record import Record
from tests.support.command import GOODTHIRTEEN, output, run
from tests.support.desktop import Desktop, children_of, eventually, has_ended
from tests.support.first_move import shows_a_hint
from tests.support.reference import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")


def keys_to_empty_the_stock(record):
    """The keys, and the game that they make."""
    state, keys, line = record.state(), "", []
    while state.stock:
        move = DEFAULT_RULES.legal_moves(state)[0]
        keys += "".join(card.rank.letter.lower() for card in move.cards)
        state = DEFAULT_RULES.apply(state, move)
        line.append(move)
    return keys, record.then(line)


def ranks_in(moves):
    return [sorted(card[0] for card in str(move).split("+")) for move in moves]


def is_dealt(cards):
    """The last card shows its face while it is still flying to its place in the grid."""
    # A court's figure can cut a thin margin off its card's outline.
    is_aligned = all(abs(a[0] - b[0]) <= 4 for a, b in zip(cards, cards[5:], strict=False))
    return (len(cards), len({y for _, y in cards}), is_aligned) == (10, 2, True)


def test_a_game_with_a_real_mouse_and_keyboard(tmp_path):
    with Desktop(tmp_path) as desktop:
        app = desktop.start(
            [sys.executable, "-m", "goodthirteen_gui", "--deal", "4"],
            cwd=Path(__file__).parents[2],
            stderr=subprocess.PIPE,
        )
        desktop.window("Deal 4")
        slots = eventually(lambda: is_dealt(cards := desktop.cards()) and cards)

        desktop.xdotool("mousemove", *slots[0], "click", "--repeat", 2, "--delay", 40, 1)
        desktop.xdotool("mousemove", *slots[9], "mousedown", 1, "mousemove", *slots[7])
        desktop.xdotool("mousemove", *slots[1], "mouseup", 1)
        desktop.xdotool("key", "ctrl+z", "ctrl+y")
        so_far = Record.of_deal(DEFAULT_RULES, 4).then(parse_moves("KS AC+QC"))
        keys, typed = keys_to_empty_the_stock(so_far)
        desktop.xdotool("type", "--delay", 1, keys)
        eventually(lambda: sum(map(len, ranks_in(stored_moves()))) == 52)  # It finishes itself.
        # One dropped key or stray move would change the ranks that were played.
        assert ranks_in(stored_moves()[: typed.cursor]) == ranks_in(typed.moves)

        desktop.xdotool("key", "ctrl+q")
        assert app.wait(timeout=30) == 0
        assert app.stderr.read() == b""


@pytest.mark.parametrize("ending", ["quit", "killed"])
def test_the_worker_answers_and_does_not_outlive_the_window(tmp_path, ending):
    with Desktop(tmp_path) as desktop:
        command = [sys.executable, "-m", "goodthirteen_gui", "--deal", "4"]
        app = desktop.start(command, cwd=Path(__file__).parents[2])
        desktop.window("Deal 4")
        assert not shows_a_hint(desktop)
        desktop.xdotool("key", "h")
        eventually(lambda: shows_a_hint(desktop))
        (worker,) = children_of(app)
        if ending == "quit":
            desktop.xdotool("key", "ctrl+q")
        else:
            app.kill()
        eventually(lambda: has_ended(worker))


def stored_moves():
    games = output(run(*GOODTHIRTEEN, "history", "--json")).splitlines()
    return games and json.loads(games[0])["moves"]


# X11's codes for the keys that these layouts mark Q and Z, or that a US keyboard does.
@pytest.mark.parametrize(
    ("layout", "queen", "z"),
    [("ru", 24, 52), ("gr", 24, 52), ("fr", 38, 25), ("cz", 24, 29), ("de", 24, 29)],
)
def test_ranks_and_commands_work_in_any_layout(tmp_path, layout, queen, z):
    one, two, jack, king, hint, control = 10, 11, 44, 45, 43, 37
    with Desktop(tmp_path) as desktop:
        desktop.xdotool("key", "shift")  # The first faked key resets the layout.
        assert desktop.start(["setxkbmap", layout]).wait() == 0
        desktop.start([*GOODTHIRTEEN, "--deal", "4"], cwd=ROOT)
        desktop.window("Deal 4")
        desktop.xdotool("key", king, two, jack, queen, one, king)
        desktop.xdotool("keydown", control, "key", z, "keyup", control, "key", hint)
        eventually(lambda: shows_a_hint(desktop), 10)
        assert stored_moves() == ["KS", "2C+JS", "AH+QC"]
