"""A simulated player with no plan, who sees only the free cards. Its results grade a deal.

It plays on ranks alone, since a grade takes many games and the engine would be too slow.
"""

from collections.abc import Iterator

from goodthirteen_gui.analysis.baroness.table import KING, pairs_among, rows_of
from goodthirteen_gui.analysis.parts import LAPSES, Chance
from goodthirteen_gui.engine.baroness import PILES, Baroness
from goodthirteen_gui.engine.rules import STOCK, State


def cards_left(rules: Baroness, start: State, chance: Chance) -> Iterator[int]:
    rows = rows_of(start)[::-1]
    while True:
        # A zero for the felt gives an empty pile a top too.
        piles = [bytearray([0, *(card.rank for card in pile)]) for pile in start.piles[:STOCK]]
        stock = list(rows)
        while True:
            tops = [pile[-1] for pile in piles]
            if KING in tops:
                piles[tops.index(KING)].pop()
            elif (pairs := pairs_among(tops)) and not (stock and chance() < LAPSES):
                for place in pairs[int(chance() * len(pairs))]:
                    piles[place].pop()
            elif rules.gaps and 0 in tops[:PILES] and (deep := [p for p in piles if len(p) > 2]):
                piles[tops.index(0)].append(deep[int(chance() * len(deep))].pop())
            elif stock:
                for pile, dealt in zip(piles, stock.pop(), strict=True):
                    pile += dealt
            else:
                break
        yield sum(len(pile) - 1 for pile in piles)
