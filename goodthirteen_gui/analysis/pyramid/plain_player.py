"""A simulated player with no plan, who sees only the free cards. Its results grade a deal.

It plays on ranks alone, since a grade takes many games and the engine would be too slow.
"""

from collections.abc import Iterator

from goodthirteen_gui.analysis.parts import LAPSES, Chance
from goodthirteen_gui.analysis.pyramid.shapes import Shapes
from goodthirteen_gui.engine.cards import THIRTEEN
from goodthirteen_gui.engine.pyramid import Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import State

_MOST_PASSES = 6


def cards_left(rules: Pyramid, start: State, chance: Chance) -> Iterator[int]:
    shapes = Shapes(rules, start)
    # Each King would be taken as soon as it showed.
    talon = [int(card.rank) for card in start.stock if card.rank != THIRTEEN]
    while True:
        shape, stock = shapes.start, talon
        for _pass in range(min(rules.recycles + 1, _MOST_PASSES)):
            shape, stock = _after_a_pass(shapes, shape, stock, rules.face_down, chance)
        yield shape.bit_count() + (0 if isinstance(rules, RelaxedPyramid) else len(stock))


def _after_a_pass(
    shapes: Shapes, shape: int, talon: list[int], face_down: bool, chance: Chance
) -> tuple[int, list[int]]:
    """The pyramid that is left, and the stock for the next pass."""
    stock, waste = [0, *talon], [0]
    while True:
        pairs, singles = shapes[shape]
        # Each removal as the shape that it leaves, and the piles that it takes a card from.
        removals: list[tuple[int, tuple[list[int], ...]]] = [(left, ()) for *_, left in pairs]
        shown = 0 if face_down else stock[-1]
        for _slot, wanted, left in singles:
            if wanted == shown:
                removals.append((left, (stock,)))
            if wanted == waste[-1]:
                removals.append((left, (waste,)))
        if shown + waste[-1] == THIRTEEN:
            removals.append((shape, (stock, waste)))
        if removals and not (stock[-1] and chance() < LAPSES):
            shape, piles = removals[int(chance() * len(removals))]
            for pile in piles:
                pile.pop()
        elif stock[-1]:
            waste.append(stock.pop())
        else:
            return shape, waste[:0:-1]
