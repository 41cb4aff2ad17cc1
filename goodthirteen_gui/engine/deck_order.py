"""Puts typed cards in dealing order, by what their labels and their lines say of their places."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from goodthirteen_gui.engine.cards import FULL_DECK
from goodthirteen_gui.engine.deck_labels import (
    Kind,
    Section,
    are_rows,
    contradict,
    named_rows,
    sections_of,
)
from goodthirteen_gui.engine.deck_shape import (
    BLANK_LINE,
    PYRAMID,
    TABLES,
    UPRIGHT,
    UPSIDE_DOWN,
    Shape,
    has_a_late_table,
    is_like_a_pyramid,
    pyramid_rows,
    shape_by,
    shapes_of,
    table_set_apart,
    wrong_rows,
)
from goodthirteen_gui.engine.errors import NotationError
from goodthirteen_gui.i18n import _, ngettext

_GONE = re.compile(r"waste|discard|foundation|removed|cleared|ablage|abgeräumt")
_BACKWARDS = re.compile(
    r"bottom (?:\w+ )?(?:first|up|top)|from (?:the )?bottom|top (?:\w+ )?last"
    r"|reversed|reverse order|upside|von unten|umgekehrt|rückwärts"
)
# Such a word is a label even without a colon.
LABEL = re.compile(
    r"(?:stock|deck|talon|stapel|waste|ablage|pyramide?|table|tableau|tisch)\b"
    r"|(?:row|reihe|zeile) ?[0-9]\b",
    re.IGNORECASE,
)


class Written(NamedTuple):
    """What the player says about how a deck was written."""

    bottom_first: bool = False
    reverse_stock: bool = False
    table: int = 10  # The cards before the stock, where the text does not show it.
    must_fit: bool = False  # Whether a text that shows another game's table is refused.


AS_DEALT = Written()


class UpsideDownError(NotationError):
    """Rows of 7 down to 1 cards, which `bottom_first` would settle."""


def is_under_way(labels: Sequence[str]) -> bool:
    return any(_GONE.search(label) for label in labels)


def dealing_order(
    labels: Sequence[str], gaps: Sequence[str], headings: str, written: Written
) -> list[int]:
    """The indexes of the cards, given each one's label and the signs that stand before it.

    Raises NotationError where the order is in doubt, or the table does not fit.
    """
    sections = sections_of(labels)
    table = [each for each in sections if each.kind is not Kind.STOCK]
    stock = [card for each in sections if each.kind is Kind.STOCK for card in each.cards]
    table = sorted(table, key=lambda each: each.row) if are_rows(table) else table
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
    gaps = [gaps[card] for card in order]
    labelled = len(order) - len(stock) if table and stock else None
    # With no label to end it, a stock may have swallowed the table.
    ends_in_a_table = not table and shape_by("\n", gaps)[-1] in (10, written.table)
    is_late = not labelled and (ends_in_a_table or has_a_late_table(gaps, written.table))
    if is_late or contradict(sections, table):
        raise NotationError(
            _(
                "The order of these cards is in doubt. List the table from its top row, and then "
                "the stock, or label each part: Row 1, Row 2 and so on, and Stock."
            )
        )
    step = -1 if written.reverse_stock else 1
    if written.must_fit and written.table not in TABLES:  # A game whose rows are not known here.
        return order[: written.table] + order[written.table :][::step]
    pyramid = _drawn_pyramid(table, gaps, labelled, written)
    rows = [] if pyramid else _named_rows(table, gaps, labelled)
    shown = labelled or (PYRAMID if pyramid else sum(rows) or table_set_apart(gaps))
    if shown:
        _check_size(shown, written)
        _check_rows(rows)
    size = PYRAMID if written.bottom_first else shown or written.table
    return _top_first(order[:size], pyramid, written) + order[size:][::step]


def _drawn_pyramid(
    table: list[Section], gaps: Sequence[str], labelled: int | None, written: Written
) -> Shape | None:
    """The rows of the pyramid that the text draws, if any. Raises NotationError for a misfit."""
    blocks = shape_by(BLANK_LINE, gaps)
    end = labelled or (blocks[0] if len(blocks) == 2 else None)
    rows = [[len(each.cards) for each in table]] if table and are_rows(table) else []
    shapes = list(filter(is_like_a_pyramid, shapes_of(gaps[:end]) + rows))
    if not (shapes or labelled):
        shapes = list(filter(is_like_a_pyramid, shapes_of(gaps)))
    if not shapes:
        return None
    if written.must_fit and written.table != PYRAMID:
        raise NotationError(
            _(
                "These cards are laid out as a pyramid, which this game does not have. Choose "
                "Pyramid or Relaxed Pyramid, or list the cards on one line, with no labels."
            )
        )
    return pyramid_rows(shapes)


def _named_rows(table: list[Section], gaps: Sequence[str], labelled: int | None) -> Shape:
    """The lengths of the rows that are labelled as such, if a stock follows them."""
    rows = named_rows(table)
    if labelled or not rows:
        return rows
    # A stock with no label has joined the last row, from the next line on.
    last, *stock = shape_by("\n", gaps[-rows[-1] :])
    return [*rows[:-1], last] if len(rows) > 1 and sum(stock) > len(FULL_DECK) / 2 else []


def _check_size(table: int, written: Written) -> None:
    needed = PYRAMID if written.bottom_first else written.table
    is_any_game = not (written.must_fit or written.bottom_first)
    if table != needed and not (is_any_game and table in TABLES):
        message = ngettext(
            "The table has {n} card, not {needed}. Check the game, and where the stock begins.",
            "The table has {n} cards, not {needed}. Check the game, and where the stock begins.",
            table,
        )
        raise NotationError(message.format(n=table, needed=needed))


def _check_rows(rows: Shape) -> None:
    needed = TABLES.get(sum(rows), rows)
    if len(rows) > 1 and len(needed) > 1 and rows != needed:
        raise wrong_rows(rows, needed)


def _top_first(table: list[int], pyramid: Shape | None, written: Written) -> list[int]:
    """The table from its top row down."""
    if not written.bottom_first:
        if pyramid == UPSIDE_DOWN:
            raise UpsideDownError(
                _(
                    "The rows hold 7, 6 … 1 cards, so they may be the bottom row first, or "
                    "diagonals. If they are rows, say so with --bottom-first."
                )
            )
        return table
    if pyramid == UPRIGHT:
        raise NotationError(_("These rows begin at the top, not with the bottom row."))
    starts = [sum(UPSIDE_DOWN[:row]) for row in range(len(UPSIDE_DOWN) + 1)]
    rows = [table[start:end] for start, end in pairwise(starts)]
    return [card for row in reversed(rows) for card in row]
