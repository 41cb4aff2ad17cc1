"""A loss that the face-up cards prove."""

from goodthirteen_gui.analysis.pyramid.matching import Matching, supply_of
from goodthirteen_gui.analysis.pyramid.shapes import Shapes
from goodthirteen_gui.analysis.pyramid.talon import talon_cards
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.pyramid import PYRAMID_SIZE
from goodthirteen_gui.engine.rules import State


def is_lost_in_any_order(state: State, budget: Budget) -> bool:
    """True only if no order of the stock would clear the pyramid. Raises OutOfBudgetError."""
    shapes = Shapes([int(pile[0].rank) if pile else 0 for pile in state.piles[:PYRAMID_SIZE]])
    slots = sum(1 << slot for slot, rank in enumerate(shapes.ranks) if rank)
    supply = supply_of(bytes(card.rank for card in talon_cards(state)))
    return not Matching(shapes, budget).is_possible(shapes.without_free_kings(slots), supply)
