"""Simple ways to play Good Thirteen, and what the exact values say of them."""

from collections import defaultdict
from itertools import count, islice
from random import Random

from goodthirteen_gui.analysis.good_thirteen.odds import carriers
from goodthirteen_gui.analysis.good_thirteen.par import is_winnable
from goodthirteen_gui.analysis.good_thirteen.values import move_values
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.good_thirteen import GoodThirteen, chain_after

RULES = GoodThirteen()


def is_king(move):
    return len(move.cards) == 1


def spares(state, move):
    ranks = [card.rank for card in RULES.free_cards(state)]
    return sum(ranks.count(card.rank) > 1 for card in move.cards)


# Each ranks the moves. Ties are broken at random.
HABITS = {
    "any": lambda state, move: 0,
    "chain": chain_after,
    "spares": lambda state, move: (chain_after(state, move), is_king(move), spares(state, move)),
    "partners": lambda state, move: (chain_after(state, move), carriers(state, move)),
    "best": lambda state, move: move_values(state)[move],
}


def winnable_openings(first_deal, how_many):
    openings = (RULES.start(deck_for(deal)) for deal in count(first_deal))
    return list(islice(filter(is_winnable, openings), how_many))


def games(habit, openings):
    """Each game's score, and each of its choices as a position, its values and the move made.

    The games go step by step together, so that the table's blocks are unpacked less often.
    """
    states, choices, random = list(openings), [[] for _ in openings], Random(13)
    while RULES.legal_moves(states[0]):
        for index in sorted(range(len(states)), key=lambda index: _likeness(states[index])):
            state, moves = states[index], RULES.legal_moves(states[index])
            random.shuffle(moves)
            move = max(moves, key=lambda move: HABITS[habit](state, move))
            if len(moves) > 1:
                choices[index].append((state, move_values(state), move))
            states[index] = RULES.apply(state, move)
    return [(state.score, made) for state, made in zip(states, choices, strict=True)]


def errors_of(choices):
    return sum(max(values.values()) - values[move] for _state, values, move in choices)


def breaks(played):
    """By the chain's length up to 3, and whether a King could break it: was breaking better?"""
    found = defaultdict(list)
    for state, values, _move in (choice for _score, choices in played for choice in choices):
        going_on = [value for move, value in values.items() if chain_after(state, move) > 1]
        breaking = [move for move in values if chain_after(state, move) == 1]
        if going_on and breaking:
            is_better = max(map(values.get, breaking)) > max(going_on)
            found[min(state.chain, 3), any(map(is_king, breaking))].append(is_better)
    return found


def _likeness(state):
    return len(state.stock), sum(card.rank == 13 for card in state.stock)
