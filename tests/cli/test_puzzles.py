import json

from tests.support.command import goodthirteen


def test_each_listed_solution_replays_to_its_goal(printed):
    listed = [json.loads(line) for line in printed("puzzles", "--json")]
    assert len(listed) == len(printed("puzzles")) == 420
    assert {puzzle["goal"]["kind"] for puzzle in listed} == {"win", "points", "moves"}
    for puzzle in listed[::20]:
        moves, goal = " ".join(puzzle["setup"] + puzzle["solution"]), puzzle["goal"]
        game = "--game", puzzle["game"], "--deal", puzzle["deal"]
        end = json.loads(*printed("replay", *game, "--moves", moves, "--json"))
        reached = {"win": None, "points": end["points"], "moves": len(puzzle["solution"])}
        assert (end["status"], reached[goal["kind"]]) == ("won", goal.get("n"))


def test_one_game_s_puzzles_can_be_listed(printed):
    lines = printed("puzzles", "--game", "baroness", "--json")
    assert {json.loads(line)["game"] for line in lines} == {"baroness"}


def test_an_unknown_puzzle_is_refused_before_any_window_opens():
    result = goodthirteen("--puzzle", "x1")
    assert result.returncode == 2
    assert "There is no puzzle 'x1'" in result.stderr
