"""Every position that a puzzle can reach, and how a player who looks ahead fares in it."""

from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.pyramid import PYRAMID_SIZE, Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import DISCARDS, STOCK, Rules, State

LOST = -1000
_WIN_IN_SIGHT = 100


class TooLargeError(Exception):
    """The graph has outgrown what a puzzle may be."""


class Edge(NamedTuple):
    move: Move  # Only from the state that its node was first met in.
    progress: int  # What a short-sighted player sees in it: points, or cards cleared.
    node: int


def likeness(rules: Rules, state: State) -> Hashable:
    """Equal for positions that differ only in suits, or in the order of like places."""
    piles = [
        (slot.kind.value, bytes(card.rank + 16 * (card in state.fresh) for card in pile))
        for slot, pile in zip(rules.slots, state.piles[:DISCARDS], strict=False)
    ]
    is_unordered = rules.is_scored or not (isinstance(rules, Pyramid) or state.piles[STOCK])
    return tuple(sorted(piles) if is_unordered else piles), state.chain, state.recycles


class Graph:
    """A node's value is the points to come, minus the moves to a win, or 0 for a plain win."""

    def __init__(self, rules: Rules, most_nodes: int) -> None:
        self._rules, self._most_nodes = rules, most_nodes
        self._nodes: dict[Hashable, int] = {}
        self.edges: list[list[Edge]] = []
        self.values: list[int] = []
        self.chance = cache(self._chance)
        self._outlook = cache(self._look)

    def node_of(self, state: State) -> int:
        rules, key = self._rules, likeness(self._rules, state)
        if key not in self._nodes:
            if len(self._nodes) >= self._most_nodes:
                raise TooLargeError
            # Once the rest plays itself, one order stands for all.
            moves = rules.finishing_moves(state)[:1] or rules.legal_moves(state)
            following = ((move, rules.apply(state, move)) for move in moves)
            edges = [
                Edge(m, self._gain(state, after), self.node_of(after)) for m, after in following
            ]
            at_the_end = 0 if rules.is_won(state) else LOST
            self._nodes[key] = len(self.edges)
            self.edges.append(edges)
            self.values.append(max(map(self._value_of, edges), default=at_the_end))
        return self._nodes[key]

    def is_right(self, state: State, move: Move) -> bool:
        after = self._rules.apply(state, move)
        edge = Edge(move, self._gain(state, after), self.node_of(after))
        return self._value_of(edge) == self.values[self.node_of(state)]

    def _chance(self, node: int, depth: int) -> float:
        """That a player solves it who always takes the most progress within `depth` moves."""
        if not (edges := list({edge.node: edge for edge in self.edges[node]}.values())):
            return 1.0
        outlooks = [edge.progress + self._outlook(edge.node, depth - 1) for edge in edges]
        picks = [edge for edge, seen in zip(edges, outlooks, strict=True) if seen == max(outlooks)]
        right = (edge for edge in picks if self._value_of(edge) == self.values[node])
        return sum(self.chance(edge.node, depth) for edge in right) / len(picks)

    def _look(self, node: int, depth: int) -> int:
        if not self.edges[node]:
            is_won = self.values[node] == 0 and not self._rules.is_scored
            return (_WIN_IN_SIGHT + depth) * is_won
        if not depth:
            return 0
        return max(edge.progress + self._outlook(edge.node, depth - 1) for edge in self.edges[node])

    def _gain(self, before: State, after: State) -> int:
        if isinstance(self._rules, RelaxedPyramid):
            return sum(map(len, before.piles[:PYRAMID_SIZE])) - sum(
                map(len, after.piles[:PYRAMID_SIZE])
            )
        if self._rules.is_scored:
            return after.score - before.score
        return len(after.cleared) - len(before.cleared)

    def _value_of(self, edge: Edge) -> int:
        if (value := self.values[edge.node]) == LOST:
            return LOST
        if self._rules.is_scored:
            return value + edge.progress
        return value - isinstance(self._rules, RelaxedPyramid)
