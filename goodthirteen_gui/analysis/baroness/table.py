"""The table as the solver sees it: ranks only, and the steps that change it."""

from collections.abc import Iterator
from operator import add
from typing import NamedTuple

from goodthirteen_gui.engine.baroness import PILES, RESERVES
from goodthirteen_gui.engine.cards import THIRTEEN
from goodthirteen_gui.engine.moves import Turn
from goodthirteen_gui.engine.rules import STOCK, State

PLACES = PILES + RESERVES
KING = THIRTEEN
# Every pile starts with a zero for the felt, so an empty pile has a top too, and the piles
# can be joined into one key.
EMPTY = b"\0"
ONE_CARD = len(EMPTY) + 1

# The ranks in each pile and reserve, top card last.
Table = tuple[bytes, ...]
# What one draw adds to each place: one rank, or nothing.
Row = tuple[bytes, ...]
# The places of a King or a pair.
Removal = tuple[int, ...]


class Slide(NamedTuple):
    """A top card moves to a gap."""

    source: int
    gap: int


Step = Removal | Slide | Turn


def table_of(state: State) -> Table:
    return tuple(EMPTY + bytes(card.rank for card in pile) for pile in state.piles[:STOCK])


def rows_of(state: State) -> list[Row]:
    """The draws that remain, in order."""
    ranks = [bytes([card.rank]) for card in reversed(state.stock)]
    rows = []
    while ranks:
        count = PLACES if len(ranks) == PLACES else PILES
        rows.append((*ranks[:count], *[b""] * (PLACES - count)))
        del ranks[:count]
    return rows


def pairs_among(tops: list[int]) -> list[Removal]:
    return [
        (place, other)
        for place, rank in enumerate(tops)
        if 0 < rank <= 6 and THIRTEEN - rank in tops
        for other, partner in enumerate(tops)
        if rank + partner == THIRTEEN
    ]


def slides(table: Table, *, of_lone_cards: bool) -> list[Slide]:
    """The moves to a gap either of cards that lie alone, or of cards that cover another."""
    sizes = list(enumerate(map(len, table[:PILES])))
    return [
        Slide(source, gap)
        for source, size in sizes
        if (size == ONE_CARD if of_lone_cards else size > ONE_CARD)
        for gap in range(PILES)
        if table[gap] == EMPTY
    ]


def rearrangements(table: Table) -> Iterator[tuple[tuple[Slide, ...], Table]]:
    """Every other way to place the lone cards, with the slides that get there, fewest first."""
    reached = {table}
    queue: list[tuple[tuple[Slide, ...], Table]] = [((), table)]
    for route, current in queue:
        for slide in slides(current, of_lone_cards=True):
            following = after_slide(current, slide)
            if following not in reached:
                reached.add(following)
                queue.append(((*route, slide), following))
                yield queue[-1]


def after_removal(table: Table, removal: Removal) -> Table:
    piles = list(table)
    for place in removal:
        piles[place] = piles[place][:-1]
    return tuple(piles)


def after_slide(table: Table, slide: Slide) -> Table:
    piles = list(table)
    piles[slide.gap] += table[slide.source][-1:]
    piles[slide.source] = table[slide.source][:-1]
    return tuple(piles)


def after_draw(table: Table, row: Row) -> Table:
    return tuple(map(add, table, row))
