"""A careless player, for reviews to find fault with."""

import random

from goodthirteen_gui.engine.moves import Remove, Turn
from goodthirteen_gui.engine.record import Record


def casual_game(rules, deal):
    """Takes any removal that it sees, and otherwise draws."""
    record, chance = Record.of_deal(rules, deal), random.Random(deal)
    state, line = record.state(), []
    while (moves := rules.legal_moves(state)) and not rules.is_hopeless(state):
        removals = [move for move in moves if isinstance(move, Remove)]
        line.append(chance.choice(removals or [m for m in moves if isinstance(m, Turn)] or moves))
        state = rules.apply(state, line[-1])
    return record.then(line)
