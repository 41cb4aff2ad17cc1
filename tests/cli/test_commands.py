import json

import pytest

from goodthirteen_gui import __version__
from goodthirteen_gui.cli import commands
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.record import Record
from tests.support.command import goodthirteen, output
from tests.support.reference import DEAL_4, DECKS


def whole_game(deal):
    state, line = DEFAULT_RULES.start(deck_for(deal)), []
    while moves := DEFAULT_RULES.legal_moves(state):
        state = DEFAULT_RULES.apply(state, moves[0])
        line.append(str(moves[0]))
    return " ".join(line)


def test_version_and_help():
    assert output(goodthirteen("--version")) == f"goodthirteen {__version__}"
    listed = output(goodthirteen("--help"))
    assert all(f"\n  {name} " in listed for name in commands.COMMANDS)


def test_deal_prints_a_number_a_file_or_standard_input(tmp_path):
    file = tmp_path / "mön deck.txt"
    file.write_text(DEAL_4.replace("S", "♠"), encoding="utf-16")
    assert output(goodthirteen("deal", "--deal", 4)) == DEAL_4
    assert output(goodthirteen("deal", "--deck", file)) == DEAL_4
    assert output(goodthirteen("deal", "--deck", "-", stdin=DEAL_4.lower())) == DEAL_4


def test_replay_as_json():
    arguments = ["--game", "good-thirteen", "--deal", 4, "--moves", "KS KH", "--json"]
    assert json.loads(output(goodthirteen("replay", *arguments))) == {
        "status": "playing",
        "legal": ["KD", "5D+8C", "AC+QC", "2C+JS"],
        "cleared": 2,
        "points": 3,
        "score": 3,
        "chain": 2,
        "odds": pytest.approx(0.717619166),
    }


def test_replay_for_people():
    assert output(goodthirteen("replay", "--deal", 4, "--moves", "KS QC+AC")).splitlines() == [
        "Good Thirteen, deal 4",
        "",
        "  1. KS      Remove the King of spades",
        "  2. AC+QC   Pair the Queen of clubs with the Ace of clubs",
        "",
        "  KH   8C*  3D   JS   5D",
        "  KD   6S   3S   2C   AH*",
        "  * fresh: using it lengthens the chain",
        "",
        "Stock 39   Cleared 3   Score 2   Chain 1",
        "",
        "Chance to win, from the cards seen: 71%",
        "",
        "Legal moves: KH KD 5D+8C 2C+JS",
    ]


@pytest.mark.parametrize(("deal", "status", "cleared"), [(4, "won", 52), (1, "lost", 10)])
def test_replay_to_the_end(deal, status, cleared):
    arguments = ["replay", "--deal", deal, "--moves", whole_game(deal)]
    fields = json.loads(output(goodthirteen(*arguments, "--json")))
    assert (fields["status"], fields["cleared"], fields["legal"]) == (status, cleared, [])
    assert output(goodthirteen(*arguments)).splitlines()[-1].startswith(status.title())


@pytest.mark.parametrize("command", commands.COMMANDS)
def test_subcommands_import_no_qt(command):
    imports = goodthirteen(command, "--deal", 4, PYTHONPROFILEIMPORTTIME="1").stderr
    assert "goodthirteen_gui.engine" in imports
    assert "PySide6" not in imports


def test_the_launch_imports_no_solver():
    imports = goodthirteen("--version", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "goodthirteen_gui.cli.survey" in imports
    assert not [name for name in ("solvers", "tqdm", "multiprocessing") if name in imports]


def test_the_window_chooses_whatever_is_not_asked_for():
    deck = str(DECKS / "ok-plain.txt")
    assert commands.window_request([]) == (None, None, False)
    assert commands.window_request(["--game", "good-thirteen"]) == (DEFAULT_RULES, None, False)
    assert commands.window_request(["--deal", "4"]) == (
        None,
        Record.of_deal(DEFAULT_RULES, 4),
        False,
    )
    assert commands.window_request(["--deck", deck]) == (
        None,
        Record(DEFAULT_RULES, deck_for(4)),
        False,
    )
