"""Search with no pruning at all, over the engine's own moves: the solvers' yardstick."""

from goodthirteen_gui.engine.rules import DISCARDS


def plainly_winnable(rules, state, most_positions=float("inf")):
    """True or False, or None if more positions than allowed would have to be visited."""
    visited, pending = set(), [state]
    while pending:
        position = pending.pop()
        # The order of the discards is history, not position.
        key = (position.piles[:DISCARDS], position.recycles)
        if key in visited:
            continue
        if rules.is_won(position):
            return True
        visited.add(key)
        if len(visited) > most_positions:
            return None
        pending += (rules.apply(position, move) for move in reversed(rules.legal_moves(position)))
    return False
