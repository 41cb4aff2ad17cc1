"""The table that the lines of a typed deck draw. Lines that draw none say nothing of the order."""

from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise
from operator import eq

from goodthirteen_gui.engine.cards import FULL_DECK

Shape = list[int]  # The number of cards in each group, such as a line.

UPRIGHT = [1, 2, 3, 4, 5, 6, 7]
UPSIDE_DOWN = UPRIGHT[::-1]
PYRAMID = sum(UPRIGHT)
TABLES = {PYRAMID: UPRIGHT, 10: [5, 5], 5: [5]}  # Each game's rows, by its number of cards.
BLANK_LINE = "\N{PARAGRAPH SEPARATOR}"  # As a sign among those before a card.

_ROW_ENDS = ("\n", ":", "\n:", ";|/[]()", "\n:;|/[]()", ",\n", " \t\n,.-;|/", BLANK_LINE)
_TELLING_ROWS = 5  # Fewer of a pyramid's rows come about by chance.


def shape_by(signs: str, gaps: Sequence[str]) -> Shape:
    """The groups that any of these signs begin, given the signs that stand before each card."""
    starts = [at for at, gap in enumerate(gaps) if not at or set(signs) & set(gap)]
    return [end - start for start, end in pairwise([*starts, len(gaps)])]


def shapes_of(gaps: Sequence[str]) -> list[Shape]:
    """The groups by each kind of sign that may end a row."""
    return [shape_by(signs, gaps) for signs in _ROW_ENDS]


def table_set_apart(gaps: Sequence[str]) -> int | None:
    """The number of cards in a table that only line breaks part from the stock."""
    first, *blocks = shape_by(BLANK_LINE, gaps)
    # Among ragged lines, a blank one says nothing.
    is_above_a_stock = first < sum(blocks) and _is_wrapped(shape_by("\n", gaps[first:]))
    if len(blocks) == 1 and (first in TABLES or is_above_a_stock):
        return first
    *rows, stock = shape_by("\n", gaps)
    is_one_line = len(rows) == 1 and rows[0] in TABLES
    is_grid = len(rows) > 1 and len(set(rows)) == 1 and rows[0] > 2 and stock > sum(rows)
    return sum(rows) if is_one_line or is_grid else None


def ends_in_a_table(shape: Shape, table: int) -> bool:
    """Whether a stock stands above a table. `table` is the number of cards in the game's."""
    if len(shape) > 7 and _rows_in_place(shape[-7:]) >= _TELLING_ROWS:
        return True
    return (len(shape) == 2 or not _is_wrapped(shape)) and any(
        shape[-len(rows) :] == rows and _is_wrapped(shape[: -len(rows)])
        for rows in ([PYRAMID], [5, 5], [table])
    )


def is_like_a_pyramid(shape: Shape) -> bool:
    """Whether the groups begin with a pyramid of any height, or hold most of one's rows."""
    steps = [after - before for before, after in pairwise(shape)]
    stairs = [len(list(run)) + 1 for step, run in groupby(steps) if abs(step) == 1]
    return height_of(shape) > 0 or max([_rows_in_place(shape), *stairs]) >= _TELLING_ROWS


def height_of(shape: Shape) -> int:
    """The rows of the whole pyramid that a shape begins with, either way up. 0 if there is none."""
    for height in range(9, 3, -1):  # Ten rows would take 55 cards, and three may be chance.
        rows = shape[:height]
        if list(range(1, height + 1)) in (rows, rows[::-1]):
            return height
    return 0


def seven_rows(shape: Shape) -> Shape | None:
    """UPRIGHT or UPSIDE_DOWN, if a shape begins with just those rows. A long one may be wrapped."""
    # An eighth row may be the first line of a stock.
    is_stock = shape[:7] == UPRIGHT and sum(shape) == len(FULL_DECK) and _is_wrapped(shape[7:])
    if height_of(shape) > (8 if is_stock else 7):
        return None
    ends = set(accumulate(shape))
    if ends.issuperset(accumulate(UPSIDE_DOWN[:-1])):  # The apex may share the stock's line.
        return UPSIDE_DOWN
    return UPRIGHT if ends.issuperset(accumulate(UPRIGHT)) else None


def _rows_in_place(shape: Shape) -> int:
    return max(sum(map(eq, shape, rows)) for rows in (UPRIGHT, UPSIDE_DOWN))


def _is_wrapped(shape: Shape) -> bool:
    """Whether these are the lines of one text. Cards such as 10H make full lines differ by one."""
    return all(size >= max(shape) - 1 for size in shape[:-1])
