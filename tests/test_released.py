"""The two promises: programs written against a release keep working, and what was stored opens.

The files were recorded from releases a5e7a32 and a89a770. Never remake them.
"""

import csv
import inspect
import json
import re
import shutil
from datetime import date
from hashlib import sha256
from pkgutil import resolve_name

import pytest

from goodthirteen_gui.engine.games import BY_KEY
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.sharing import shared_game
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.storage.dailies import daily_standings
from goodthirteen_gui.storage.exercises import due_drills, open_puzzle, solved_puzzles
from goodthirteen_gui.storage.statistics import statistics_of
from tests.support.command import goodthirteen, output
from tests.support.reference import DATA, rows

A5E7A32, A89A770 = "released", "released/a89a770"
HISTORIES = {A5E7A32: "format-2/history.sqlite3", A89A770: f"{A89A770}/history.sqlite3"}
# A time, and sentences for people.
FREE_TO_DIFFER = ("ms", "summary", "reason")


def text_of(name):
    return (DATA / name).read_text(encoding="utf-8")


def objects(name):
    return [json.loads(line) for line in text_of(name).splitlines()]


def install(name, home):
    home.mkdir(exist_ok=True)
    shutil.copy(DATA / name, home)


# Programs keep working.


def spelled(parameter):
    stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind, "")
    return stars + parameter.name + "=" * (parameter.default is not parameter.empty)


@pytest.mark.parametrize("release", HISTORIES)
def test_every_name_keeps_its_import_path_and_its_calls(release):
    for row in rows(f"{release}/api.tsv"):
        found = resolve_name(f"goodthirteen_gui.{row['name']}")
        if row["parameters"] != "-":
            then = row["parameters"].strip("()").replace(",", "").split()
            now = list(map(spelled, inspect.signature(found).parameters.values()))
            assert now[: len(then)] == then, row["name"]
            assert all(added.endswith("=") for added in now[len(then) :]), row["name"]


@pytest.mark.parametrize(
    ("release", "command"),
    [
        pytest.param(release, command, id=" ".join([release, *command["arguments"]]))
        for release in HISTORIES
        for command in objects(f"{release}/commands.jsonl")
    ],
)
def test_every_json_field_keeps_its_value(release, command, home):
    install(HISTORIES[release], home)
    lines = output(goodthirteen(*command["arguments"], "--json", TZ="UTC")).splitlines()
    for then, now in zip(command["answers"], map(json.loads, lines), strict=True):
        for field, value in then.items():
            assert type(now[field]) is type(value), field
            assert now[field] == value or field in FREE_TO_DIFFER, field


def test_the_csv_columns_keep_their_places_and_their_values(home):
    install(HISTORIES[A89A770], home)
    table = output(goodthirteen("history", "--csv", TZ="UTC"))
    assert table.startswith(
        "game,options,deal,status,started,elapsed_ms,cleared,score,par,verdict,help,deck,moves"
    )
    released = csv.reader(text_of(f"{A89A770}/history.csv").splitlines())
    for then, now in zip(released, csv.reader(table.splitlines()), strict=True):
        assert now[: len(then)] == then


@pytest.mark.parametrize(
    "row", rows(f"{A89A770}/flags.tsv"), ids=lambda row: row["command"] or "window"
)
def test_every_command_keeps_its_flags(row):
    listed = re.findall("--[a-z-]+", output(goodthirteen(*row["command"].split(), "--help")))
    assert set(row["flags"].split()) <= set(listed)


@pytest.mark.parametrize("row", rows(f"{A89A770}/statuses.tsv"), ids=lambda row: row["arguments"])
def test_every_exit_status_stays(row):
    assert goodthirteen(*row["arguments"].split()).returncode == int(row["status"])


def test_every_puzzle_keeps_its_id_its_position_and_its_goal():
    listed = map(json.loads, output(goodthirteen("puzzles", "--json")).splitlines())
    by_id = {puzzle["id"]: puzzle for puzzle in listed}
    for row in rows(f"{A89A770}/puzzles.tsv"):
        puzzle = by_id[row["id"]]
        task = [puzzle[field] for field in ("game", "options", "deal", "setup", "goal")]
        digest = sha256(json.dumps(task, sort_keys=True).encode()).hexdigest()
        assert digest[:12] == row["digest"], row["id"]
        assert (type(puzzle["level"]), type(puzzle["solution"])) == (int, list)


# What players stored opens whole.


@pytest.fixture
def released_store(home, request):
    """The history that a89a770 wrote, as it is opened today."""
    install(HISTORIES[A89A770], home)
    return request.getfixturevalue("store")


def test_every_game_of_the_history_opens_whole(released_store):
    for game in objects(f"{A89A770}/games.jsonl"):
        entry = released_store.load(game["id"])
        record, notes = entry.record, entry.notes
        assert game == {
            "id": entry.id,
            "rules": record.rules.key,
            "deal": record.deal and str(record.deal),
            "deck": " ".join(map(str, record.deck)),
            "moves": " ".join(map(str, record.moves)),
            "cursor": record.cursor,
            "status": entry.status,
            "started": entry.started,
            "elapsed_ms": entry.elapsed_ms,
            "help": notes.help.value,
            "daily": notes.daily and notes.daily.isoformat(),
            "chosen": notes.chosen,
            "known_winnable": notes.known_winnable,
            "rival": notes.race and notes.race.rival,
            "rivals": notes.race and list(notes.race.points),
        }


@pytest.mark.parametrize("then", objects(f"{A89A770}/results.jsonl"), ids=lambda row: row["rules"])
def test_daily_results_medals_and_statistics_stay(released_store, then):
    rules, database = BY_KEY[then["rules"]], released_store.database
    days, standings = released_store.daily_results(rules), daily_standings(database, rules)
    medals = {day: standing.medal for day, standing in standings.items() if standing.medal}
    assert {day.isoformat(): is_won for day, is_won in days.items()} == then["days"]
    assert {day.isoformat(): medal for day, medal in medals.items()} == then["medals"]
    statistics = statistics_of(database, rules)
    assert {name: getattr(statistics.total, name) for name in then["total"]} == then["total"]
    assert {name: getattr(statistics, name) for name in then["bests"]} == then["bests"]


def test_solved_puzzles_stay_solved(released_store):
    assert solved_puzzles(released_store.database) == {"g9", "b414", "p41", "r136"}


def test_drills_wait_for_their_day(released_store):
    due = [(6, 18), (6, 23), (4, 8), (1, 11), (1, 13)]
    missed = [(12, 21), (10, 26), (7, 9)]
    assert due_drills(released_store.database, date(2026, 12, 29)) == due
    assert due_drills(released_store.database, date(2026, 12, 30)) == missed + due
    assert open_puzzle(released_store.database) == ("g120", "2H+JS")


def test_every_setting_keeps_its_value(home):
    install(f"{A89A770}/settings.ini", home)
    then, preferences = json.loads(text_of(f"{A89A770}/settings.json")), Preferences()
    # Play has no side panel to hide, so this one only stays in the file.
    assert preferences.file.value("side_panel", type=bool) is then.pop("side_panel")
    assert {name: getattr(preferences, name) for name in then} == then
    for key, deals in [
        ("good-thirteen", "winnable"),
        ("baroness gaps=0", "hard"),
        ("pyramid passes=3", "any"),
        ("relaxed-pyramid passes=unlimited cover_pairs=1 face_down=1", "easy"),
    ]:
        rules = BY_KEY[key]
        assert preferences.rules_for(rules.name) == rules
        assert (preferences.deals(rules), preferences.knows(rules)) == (deals, True)
    assert preferences.resumed_game(BY_KEY["pyramid passes=3"]) == 16


def test_every_shared_text_opens_its_deal():
    for shared in objects(f"{A89A770}/shared.jsonl"):
        game = Record.of_deal(BY_KEY[shared["rules"]], int(shared["deal"]))
        assert shared_game(shared["text"]) == game, shared["text"]
