import json
import re

from goodthirteen_gui.analysis.puzzle_book import puzzles
from tests.support.command import goodthirteen, output
from tests.support.reference import ROOT


def test_each_listed_solution_replays_to_its_goal(printed):
    listed = [json.loads(line) for line in printed("puzzles", "--json")]
    assert len(listed) == len(printed("puzzles")) == len(puzzles())
    assert {puzzle["goal"]["kind"] for puzzle in listed} == {"win", "points", "moves"}
    for puzzle in listed[::20]:
        moves, goal = " ".join(puzzle["setup"] + puzzle["solution"]), puzzle["goal"]
        game = "--game", puzzle["game"], "--deal", puzzle["deal"]
        end = json.loads(*printed("replay", *game, "--moves", moves, "--json"))
        reached = {"win": None, "points": end["points"], "moves": len(puzzle["solution"])}
        assert reached[goal["kind"]] == goal.get("n")
        assert (end["status"] == "won") == (puzzle["theme"] != "go-for-rows")


def test_a_theme_has_a_name_that_never_changes_and_null_is_off_the_page(printed):
    themes = {each["id"]: each["theme"] for each in map(json.loads, printed("puzzles", "--json"))}
    assert (themes["b414"], themes["p41"]) == ("fill-the-gap", None)
    assert set(themes.values()) == {
        *("keep-the-chain", "hold-the-king", "save-a-partner", "break-to-build", "whole-deal"),
        *("pick-the-partner", "fill-the-gap", "gap-first", "open-a-gap"),
        *("let-it-pass", "strand-no-card", "short-way", "go-for-rows", None),
    }


def test_one_game_s_puzzles_can_be_listed(printed):
    lines = printed("puzzles", "--game", "baroness", "--json")
    assert {json.loads(line)["game"] for line in lines} == {"baroness"}


def test_an_unknown_puzzle_is_refused_before_any_window_opens():
    result = goodthirteen("--puzzle", "x1")
    assert result.returncode == 2
    assert "There is no puzzle 'x1'" in result.stderr


def test_every_puzzle_that_the_help_or_the_docs_name_exists():
    pages = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
    texts = [output(goodthirteen("--help")), *(page.read_text(encoding="utf-8") for page in pages)]
    initials = "".join({name[0] for name in puzzles()})
    # Not percentiles, such as p95, which stand neither in code nor after "puzzle" or "such as".
    example = re.compile(rf"(?:`|[Pp]uzzle\s+|such\s+as\s+)([{initials}][0-9]+)\b")
    in_help, *in_pages = map(example.findall, texts)
    assert in_help
    assert any(in_pages)
    assert set(in_help).union(*in_pages) - puzzles().keys() == set()
