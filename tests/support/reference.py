"""The reference values in `tests/data`, whose README says where they come from."""

import csv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"
DECKS = DATA / "decks"


def rows(name):
    with (DATA / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


DEAL_4 = (DECKS / "ok-plain.txt").read_text(encoding="utf-8").strip()
