"""Turning a plan into the engine's moves."""

from goodthirteen_gui.analysis.pyramid.plan import Cancel, Plan, PyramidPair, TalonPair
from goodthirteen_gui.analysis.pyramid.talon import talon_cards
from goodthirteen_gui.engine.cards import THIRTEEN, Card
from goodthirteen_gui.engine.moves import Move, Remove, Turn
from goodthirteen_gui.engine.pyramid import WASTE, Pyramid
from goodthirteen_gui.engine.rules import State


def moves_for(plan: Plan, rules: Pyramid, state: State) -> list[Move]:
    """Play the plan's pairs in order, and draw whenever nothing else is due."""
    pairs, cancels = _removals(plan, state)
    line: list[Move] = []
    while not rules.is_won(state):
        move = _next_move(rules, state, pairs, cancels)
        line.append(move)
        state = rules.apply(state, move)
    return line


def _removals(plan: Plan, state: State) -> tuple[list[Remove], set[Remove]]:
    """The pairs that take cards off the pyramid, in order, and those that cancel."""
    talon = talon_cards(state)
    pairs: list[Remove] = []
    cancels: set[Remove] = set()
    for step in plan:
        match step:
            case PyramidPair(slot, other):
                pairs.append(Remove(*state.piles[slot], *state.piles[other]))
            case TalonPair(slot, place):
                pairs.append(Remove(*state.piles[slot], talon.pop(place)))
            case Cancel(start, end, stale):
                waste: list[Card] = []
                for place, card in enumerate(talon[start:end], start):
                    if place >= stale and waste and waste[-1].rank + card.rank == THIRTEEN:
                        cancels.add(Remove(waste.pop(), card))
                    else:
                        waste.append(card)
                del talon[start:end]
    return pairs, cancels


def _next_move(rules: Pyramid, state: State, pairs: list[Remove], cancels: set[Remove]) -> Move:
    free = rules.free_cards(state)
    if pairs and all(card in free for card in pairs[0].cards):
        return pairs.pop(0)
    for card in free:
        if card.rank == THIRTEEN:
            return Remove(card)
    # The plan cancels in hindsight, so in play each such pair goes as soon as it meets.
    if (tops := Remove(*state.stock[-1:], *state.piles[WASTE][-1:])) in cancels:
        return tops
    return Turn.DRAW if state.stock else Turn.RECYCLE
