"""The program as a player starts it, on a real X server, judged by its pixels."""

import subprocess
import sys
from pathlib import Path

import pytest

from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.record import Record
from tests.support.desktop import Desktop, children_of, eventually, has_ended

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")


def keys_to_leave_two_cards(record):
    state, keys = record.state(), ""
    while len(state.cleared) < 50:
        move = DEFAULT_RULES.legal_moves(state)[0]
        keys += "".join(card.rank.letter.lower() for card in move.cards)
        state = DEFAULT_RULES.apply(state, move)
    return keys


def is_dealt(cards):
    """The last card shows its face while it is still flying to its place in the grid."""
    return (len(cards), len({x for x, _ in cards}), len({y for _, y in cards})) == (10, 5, 2)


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
        desktop.xdotool("type", "--delay", 1, keys_to_leave_two_cards(so_far))
        # One dropped key or stray move would leave more than the last pair.
        eventually(lambda: len(cards := desktop.cards()) == 2 and set(cards) < set(slots))

        desktop.xdotool("key", "ctrl+q")
        assert app.wait(timeout=30) == 0
        assert app.stderr.read() == b""


@pytest.mark.parametrize("ending", ["quit", "killed"])
def test_the_worker_answers_and_does_not_outlive_the_window(tmp_path, ending):
    with Desktop(tmp_path) as desktop:
        command = [sys.executable, "-m", "goodthirteen_gui", "--deal", "4"]
        app = desktop.start(command, cwd=Path(__file__).parents[2])
        desktop.window("Deal 4")
        assert not desktop.shows_a_hint()
        desktop.xdotool("key", "h")
        eventually(desktop.shows_a_hint)
        (worker,) = children_of(app)
        if ending == "quit":
            desktop.xdotool("key", "ctrl+q")
        else:
            app.kill()
        eventually(lambda: has_ended(worker))
