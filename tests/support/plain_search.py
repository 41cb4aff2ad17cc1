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


def plain_best(rules, state, most_positions):
    """The fewest moves that win, if any do, and the most points. None if there is too much."""
    lengths, fewest, most = {(state.piles[:DISCARDS], state.recycles): 0}, None, 0
    pending = [(state, 0)]
    for position, length in pending:
        most = max(most, rules.points(position))
        if fewest is None and rules.is_won(position):
            fewest = length
        for move in rules.legal_moves(position):
            after = rules.apply(position, move)
            if (key := (after.piles[:DISCARDS], after.recycles)) not in lengths:
                lengths[key] = length + 1
                pending.append((after, length + 1))
        if len(lengths) > most_positions:
            return None
    return fewest, most
