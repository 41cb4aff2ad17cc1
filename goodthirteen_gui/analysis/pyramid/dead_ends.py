"""Losses that the face-up cards prove, in words."""

from goodthirteen_gui.analysis.pyramid.matching import ALL, shared_matching, supply_of
from goodthirteen_gui.analysis.pyramid.talon import start_of
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.cards import RANK_PAIRS, THIRTEEN, Card
from goodthirteen_gui.engine.pyramid import PYRAMID_SIZE, Pyramid
from goodthirteen_gui.engine.rules import State
from goodthirteen_gui.i18n import _


def is_possible(rules: Pyramid, state: State, budget: Budget) -> bool:
    """False only if no order of the stock would clear the pyramid."""
    matching = shared_matching(rules, state, budget)
    return matching.is_possible(matching.shapes.shape_of(state), supply_of(start_of(state)[0]))


def dead_end(rules: Pyramid, state: State, budget: Budget) -> str:
    if is_possible(rules, state, budget):
        return ""
    matching, supply = shared_matching(rules, state, budget), supply_of(start_of(state)[0])
    cards = {slot: pile[0] for slot, pile in enumerate(state.piles[:PYRAMID_SIZE]) if pile}
    for slot, card in cards.items():
        if card.rank.partner and not supply & ALL[card.rank.partner]:
            partners = {at: each for at, each in cards.items() if each.rank + card.rank == THIRTEEN}
            if not any(matching.shapes.can_meet(slot, at) for at in partners):
                return _stranded(card, list(partners.values()))
    for low, high in RANK_PAIRS:
        if matching.rows_left_by(low, matching.shapes.shape_of(state), supply):
            text = _("The pyramid's cards of ranks {low} and {high} cannot all find a partner.")
            return text.format(low=low.index, high=high.index)
    return _("The pyramid's cards block each other, in any order of the stock.")


def _stranded(card: Card, partners: list[Card]) -> str:
    if len(partners) == 1:
        text = _("{card} has only {partner} left as a partner, and one lies under the other.")
    else:
        text = _("Every partner left for {card} lies over or under it.")
    return text.format(card=card.symbols, partner=partners[0].symbols)
