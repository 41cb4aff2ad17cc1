"""What scripts written against release 0.1.0 rely on. The files are its own: never remake them."""

import inspect
import json
import shutil
from pkgutil import resolve_name

import pytest

from tests.support.command import goodthirteen, output
from tests.support.reference import DATA, rows

COMMANDS = [
    json.loads(line) for line in (DATA / "released/commands.jsonl").read_text().splitlines()
]
# A time, and sentences for people.
FREE_TO_DIFFER = ("ms", "summary")


def spelled(parameter):
    stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind, "")
    return stars + parameter.name + "=" * (parameter.default is not parameter.empty)


def test_every_name_keeps_its_import_path_and_its_calls():
    for row in rows("released/api.tsv"):
        found = resolve_name(f"goodthirteen_gui.{row['name']}")
        if row["parameters"] != "-":
            then = row["parameters"].strip("()").replace(",", "").split()
            now = list(map(spelled, inspect.signature(found).parameters.values()))
            assert now[: len(then)] == then, row["name"]
            assert all(added.endswith("=") for added in now[len(then) :]), row["name"]


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: " ".join(command["arguments"]))
def test_every_json_field_keeps_its_value(command, home):
    home.mkdir()
    shutil.copy(DATA / "format-2/history.sqlite3", home)
    lines = output(goodthirteen(*command["arguments"], "--json", TZ="UTC")).splitlines()
    for then, now in zip(command["answers"], map(json.loads, lines), strict=True):
        for field, value in then.items():
            assert type(now[field]) is type(value), field
            assert now[field] == value or field in FREE_TO_DIFFER, field


def test_the_csv_columns_keep_their_places():
    assert output(goodthirteen("history", "--csv")).startswith(
        "game,options,deal,status,started,elapsed_ms,cleared,score,par,verdict,help,deck,moves"
    )
