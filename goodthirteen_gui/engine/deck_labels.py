"""What the labels of a typed deck say: which cards are the table, its rows and the stock."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from goodthirteen_gui.engine.cards import FULL_DECK
from goodthirteen_gui.engine.deck_shape import TABLES, UPRIGHT, UPSIDE_DOWN, Shape

_STOCK = re.compile(r"stock|talon|draw\b|drawpile|vorrat|nachzieh")
_PERHAPS_STOCK = re.compile(r"deck|stapel(?!\W*[0-9]\b)")
_TABLE = re.compile(r"pyramid|table|tisch")
_ROW = re.compile(r"(?:.*\b(?:row|reihe|zeile|r)[ _]?)?([0-9]{1,2})(?: (?:reihe|zeile|row))?\b")
_ROW_WORD = re.compile(r"\b(?:row|reihe)")
_NO_SUCH_ROW = re.compile(r"\b(?:row|reihe)[ _]?[0-9]{3}")
_ACROSS = re.compile(r"(?:col|pile|diagonal|spalte|stapel)\D{0,40}[0-9]")
_LOWER = re.compile(r"bottom|lower|unte[nr]")
_UPPER = re.compile(r"top|upper|obe[nr]")
_NUMBER = re.compile(r"[0-9]{1,20}")


class Kind(Enum):
    TABLE = auto()
    ROW = auto()
    STOCK = auto()


class Section(NamedTuple):
    """Cards that follow one label."""

    kind: Kind
    part: str  # The heading above its row, or else its label without numbers.
    label: str
    row: int
    cards: list[int]


def is_row(label: str) -> bool:
    return _ROW.match(label) is not None


def under_heading(heading: str, label: str) -> str:
    """One label for a row and the heading above it, such as "stock:row 2"."""
    return f"{heading}:{label}" if heading else label


def sections_of(labels: Sequence[str]) -> list[Section]:
    """The cards in the order written, given each one's label."""
    runs = groupby(range(len(labels)), labels.__getitem__)
    sections = [_section(label, list(cards)) for label, cards in runs]
    parts = _parts(sections)
    stock = _named_stock(parts) or _unnamed_stock(parts)
    return [
        each._replace(kind=Kind.STOCK) if place in stock else each
        for place, part in enumerate(parts)
        for each in part
    ]


def are_rows(table: list[Section]) -> bool:
    return all(each.kind is Kind.ROW for each in table)


def named_rows(table: list[Section]) -> Shape:
    """The lengths of the rows, if each label says "Row". A bare number may only count lines."""
    is_named = are_rows(table) and all(_ROW_WORD.search(each.label) for each in table)
    return [len(each.cards) for each in table] if is_named else []


def contradict(sections: list[Section], table: list[Section]) -> bool:
    """Whether the labels leave the order in doubt, given the table's sections in dealing order."""
    sizes = [len(each.cards) for each in table]
    rows = [each.row for each in table if each.kind is Kind.ROW]
    written_rows = [each.row for each in sections if each.kind is Kind.ROW]
    stock_numbers = _numbers([each for each in sections if each.kind is Kind.STOCK])
    turns = [is_stock for is_stock, _run in groupby(s.kind is Kind.STOCK for s in sections)]
    numbers = _numbers(table)
    labels = " ".join(each.label for each in table)
    lower = _LOWER.search(labels)
    return any(
        (
            rows != written_rows and sizes not in (UPRIGHT, UPSIDE_DOWN, [5, 5]),
            rows != sorted(set(rows)),
            stock_numbers != sorted(stock_numbers),
            _NO_SUCH_ROW.search(labels) and len(sections) > 1,
            len(turns) > 2 and not (are_rows(table) and turns.count(True) == 1),
            len(turns) == 1 and _begins_with_a_stock(_parts(sections)),
            # Other names for places, in an order that dealing does not have.
            len(numbers) == len(table) > 2 and numbers != sorted(numbers),
            any(_ACROSS.search(each.label) and len(each.cards) > 1 for each in table[:-1]),
            lower and _UPPER.search(labels, lower.end()),
        )
    )


def _section(label: str, cards: list[int]) -> Section:
    heading, _colon, label = label.rpartition(":")
    part = heading or _NUMBER.sub("", label)
    if row := _ROW.match(label):
        return Section(Kind.ROW, part, label, int(row[1]), cards)
    return Section(Kind.TABLE, part, label, 0, cards)


def _numbers(sections: list[Section]) -> list[int]:
    return [int(n[0]) for each in sections if (n := _NUMBER.search(each.label))]


def _parts(sections: list[Section]) -> list[list[Section]]:
    return [list(part) for _name, part in groupby(sections, lambda each: each.part)]


def _size(*parts: list[Section]) -> int:
    return sum(len(each.cards) for part in parts for each in part)


def _named_stock(parts: list[list[Section]]) -> set[int]:
    """The places of the parts that a label calls the stock."""
    stock = {
        place
        for place, part in enumerate(parts)
        if _STOCK.search(part[0].label)
        or (_STOCK.search(part[0].part) and _size(part) not in TABLES)
    }
    # Baroness deals its last two cards to the reserves.
    if len(parts) - 2 in stock and "reserve" in parts[-1][0].part and _size(parts[-1]) == 2:
        stock.add(len(parts) - 1)
    # "Deck" or "Stapel" is the stock, unless something else is, or it heads the whole text.
    return stock or {
        place
        for place, part in enumerate(parts)
        if _PERHAPS_STOCK.search(part[0].part if is_row(part[0].label) else part[0].label)
        and not (place == 0 and (len(parts) == 1 or _size(part) in TABLES))
    }


def _unnamed_stock(parts: list[list[Section]]) -> set[int]:
    """The place of a last part such as "The rest", if what stands before it is the table."""
    if len(parts) < 2 or _is_table(parts[-1]) or _ROW_WORD.search(parts[-1][0].part):
        return set()
    before = _size(*parts[:-1])
    # Five cards may be only the first row, unless the rows then start again. 26 are half a deck.
    is_whole = before in TABLES and (before != 5 or parts[-1][0].kind is Kind.ROW)
    is_one_of_two = len(parts) == 2 and len(parts[0]) == 1 and before not in (5, 26)
    is_stock = is_whole or is_one_of_two or all(map(_is_table, parts[:-1]))
    return {len(parts) - 1} if is_stock else set()


def _is_table(part: list[Section]) -> bool:
    return bool(_TABLE.search(part[0].part) or _ROW_WORD.match(part[0].part))


def _begins_with_a_stock(parts: list[list[Section]]) -> bool:
    """Whether the first part, whatever its label, has a stock's size or stands before the table."""
    if len(parts) < 2:
        return False
    last = parts[-1][0]
    is_table_last = bool(_TABLE.search(last.part)) or (last.kind is Kind.ROW and last.row <= 1)
    return (is_table_last and not _is_table(parts[0])) or len(FULL_DECK) - _size(parts[0]) in TABLES
