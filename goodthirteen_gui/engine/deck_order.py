"""Puts typed cards in dealing order, by what their labels and their lines say of their places."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby, pairwise
from typing import NamedTuple

from goodthirteen_gui.engine.cards import FULL_DECK
from goodthirteen_gui.engine.errors import NotationError
from goodthirteen_gui.i18n import _

_UPRIGHT = [1, 2, 3, 4, 5, 6, 7]
_UPSIDE_DOWN = _UPRIGHT[::-1]
_PYRAMID = sum(_UPRIGHT)
_TABLES = (_PYRAMID, 10, 5)  # Their cards, in each game.
_STOCK = re.compile(r"stock|talon|draw\b|drawpile|vorrat|nachzieh")
_GONE = re.compile(r"waste|discard|foundation|removed|cleared|ablage|abgeräumt")
_ROW = re.compile(r"(?:.*\b(?:row|reihe|zeile|r)[ _]?)?([0-9]{1,2})(?: (?:reihe|zeile|row))?\b")
_ACROSS = re.compile(r"(?:col|pile|diagonal|spalte|stapel)\D*[0-9]")
_BACKWARDS = re.compile(
    r"bottom (?:\w+ )?(?:first|up|top)|from (?:the )?bottom|top (?:\w+ )?last"
    r"|reversed|reverse order|upside|von unten|umgekehrt|rückwärts"
)
# Such a word is a label even without a colon.
LABEL = re.compile(
    r"(?:stock|deck|talon|waste|ablage|pyramide?|table|tableau|tisch)\b"
    r"|(?:row|reihe|zeile) ?[0-9]\b",
    re.IGNORECASE,
)


class Written(NamedTuple):
    """What the player says about how a deck was written."""

    bottom_first: bool = False
    reverse_stock: bool = False
    table: int = 10  # The cards before the stock, where the text does not show it.


AS_DEALT = Written()


class UpsideDownError(NotationError):
    """Rows of 7 down to 1 cards, which `bottom_first` would settle."""


class _Kind(Enum):
    TABLE = auto()
    ROW = auto()
    STOCK = auto()


class _Section(NamedTuple):
    kind: _Kind
    label: str
    row: int
    cards: list[int]


def is_under_way(labels: Sequence[str]) -> bool:
    return any(_GONE.search(label) for label in labels)


def dealing_order(
    labels: Sequence[str], gaps: Sequence[str], headings: str, written: Written
) -> list[int]:
    """The indexes of the cards, given each one's label and the signs that stand before it.

    Raises NotationError where the order is in doubt.
    """
    sections = _sections(labels)
    table = [each for each in sections if each.kind is not _Kind.STOCK]
    stock = [card for each in sections if each.kind is _Kind.STOCK for card in each.cards]
    table = sorted(table, key=lambda each: each.row) if _are_rows(table) else table
    order = [card for each in table for card in each.cards] + stock
    if len(order) != len(FULL_DECK):
        return order
    if _BACKWARDS.search(headings) and not (written.bottom_first or written.reverse_stock):
        raise NotationError(
            _(
                "A label says that cards are listed backwards. Say which, with --bottom-first or "
                "--reverse-stock, or take it out."
            )
        )
    shapes = _shapes([gaps[card] for card in order])
    if order != sorted(order) or _are_rows(table):
        shapes.append([len(each.cards) for each in table])
    if _is_in_doubt(sections, table, order, shapes):
        raise NotationError(
            _(
                "The order of these cards is in doubt. List the table from its top row, and then "
                "the stock, or label each part: Row 1, Row 2 and so on, and Stock."
            )
        )
    return _turned(order, shapes, len(stock), written)


def _sections(labels: Sequence[str]) -> list[_Section]:
    runs = [
        (label, list(cards)) for label, cards in groupby(range(len(labels)), labels.__getitem__)
    ]
    has_stock, sections = any(map(_STOCK.search, labels)), []
    for label, cards in runs:
        row = _ROW.match(label)
        # "Deck" is the stock, unless something else is, or it heads the whole text.
        is_heading = cards[0] == 0 and (len(runs) == 1 or len(cards) in _TABLES)
        if _STOCK.search(label) or ("deck" in label and not (has_stock or is_heading)):
            kind = _Kind.STOCK
        else:
            kind = _Kind.ROW if row else _Kind.TABLE
        sections.append(_Section(kind, label, int(row[1]) if row else 0, cards))
    return sections


def _are_rows(table: list[_Section]) -> bool:
    return all(each.kind is _Kind.ROW for each in table)


def _shapes(gaps: Sequence[str]) -> list[list[int]]:
    """The sizes of the groups, by each kind of sign that may end a row."""
    shapes = []
    for signs in ("\n", "\n:", ";|/[]()", "\n:;|/[]()", ",\n", " \t\n,.-;|/"):
        starts = [at for at, gap in enumerate(gaps) if not at or set(signs) & set(gap)]
        shapes.append([end - start for start, end in pairwise([*starts, len(gaps)])])
    return shapes


def _is_in_doubt(
    sections: list[_Section], table: list[_Section], order: list[int], shapes: list[list[int]]
) -> bool:
    sizes = [len(each.cards) for each in table]
    rows = [each.row for each in table if each.kind is _Kind.ROW]
    written_rows = [each.row for each in sections if each.kind is _Kind.ROW]
    parts = [is_stock for is_stock, _run in groupby(s.kind is _Kind.STOCK for s in sections)]
    numbers = [int(n[0]) for each in table if (n := re.search("[0-9]+", each.label))]
    labels = " ".join(each.label for each in table)
    return any(
        (
            # What was moved must make up a table.
            order != sorted(order) and sum(sizes) not in _TABLES,
            rows != written_rows and sizes not in (_UPRIGHT, _UPSIDE_DOWN, [5, 5]),
            rows != sorted(set(rows)),
            len(parts) > 2 and not (_are_rows(table) and parts.count(True) == 1),
            # Other names for places, in an order that dealing does not have.
            len(numbers) == len(table) > 2 and numbers != sorted(numbers),
            any(_ACROSS.search(each.label) and len(each.cards) > 1 for each in table[:-1]),
            re.search(r"(?:bottom|lower|unte[nr]).*(?:top|upper|obe[nr])", labels),
            # A table that stands after a stock, with no label to end the stock.
            any(_has_a_late_table(shape) for shape in shapes),
            not table and shapes[0] in ([42, 10], [47, 5]),
        )
    )


def _has_a_late_table(shape: list[int]) -> bool:
    is_late = shape[-7:] in (_UPRIGHT, _UPSIDE_DOWN) and shape[:7] not in (_UPRIGHT, _UPSIDE_DOWN)
    return is_late or shape in ([24, 28], [42, 5, 5])


def _turned(order: list[int], shapes: list[list[int]], stock: int, written: Written) -> list[int]:
    """With the rows, or the stock, the right way round."""
    is_upright = any(shape[:7] == _UPRIGHT for shape in shapes)
    # The apex may share its line with the stock.
    is_upside_down = any(shape[:6] == _UPSIDE_DOWN[:6] for shape in shapes)
    if is_upside_down and not written.bottom_first:
        raise UpsideDownError(
            _(
                "The rows hold 7, 6 … 1 cards, so they may be the bottom row first, or diagonals. "
                "If they are rows, say so with --bottom-first."
            )
        )
    if written.bottom_first:
        if is_upright:
            raise NotationError(_("These rows begin at the top, not with the bottom row."))
        starts = [sum(_UPSIDE_DOWN[:row]) for row in range(len(_UPSIDE_DOWN) + 1)]
        rows = [order[start:end] for start, end in pairwise(starts)]
        order = [card for row in reversed(rows) for card in row] + order[_PYRAMID:]
    table = _PYRAMID if is_upright or written.bottom_first else written.table
    table = len(order) - stock if len(order) - stock in _TABLES else table
    return order[:table] + order[table:][:: -1 if written.reverse_stock else 1]
