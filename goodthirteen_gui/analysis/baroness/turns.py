"""A turn: all that can be done before the next draw, which shows no new card."""

from heapq import heappop, heappush

from goodthirteen_gui.analysis.baroness.table import (
    EMPTY,
    KING,
    Step,
    Table,
    after_removal,
    after_slide,
    pairs_among,
    slides,
)
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.baroness import PILES

_TABLES_BETWEEN_CHECKS = 64


def cards_on(table: Table) -> int:
    return sum(map(len, table)) - len(table)


def turns(table: Table, gaps: bool, most: int, budget: Budget) -> dict[Table, tuple[Step, ...]]:
    """The tables that can be reached, with the steps to each. It follows the emptiest first.

    The unseen cards may fall anywhere, so the piles' order does not matter. Nor, therefore, is
    a card that lies alone worth moving. It stops at a cleared table, or after `most` tables.
    """
    found: dict[Table, tuple[Step, ...]] = {}
    known: set[tuple[Table, Table]] = set()
    pending: list[tuple[int, int, int, Table, tuple[Step, ...]]] = [(0, 0, 0, table, ())]
    while pending and len(found) < most:
        cards, _length, _order, table, steps = heappop(pending)
        following = _steps(table, gaps)
        if all(pile[-1] != KING for pile in table):
            found[table] = steps
            if not len(found) % _TABLES_BETWEEN_CHECKS:
                budget.check()
            if steps and not cards:
                break
        for step, after in following:
            if (key := (tuple(sorted(after[:PILES])), after[PILES:])) not in known:
                known.add(key)
                heappush(pending, (cards_on(after), len(steps), len(known), after, (*steps, step)))
    return found


def _steps(table: Table, gaps: bool) -> list[tuple[Step, Table]]:
    tops = [pile[-1] for pile in table]
    removals = [(tops.index(KING),)] if KING in tops else pairs_among(tops)
    steps: list[tuple[Step, Table]] = [(each, after_removal(table, each)) for each in removals]
    if gaps and KING not in tops and EMPTY in table[:PILES]:
        to_first_gap = (
            s for s in slides(table, of_lone_cards=False) if s.gap == table.index(EMPTY)
        )
        steps += [(slide, after_slide(table, slide)) for slide in to_first_gap]
    return steps
