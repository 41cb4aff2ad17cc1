"""The table that the lines of a typed deck draw, and whether a game has such a table."""

from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise, takewhile
from operator import eq

from goodthirteen_gui.engine.errors import NotationError
from goodthirteen_gui.i18n import _, ngettext

Shape = list[int]  # The number of cards in each group, such as a line.

UPRIGHT = [1, 2, 3, 4, 5, 6, 7]
UPSIDE_DOWN = UPRIGHT[::-1]
PYRAMID = sum(UPRIGHT)
TABLES = {PYRAMID: UPRIGHT, 10: [5, 5], 5: [5]}  # Each game's rows, by its number of cards.
BLANK_LINE = "\N{PARAGRAPH SEPARATOR}"  # As a sign among those before a card.

_ROW_ENDS = ("\n", "\n:", ";|/[]()", "\n:;|/[]()", ",\n", " \t\n,.-;|/")
_STEPS_OF_A_PYRAMID = 4  # Fewer come about by chance.


def shape_by(signs: str, gaps: Sequence[str]) -> Shape:
    """The groups that any of these signs begin, given the signs that stand before each card."""
    starts = [at for at, gap in enumerate(gaps) if not at or set(signs) & set(gap)]
    return [end - start for start, end in pairwise([*starts, len(gaps)])]


def shapes_of(gaps: Sequence[str]) -> list[Shape]:
    """The groups by each kind of sign that may end a row."""
    return [shape_by(signs, gaps) for signs in _ROW_ENDS]


def has_a_late_table(gaps: Sequence[str], table: int) -> bool:
    """Whether the last groups look like a table, and those before them like its stock."""
    tables = [UPRIGHT, UPSIDE_DOWN, [PYRAMID], [5, 5], [table]]
    return any(
        any(_ends_with(rows, shape) for rows in tables)
        # Unless a table comes first. Three lines of its size are only wrapped text.
        and not any(shape[: len(rows)] == rows and shape[:3] != rows * 3 for rows in tables)
        for shape in [*shapes_of(gaps), shape_by(BLANK_LINE, gaps)]
    )


def table_set_apart(gaps: Sequence[str]) -> int | None:
    """The number of cards in a table that only line breaks part from the stock."""
    blocks = shape_by(BLANK_LINE, gaps)
    if len(blocks) == 2 and (blocks[0] < blocks[1] or blocks[0] in TABLES):
        return blocks[0]
    *rows, stock = shape_by("\n", gaps)
    is_one_line = len(rows) == 1 and rows[0] in TABLES
    is_grid = len(rows) > 1 and len(set(rows)) == 1 and 3 <= rows[0] <= 7 and stock > sum(rows)
    return sum(rows) if is_one_line or is_grid else None


def is_like_a_pyramid(shape: Shape) -> bool:
    """Whether some groups grow or shrink card by card, perhaps with a slip among them."""
    in_place = [sum(map(eq, shape, rows)) for rows in (UPRIGHT, UPSIDE_DOWN)]
    steps = [after - before for before, after in pairwise(shape)]
    stairs = [len(list(run)) for step, run in groupby(steps) if abs(step) == 1]
    return max([*in_place, *stairs]) >= _STEPS_OF_A_PYRAMID


def pyramid_rows(shapes: Sequence[Shape]) -> Shape:
    """UPRIGHT or UPSIDE_DOWN, for shapes like a pyramid. Raises NotationError for any other."""
    height = max(map(_height, shapes))
    if height <= len(UPRIGHT):
        # The apex may share its line with the stock.
        if any(_begins_with(UPSIDE_DOWN[:-1], shape) for shape in shapes):
            return UPSIDE_DOWN
        if any(_begins_with(UPRIGHT, shape) for shape in shapes):
            return UPRIGHT
    if height >= _STEPS_OF_A_PYRAMID:
        message = ngettext(
            "This pyramid has {n} row, but seven are needed, of 1 to 7 cards.",
            "This pyramid has {n} rows, but seven are needed, of 1 to 7 cards.",
            height,
        )
        raise NotationError(message.format(n=height))
    raise wrong_rows(max(shapes, key=len)[: len(UPRIGHT)], UPRIGHT)


def wrong_rows(rows: Shape, needed: Shape) -> NotationError:
    """The refusal of a table whose rows have other lengths than the game's."""
    message = _("The lengths of the rows are {rows}, but must be {needed}.")
    return NotationError(
        message.format(rows=", ".join(map(str, rows)), needed=", ".join(map(str, needed)))
    )


def _height(shape: Shape) -> int:
    """The rows of the whole pyramid that a shape begins with, either way up. 0 if there is none."""
    if shape[: shape[0]] == list(range(shape[0], 0, -1)) and shape[0] > 1:
        return shape[0]
    height = len(list(takewhile(lambda row: row[0] == row[1], enumerate(shape, start=1))))
    rest = shape[height:]
    if height == 8 and 7 <= max(rest, default=0) <= 9:
        return len(UPRIGHT)  # Then a stock in lines of about eight.
    # Seven groups that hold about a pyramid's cards are its rows, with a slip among them.
    is_slip = height < len(UPRIGHT) <= len(shape) and abs(sum(shape[:7]) - PYRAMID) <= 1
    return 0 if is_slip else height


def _begins_with(rows: Shape, shape: Shape) -> bool:
    """Whether each of these rows ends where a group does. A long row may be wrapped."""
    ends = list(takewhile(lambda end: end <= sum(rows), accumulate(shape)))
    is_a_card_a_line = (1, 1) in pairwise(shape[: len(ends)])
    return set(accumulate(rows)) <= set(ends) and not is_a_card_a_line


def _ends_with(rows: Shape, shape: Shape) -> bool:
    """Whether the last groups are these rows, and those before them a stock in even lines."""
    stock = shape[: -len(rows)]
    if not stock or shape[-len(rows) :] != rows:
        return False
    if len(stock) == 1 or len(rows) == len(UPRIGHT):
        return True
    # Cards such as 10H are longer than others, so full lines differ by one.
    full = range(max(stock) - 1, max(stock) + 2)
    is_one_text = all(size in full for size in shape[:-1]) and shape[-1] <= full[-1]
    return all(size in full for size in stock[:-1]) and not is_one_text
