"""A second simulated player, to check grades against. It shares no code with the one that grades.

It plays through the engine, never at random, and never looks at a face-down card.
"""

from goodthirteen_gui.engine.moves import Remove, Shift
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import SlotKind


def careful_game(rules, deal):
    record = Record.of_deal(rules, deal)
    state, line = record.state(), []
    while move := _choice(rules, state):
        state = rules.apply(state, move)
        line.append(move)
    return record.then(line)


def _choice(rules, state):
    """The removal that digs most, else a move to a gap from the longest pile, else the stock."""
    moves, free = rules.legal_moves(state), rules.playable_cards(state)

    def depth(card):
        slot = rules.slots[free[card]]
        if slot.kind is SlotKind.PILE:
            return len(state.piles[free[card]])
        return {SlotKind.TABLE: 2 + slot.row, SlotKind.WASTE: 1}.get(slot.kind, 0)

    if removals := [move for move in moves if isinstance(move, Remove)]:
        return max(removals, key=lambda move: (len(move.cards) == 1, sum(map(depth, move.cards))))
    if shifts := [move for move in moves if isinstance(move, Shift) and depth(move.card) > 1]:
        return max(shifts, key=lambda move: depth(move.card))
    return next((move for move in moves if not isinstance(move, Shift)), None)
