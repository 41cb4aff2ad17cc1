"""What the labels of a typed deck say: which cards are the table, its rows and the stock."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from goodthirteen_gui.engine.deck_shape import TABLES, UPSIDE_DOWN

_STOCK = re.compile(r"stock|talon|draw\b|drawpile|vorrat|nachzieh")
_PERHAPS_STOCK = re.compile(r"deck|stapel")
_TABLE = re.compile(r"pyramid|table|tisch")
_ROW = re.compile(r"(?:.*\b(?:row|reihe|zeile|r)[ _]?)?([0-9]{1,2})(?: (?:reihe|zeile|row))?\b")
_ROW_WORD = re.compile(r"\b(?:row|reihe)")
_NO_SUCH_ROW = re.compile(r"\b(?:row|reihe)[ _]?[0-9]{3}")
_ACROSS = re.compile(r"(?:col|pile|diagonal|spalte|stapel)\D{0,40}[0-9]")
_LOWER = re.compile(r"bottom|lower|unte[nr]")
_UPPER = re.compile(r"top|upper|obe[nr]")
_NUMBER = re.compile(r"[0-9]{1,20}")


class Section(NamedTuple):
    """Cards that follow one label."""

    part: str  # The heading above its row, or else its label without numbers.
    label: str
    row: int | None
    cards: list[int]

    @property
    def is_named_row(self) -> bool:
        """Whether the label says "Row". A bare number may only count lines."""
        return self.row is not None and _ROW_WORD.search(self.label) is not None


def is_row(label: str) -> bool:
    return _ROW.match(label) is not None


def table_and_stock(labels: Sequence[str]) -> tuple[list[Section], list[Section]]:
    """The sections in dealing order, given each card's label, such as "table" or "stock:row 2"."""
    runs = groupby(range(len(labels)), labels.__getitem__)
    sections = [_section(label, list(cards)) for label, cards in runs]
    stock = _stock([list(part) for _name, part in groupby(sections, lambda each: each.part)])
    in_stock = {each.cards[0] for each in stock}
    table = [each for each in sections if each.cards[0] not in in_stock]
    if _are_rows(table):
        table.sort(key=lambda each: each.row or 0)
    return table, stock


def cards_of(sections: list[Section]) -> list[int]:
    return [card for each in sections for card in each.cards]


def contradict(table: list[Section], stock: list[Section]) -> bool:
    """Whether the labels leave the order in doubt."""
    rows, cards = [len(each.cards) for each in table], cards_of(table)
    labels = " ".join(each.label for each in table)
    lower = _LOWER.search(labels)
    first_rows = {cards.index(each.cards[0]) for each in table if each.row == 1}
    return any(
        (
            # Rows that were moved must make up a table, and no other part may be split.
            cards != sorted(cards) and rows not in (UPSIDE_DOWN, *TABLES.values()),
            _is_split(stock) or (_is_split(table) and not _are_rows(table)),
            # A table that begins after other cards. Only the stock may have a Row 1 of its own.
            _TABLE.search(labels) and not _TABLE.search(table[0].label),
            first_rows - {0, *TABLES} and table[0].row != 0,
            # Places in an order that dealing does not have.
            _numbers(table) != sorted(_numbers(table)),
            _numbers(stock) != sorted(_numbers(stock)),
            lower and _UPPER.search(labels, lower.end()),
            any(_ACROSS.search(each.label) and len(each.cards) > 1 for each in table[:-1]),
            _NO_SUCH_ROW.search(labels) and len(table + stock) > 1,
        )
    )


def _section(label: str, cards: list[int]) -> Section:
    heading, _colon, label = label.rpartition(":")
    row = _ROW.match(label)
    return Section(heading or _NUMBER.sub("", label), label, int(row[1]) if row else None, cards)


def _stock(parts: list[list[Section]]) -> list[Section]:
    """The parts that are called the stock, or else the second of two, such as "The rest"."""
    if stock := [each for part in parts for each in part if _STOCK.search(each.label)]:
        last = parts[-1][0]
        # Baroness deals its last two cards to the reserves.
        is_reserve = "reserve" in last.part and len(cards_of(parts[-1])) == 2
        return stock + parts[-1] if is_reserve and last not in stock else stock
    if len(parts) < 2:
        return []
    size = len(cards_of(parts[0]))
    # A word such as "Deck" may head the whole text, and then the table follows it.
    for words in (_STOCK, _PERHAPS_STOCK):
        for part in reversed(parts[1:] if size in TABLES else parts):
            if words.search(part[0].part):
                return part
    first, second = parts[0][0], parts[1][0]
    if len(parts) > 2 or _TABLE.search(second.part) or _ROW_WORD.search(second.part):
        return []
    # Five cards may be only the first row, and 26 half a deck.
    is_whole = size not in (5, 26) or _TABLE.search(first.part) or first.row or second.row
    return parts[1] if is_whole else []


def _are_rows(sections: list[Section]) -> bool:
    return all(each.row is not None for each in sections)


def _is_split(sections: list[Section]) -> bool:
    cards = cards_of(sections)
    return bool(cards) and max(cards) - min(cards) >= len(cards)


def _numbers(sections: list[Section]) -> list[int]:
    return [int(n[0]) for each in sections if (n := _NUMBER.search(each.label))]
