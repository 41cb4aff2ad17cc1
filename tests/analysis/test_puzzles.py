"""The puzzles that ship."""

import json
from dataclasses import replace
from hashlib import sha256

import pytest

from goodthirteen_gui.analysis import puzzle_book
from goodthirteen_gui.analysis.findings import MissingDataError
from goodthirteen_gui.analysis.goal_search import line_to_goal
from goodthirteen_gui.analysis.puzzle_book import (
    next_puzzle,
    puzzle_count,
    puzzle_named,
    puzzles,
    puzzles_by_theme,
    read_puzzles,
)
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.goals import ReachPoints
from goodthirteen_gui.engine.good_thirteen import GoodThirteen
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.rules import Status
from tools.mine_puzzles import DEALS, ID_BASE, RELEASED, finds_in, puzzle_from, reviewed
from tools.puzzles.endings import MOST_LISTED
from tools.puzzles.graph import likeness

BOOK = list(puzzles().values())
OFFERED = [puzzle for puzzle in BOOK if puzzle.theme]
ROWS = [row for game in GAMES for row in puzzles_by_theme(game).values()]


def name_of(row):
    return f"{row[0].rules.name} {row[0].theme}"


def test_every_game_has_its_themes_and_enough_puzzles():
    thirteen, *others = map(puzzles_by_theme, GAMES)
    assert [theme.words.title for theme in thirteen] == [
        *("Keep the chain", "Hold the King", "Save a partner", "Break to build", "The whole deal")
    ]
    assert min(map(len, ROWS)) >= 20
    for rows in others:
        assert len(rows) >= 3
        assert sum(map(len, rows.values())) >= 80
    goals = {(puzzle.rules.name, puzzle.goal.fields["kind"]) for puzzle in OFFERED}
    assert goals >= {("pyramid", "win"), ("pyramid", "points")}
    assert goals >= {("relaxed-pyramid", "moves"), ("relaxed-pyramid", "points")}


@pytest.mark.parametrize("row", ROWS, ids=name_of)
def test_a_theme_rises_in_difficulty_from_a_short_puzzle(row):
    levels = [puzzle.level for puzzle in row]
    assert levels == sorted(levels)
    assert len(set(levels)) >= 4
    if not row[0].rules.is_scored:
        assert len(row[0].solution.split()) <= 10
    elif row[0].theme != "whole-deal":
        assert len(row[0].record().state().stock) <= 10


def test_the_page_repeats_no_position_and_has_no_stump_of_a_pyramid():
    states = [(puzzle.rules, puzzle.record().state()) for puzzle in OFFERED]
    assert len({likeness(rules, state) for rules, state in states}) == len(OFFERED)
    assert max(len(state.stock) for rules, state in states if not rules.is_scored) <= MOST_LISTED
    pyramids = [state.piles[:28] for rules, state in states if "pyramid" in rules.name]
    assert min(sum(map(len, piles)) for piles in pyramids) >= 4
    assert {puzzle_named(name).theme for name in ("g1128", "g2218", "p41", "p843")} == {None}


def test_good_thirteen_s_are_played_with_the_stock_open():
    played = {puzzle.record().rules for puzzle in BOOK if puzzle.rules.is_scored}
    assert played == {GoodThirteen(open_stock=True)}


def test_no_id_ever_changes_its_puzzle():
    """Players' progress is stored by id. Puzzles may be added, but these stay."""
    released = map(puzzle_named, read_puzzles(RELEASED))
    lines = sorted(f"{p.id} {p.rules.key} {p.deal} {p.setup} {p.goal.fields}" for p in released)
    assert sha256("".join(lines).encode()).hexdigest()[:16] == "7b149ef78f0196b1"
    assert all(puzzle.id[1:] == str(puzzle.deal - ID_BASE) for puzzle in BOOK)


@pytest.mark.parametrize("row", ROWS, ids=name_of)
def test_the_tool_finds_a_theme_s_first_puzzle_again(row):
    puzzle, rules = row[0], row[0].rules
    if puzzle.deal in DEALS[rules.name]:
        assert puzzle in [puzzle_from(rules, find) for find in finds_in(rules, puzzle.deal)]
    else:
        assert reviewed(read_puzzles(RELEASED)[puzzle.id], set()) == (puzzle, "")


@pytest.mark.parametrize(
    "puzzle", [row[-1] for row in ROWS if row[0].theme != "whole-deal"], ids=lambda p: p.id
)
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


@pytest.mark.parametrize("game", ["pyramid", "relaxed-pyramid"])
def test_the_search_finds_a_pyramid_s_points_where_no_line_wins_and_not_one_more(game):
    for puzzle in puzzles_by_theme(game)["go-for-rows"]:
        start, solution = puzzle.record(), parse_moves(puzzle.solution)
        for made in range(0, len(solution), 3):
            record = start.then(solution[:made])
            assert record.then(line_to_goal(record, Budget())).status() is Status.WON, puzzle.id
        greedy = replace(start, goal=ReachPoints(puzzle.goal.points + 1))
        assert line_to_goal(greedy, Budget()) is None, puzzle.id


def ids(*rows):
    return {puzzle.id for row in rows for puzzle in row}


def test_the_next_puzzle_stays_in_the_theme_and_then_in_the_game():
    first, second, *_rest = thirteen = list(puzzles_by_theme("good-thirteen").values())
    assert next_puzzle("good-thirteen", {first[1].id}, after=first[0]) == first[2]
    assert next_puzzle("good-thirteen", ids(second[1:]), after=second[-1]) == second[0]
    assert next_puzzle("good-thirteen", ids(first), after=first[3]) == second[0]
    assert next_puzzle("good-thirteen", ids(*thirteen), after=first[7]) == ROWS[5][0]
    assert next_puzzle("good-thirteen", ids(*ROWS), after=first[7]) == first[8]


def test_the_next_puzzle_is_never_one_that_has_left_the_page():
    assert next_puzzle("good-thirteen", set(), after=puzzle_named("g1128")) == ROWS[0][0]
    assert next_puzzle("pyramid", ids(*ROWS), after=puzzle_named("p41")).theme


def test_a_puzzle_that_has_left_the_page_counts_once_it_is_solved():
    offered = ids(*puzzles_by_theme("pyramid").values())
    assert puzzle_count("pyramid", {"g1128", "x1"}) == (0, len(offered), 0)
    assert puzzle_count("pyramid", {"p41", min(offered)}) == (2, len(offered) + 1, 1)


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
    "field",
    ["id", "game", "options", "deal", "setup", "goal", "kind", "n", "level", "solution", "theme"],
)
def test_a_garbled_number_or_type_in_any_field_is_named(field, tmp_path, monkeypatch):
    monkeypatch.setattr(puzzle_book, "resource_path", tmp_path.joinpath)
    fields = BOOK[0].fields()
    (fields["goal"] if field in ("kind", "n") else fields)[field] = "GARBLED"
    numbers = "1e999", "-1e999", "NaN", "2.5", "2.0", "0", "-1", "9" * 30, "9" * 5000
    nothing = [] if field == "theme" else ["null"]
    for value in (*numbers, *nothing, "true", '""', '"\\ud800"', "[1]", '{"KS": 1}'):
        (tmp_path / puzzle_book.FILE).write_text(json.dumps([fields]).replace('"GARBLED"', value))
        with pytest.raises(MissingDataError, match="missing or damaged"):
            puzzles.__wrapped__()
