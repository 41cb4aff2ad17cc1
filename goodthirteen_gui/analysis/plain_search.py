"""The solver of a game that has none of its own: it tries every move, and prunes nothing."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.rules import DISCARDS, Rules, State

# A whole position takes about ten times the memory that the budget allows for one.
_POSITION_WEIGHT = 10


def plain_line(rules: Rules, start: State, budget: Budget) -> list[Move] | None:
    """The first win found. In a scored game, the best-scoring win, or else the best loss."""
    best: tuple[tuple[bool, int], tuple[Move, ...]] | None = None
    pending: list[tuple[State, tuple[Move, ...]]] = [(start, ())]
    visited: set[State] = set()
    while pending:
        state, line = pending.pop()
        # The order of the discards is history, not position.
        position = replace(state, piles=state.piles[:DISCARDS])
        if position in visited:
            continue
        visited.add(position)
        budget.check(_POSITION_WEIGHT * len(visited))
        moves, result = rules.legal_moves(state), (rules.is_won(state), state.score)
        if not rules.is_scored:
            if rules.is_won(state):
                return list(line)
        elif not moves and (best is None or result > best[0]):
            best = result, line
        pending += ((rules.apply(state, move), (*line, move)) for move in reversed(moves))
    return None if best is None else list(best[1])


def plain_shorter(
    rules: Rules, start: State, line: Sequence[Move], budget: Budget
) -> Iterator[Sequence[Move]]:
    yield next(found for state, found in _by_length(rules, start, budget) if rules.is_won(state))


def plain_richer(
    rules: Rules, start: State, line: Sequence[Move], budget: Budget
) -> Iterator[Sequence[Move]]:
    most = rules.points(rules.after(start, line))
    for state, found in _by_length(rules, start, budget):
        if rules.points(state) > most:
            most = rules.points(state)
            yield found


def _by_length(
    rules: Rules, start: State, budget: Budget
) -> Iterator[tuple[State, tuple[Move, ...]]]:
    """Every position with its shortest line, the nearest first."""
    pending: deque[tuple[State, tuple[Move, ...]]] = deque([(start, ())])
    visited: set[State] = set()
    while pending:
        budget.check(_POSITION_WEIGHT * len(visited))
        state, line = pending.popleft()
        yield state, line
        for move in rules.legal_moves(state):
            after = rules.apply(state, move)
            if (position := replace(after, piles=after.piles[:DISCARDS])) not in visited:
                visited.add(position)
                pending.append((after, (*line, move)))
