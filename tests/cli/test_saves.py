import json
import sys
from dataclasses import replace

import pytest

from goodthirteen_gui.cli import commands
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.storage.saves import write_save
from tests.support.command import goodthirteen, output, run

GAME = replace(Record.of_deal(Baroness(), 158).then(parse_moves("4H+9H draw")), cursor=1)
SAME_GAME = ["--game", "baroness", "--deal", 158, "--moves"]


@pytest.fixture
def save(tmp_path):
    write_save(tmp_path / "game.thirteen", GAME)
    return str(tmp_path / "game.thirteen")


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_save_stands_at_its_cursor_and_moves_go_on_from_there(printed, save, command):
    assert printed(command, save) == printed(command, *SAME_GAME, "4H+9H")
    assert printed(command, "--moves", "6C@1", save) == printed(command, *SAME_GAME, "4H+9H 6C@1")


def test_review_counts_moves_from_the_start_of_the_save(save):
    found = json.loads(output(goodthirteen("review", save, "--moves", "draw", "--json")))
    assert found["losing_move"] == 2


def test_the_window_opens_a_save_under_its_own_rules_with_its_undone_moves(save):
    assert commands.window_request([save]) == (Baroness(), GAME, False)


def test_a_save_needs_no_suffix(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_save(tmp_path / "mine", GAME)
    assert commands.window_request(["mine"])[1] == GAME


def test_the_window_opens_the_daily_deal():
    assert commands.window_request(["--daily"]) == (None, None, True)
    assert commands.window_request(["--daily", "--game", "baroness"]) == (Baroness(), None, True)


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        (["--game", "baroness"], "has its own rules"),
        (["--passes", "2"], "has its own rules"),
        (["--no-gaps"], "has its own rules"),
        (["--deal", "4"], "not allowed with"),
        (["--deck", "-"], "not allowed with"),
    ],
)
def test_options_that_contradict_a_save_are_refused(printed, save, extra, cause):
    with pytest.raises(InputError, match=cause):
        commands.window_request([save, *extra])
    for command in ("replay", "review"):
        with pytest.raises(InputError, match=cause):
            printed(command, save, *extra)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--daily", "--deal", "4"], "not allowed with"),
        (["--daily", "a.thirteen"], "not allowed with"),
        (["a.thirteen", "b.thirteen"], "one saved game at a time"),
        (["absent.thirteen"], "Cannot read absent.thirteen"),
        (["reply", "--deal", "4", "--json"], "'reply' is not a command"),
        (["--moves", "KS"], "'--moves' is not an option"),
        ([""], "needs a file name"),
    ],
)
def test_the_window_names_the_mistake(arguments, cause):
    with pytest.raises(InputError, match=cause):
        commands.window_request(arguments)


def test_a_bad_save_gets_one_message_and_status_2(tmp_path):
    path = tmp_path / "cut.thirteen"
    path.write_text('{"format": "goodth')
    result = goodthirteen("replay", path)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.count("\n") == 1
    assert f"{path}: It is cut short" in result.stderr


def test_a_plain_launch_does_not_load_the_save_reader():
    code = (
        "from goodthirteen_gui.cli import commands; commands.window_request([]);"
        "import sys; print(*sys.modules)"
    )
    assert "storage.save" not in output(run(sys.executable, "-c", code))
