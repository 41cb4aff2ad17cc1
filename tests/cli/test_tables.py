"""Rule options, and each game's table in text."""

import pytest

from goodthirteen_gui.cli import commands
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.record import Record


def test_the_window_takes_rule_options():
    request = commands.window_request(["--game", "baroness", "--no-gaps"])
    assert request == (Baroness(False), None, False)
    request = commands.window_request(["--game", "pyramid", "--passes", "1", "--deal", "4"])
    assert request == (Pyramid(1), Record.of_deal(Pyramid(1), 4), False)


@pytest.mark.parametrize("command", ["replay", "solve", "survey"])
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--passes 2", "Good Thirteen has no option --passes. It goes with --game pyramid or"),
        ("--game pyramid --no-gaps", "Pyramid has no option --no-gaps. It goes with --game baron"),
        ("--game pyramid --passes 0", "--passes: invalid choice"),
    ],
)
def test_an_option_that_the_game_lacks_is_refused(printed, command, arguments, cause):
    with pytest.raises(InputError, match=cause):
        printed(command, "--deal", 1, *arguments.split())


def test_a_pyramid(printed):
    assert printed("replay", "--game", "pyramid", "--deal", 3, "--moves", "KS draw")[5:] == [
        "              KC",
        "            2D  QC",
        "          7H  6S  8H",
        "        TH  4D  7D  JH",
        "      9D  JS  QS  8S  9C",
        "    QD  TC  QH  TS  5D  6H",
        "  --  7C  AD  4H  AS  JD  8D",
        "",
        "Stock 23 (6D on top)   Waste 1 (AC on top)   Cleared 1   "
        "Passes left after this one: 1   Points 5",
        "",
        "Legal moves: 6D+7C draw",
    ]


def test_the_piles_of_baroness(printed):
    arguments = ["replay", "--game", "baroness", "--no-gaps", "--deal", 3, "--moves"]
    lines = printed(*arguments, "KC draw")
    assert lines[0] == "Baroness (no gaps), deal 3"
    assert lines[5:10] == [
        "  @1   @2   @3   @4   @5",
        "  8H   2D   QC   7H   6S",
        "       TH   4D   7D   JH",
        "",
        "Stock 42   Cleared 1",
    ]
    assert "  --   2D   QC   7H   6S" in printed(*arguments, "KC")
    assert "  Reserves: 5S 5C" in printed(*arguments, "draw " * 9)
