"""The reference values in `tests/data`, whose README says where they come from."""

import csv
from pathlib import Path

from goodthirteen_gui.engine.pyramid import UNLIMITED, RelaxedPyramid
from goodthirteen_gui.engine.sharing import shared_game

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"
DECKS = DATA / "decks"


def rows(name):
    with (DATA / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


DEAL_4 = (DECKS / "ok-plain.txt").read_text(encoding="utf-8").strip()


def rules_named(flags):
    """The rules of a reference row, such as "relaxed-pyramid --passes 1 --face-down"."""
    return shared_game(f"goodthirteen --game {flags} --deal 1").rules


# Each house rule alone, and all together.
HOUSE_SAMPLE = [
    RelaxedPyramid(2, cover_pairs=True),
    RelaxedPyramid(3, face_down=True),
    RelaxedPyramid(UNLIMITED),
    RelaxedPyramid(UNLIMITED, cover_pairs=True, face_down=True),
]
