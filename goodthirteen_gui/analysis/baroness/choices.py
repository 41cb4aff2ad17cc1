"""Which steps are worth trying in a position, the most natural first."""

from collections.abc import Iterator

from goodthirteen_gui.analysis.baroness.table import (
    EMPTY,
    KING,
    PLACES,
    Removal,
    Row,
    Slide,
    Step,
    Table,
    after_draw,
    after_removal,
    after_slide,
    pairs_among,
    rearrangements,
    slides,
)
from goodthirteen_gui.engine.baroness import PILES
from goodthirteen_gui.engine.cards import THIRTEEN
from goodthirteen_gui.engine.moves import Turn

# Some steps, and the table after them.
Choice = tuple[tuple[Step, ...], Table]


class Stock:
    """The rows still to be drawn."""

    def __init__(self, rows: list[Row]) -> None:
        self.next_row = rows[0] if rows else None
        self.by_place = tuple(b"".join(row[place] for row in rows) for place in range(PLACES))
        self.ranks = b"".join(self.by_place)


def choices(table: Table, stock: Stock, has_gap: bool) -> Iterator[Choice]:
    """If the position can be won at all, it can be won through one of these."""
    tops = [pile[-1] for pile in table]
    if KING in tops:
        # A King is nobody's partner, and clearing it only frees what it covers.
        yield _removing(table, (tops.index(KING),))
        return
    pairs = pairs_among(tops)
    if pairs and (last := _last_pair(pairs, tops, b"".join(table) + stock.ranks)):
        # These two can only go together, and going sooner only frees what they cover.
        yield _removing(table, last)
        return
    for pair in pairs:
        yield _removing(table, pair)
    if has_gap:
        yield from _choices_with_a_gap(table, stock)
    elif stock.next_row:
        yield (Turn.DRAW,), after_draw(table, stock.next_row)


def is_lopsided(table: Table, stock: Stock, rank: int) -> bool:
    """Whether one pile holds or awaits over half the cards of this rank and its partner.

    Without gaps no card leaves its pile, so each needs a partner elsewhere: the game is lost.
    """
    partner = THIRTEEN - rank
    counts = [pile.count(rank) + pile.count(partner) for pile in after_draw(table, stock.by_place)]
    return 2 * max(counts) > sum(counts)


def _removing(table: Table, removal: Removal) -> Choice:
    return (removal,), after_removal(table, removal)


def _last_pair(pairs: list[Removal], tops: list[int], ranks_left: bytes) -> Removal | None:
    for low, high in pairs:
        if ranks_left.count(tops[low]) == ranks_left.count(tops[high]) == 1:
            return low, high
    return None


def _choices_with_a_gap(table: Table, stock: Stock) -> Iterator[Choice]:
    uncovering = slides(table, of_lone_cards=False)
    # Players fill a gap for a reason, so a slide that shows no removal comes after the draw.
    useful = [slide for slide in uncovering if _shows_a_removal(table, slide)]
    for slide in useful:
        yield (slide,), after_slide(table, slide)
    if stock.next_row:
        yield (Turn.DRAW,), after_draw(table, stock.next_row)
    for slide in uncovering:
        if slide not in useful:
            yield (slide,), after_slide(table, slide)
    if stock.next_row:
        yield from _choices_after_rearranging(table, stock.next_row)


def _shows_a_removal(table: Table, slide: Slide) -> bool:
    uncovered = table[slide.source][-2]
    return uncovered == KING or any(uncovered + pile[-1] == THIRTEEN for pile in table)


def _choices_after_rearranging(table: Table, row: Row) -> Iterator[Choice]:
    """Moving a lone card frees nothing, and only decides what will be dealt on it.

    So it can wait until just before the gaps close, by a draw or by a slide into the last
    one. Such moves are the only ones that can be undone, so the search has no cycles.
    """
    is_last_gap = table[:PILES].count(EMPTY) == 1
    for route, rearranged in rearrangements(table):
        yield (*route, Turn.DRAW), after_draw(rearranged, row)
        if is_last_gap:
            for slide in slides(rearranged, of_lone_cards=False):
                yield (*route, slide), after_slide(rearranged, slide)
