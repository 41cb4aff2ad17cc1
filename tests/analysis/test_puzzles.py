"""The puzzles that ship."""

import json
from collections import Counter
from hashlib import sha256

import pytest

from goodthirteen_gui.analysis import puzzle_book
from goodthirteen_gui.analysis.findings import MissingDataError
from goodthirteen_gui.analysis.goal_search import line_to_goal
from goodthirteen_gui.analysis.puzzle_book import next_puzzle, puzzle_named, puzzles
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.rules import Status
from tools.mine_puzzles import FIRST_DEAL, MOST_LISTED, finds_in
from tools.puzzle_graph import likeness

BOOK = list(puzzles().values())
FIRST_OF_EACH_GAME = [next(p for p in BOOK if p.rules.name == game) for game in GAMES]


def test_every_game_has_five_levels_and_no_position_repeats():
    assert Counter((p.rules.name, p.level) for p in BOOK) == {
        (game, level): 21 for game in GAMES for level in range(1, 6)
    }
    states = [(puzzle.rules, puzzle.record().state()) for puzzle in BOOK]
    assert len({(rules, likeness(rules, state)) for rules, state in states}) == len(BOOK)
    assert max(len(state.stock) for _rules, state in states) <= MOST_LISTED


def test_no_id_ever_changes_its_puzzle():
    """Players' progress is stored by id. Puzzles may be added, but these stay."""
    text = "".join(sorted(f"{p.id} {p.rules.key} {p.deal} {p.setup} {p.goal.fields}" for p in BOOK))
    assert sha256(text.encode()).hexdigest()[:16] == "7b149ef78f0196b1"


@pytest.mark.parametrize("puzzle", FIRST_OF_EACH_GAME, ids=lambda puzzle: puzzle.id)
def test_the_tool_finds_it_again(puzzle):
    assert puzzle.id[1:] == str(puzzle.deal - FIRST_DEAL + 1)
    assert puzzle in [find.puzzle for find in finds_in(puzzle.rules, puzzle.deal)]


@pytest.mark.parametrize("puzzle", BOOK[::21], ids=lambda puzzle: puzzle.id)
def test_the_window_s_own_search_agrees_that_the_first_move_matters(puzzle):
    start = puzzle.record()
    lines = {
        move: line_to_goal(start.then([move]), Budget())
        for move in puzzle.rules.legal_moves(start.state())
    }
    assert lines[parse_moves(puzzle.solution)[0]]
    assert None in lines.values()
    for move, line in lines.items():
        assert line is None or start.then([move, *line]).status() is Status.WON


def test_the_next_puzzle_skips_those_solved_and_then_moves_to_another_game():
    assert next_puzzle("good-thirteen", {BOOK[1].id}, after=BOOK[0]) == BOOK[2]
    solved = {puzzle.id for puzzle in BOOK[:105]}
    assert next_puzzle("good-thirteen", solved, after=BOOK[7]) == BOOK[105]


def test_an_id_is_read_in_any_case_and_an_unknown_one_is_refused():
    assert puzzle_named(f" {BOOK[0].id.upper()} ") == BOOK[0]
    with pytest.raises(InputError, match="There is no puzzle 'x1'"):
        puzzle_named("x1")


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: None,
        lambda data: data[:5000],
        lambda data: b"[]",
        lambda data: b"[1]",
        lambda data: data.replace(b'"level"', b'"lever"'),
        lambda data: data.replace(BOOK[1].id.encode(), BOOK[0].id.encode(), 1),
        lambda data: data.replace(b'"solution":["', b'"solution":["draw","'),
    ],
)
def test_a_damaged_file_is_named(damage, tmp_path, monkeypatch):
    if (data := damage(puzzle_book.resource_path(puzzle_book.FILE).read_bytes())) is not None:
        (tmp_path / puzzle_book.FILE).write_bytes(data)
    monkeypatch.setattr(puzzle_book, "resource_path", tmp_path.joinpath)
    with pytest.raises(MissingDataError, match=r"puzzles\.json, is missing or damaged"):
        puzzles.__wrapped__()[BOOK[0].id].record()


@pytest.mark.parametrize(
    "field", ["id", "game", "options", "deal", "setup", "goal", "kind", "n", "level", "solution"]
)
def test_a_garbled_number_or_type_in_any_field_is_named(field, tmp_path, monkeypatch):
    monkeypatch.setattr(puzzle_book, "resource_path", tmp_path.joinpath)
    fields = BOOK[0].fields()
    (fields["goal"] if field in ("kind", "n") else fields)[field] = "GARBLED"
    numbers = "1e999", "-1e999", "NaN", "2.5", "2.0", "0", "-1", "9" * 30, "9" * 5000
    for value in (*numbers, "true", "null", '""', '"\\ud800"', "[1]", '{"KS": 1}'):
        (tmp_path / puzzle_book.FILE).write_text(json.dumps([fields]).replace('"GARBLED"', value))
        with pytest.raises(MissingDataError, match="missing or damaged"):
            puzzles.__wrapped__()
