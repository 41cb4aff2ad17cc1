"""Positions that come from play, for tests that need more than the opening."""

from random import Random

from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.moves import parse_moves

# Baroness can shuffle cards between gaps for ever.
_LONGEST_GAME = 150


def random_positions(rules, deal, seed=0):
    """Every position of a game played at random."""
    random = Random(f"{deal} {seed}")
    states = [rules.start(deck_for(deal))]
    while len(states) < _LONGEST_GAME and (moves := rules.legal_moves(states[-1])):
        states.append(rules.apply(states[-1], random.choice(moves)))
    return states


def after(rules, state, moves):
    """The position after moves, which may be given in notation."""
    return rules.after(state, parse_moves(moves) if isinstance(moves, str) else moves)
