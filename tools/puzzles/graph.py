"""Every position that an ending can reach, and how a player who looks ahead fares in it."""

from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.pyramid import Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import DISCARDS, STOCK, Rules, State

LOST = -1000
_MOST_NODES = 1500
_WIN_IN_SIGHT = 100


class TooLargeError(Exception):
    """The graph has outgrown what a puzzle may be."""


class Edge(NamedTuple):
    progress: int  # What a short-sighted player sees in a move: points, or cards cleared.
    node: int


def likeness(rules: Rules, state: State) -> Hashable:
    """Equal for tables that differ only in suits, or in the order of like places."""
    piles = [
        (slot.kind.value, bytes(card.rank + 16 * (card in state.fresh) for card in pile))
        for slot, pile in zip(rules.slots, state.piles[:DISCARDS], strict=False)
    ]
    is_unordered = rules.is_scored or not (isinstance(rules, Pyramid) or state.piles[STOCK])
    return tuple(sorted(piles) if is_unordered else piles)


class Graph:
    """The positions met so far, each with its value.

    That is the points to come, if the graph is `for_points`. Otherwise it is LOST, or minus the
    moves to a win in Relaxed Pyramid, or 0 for a win in any other game.
    """

    def __init__(self, rules: Rules, *, for_points: bool = False) -> None:
        self.rules, self.for_points = rules, for_points
        self.counts_moves = isinstance(rules, RelaxedPyramid) and not for_points
        self._nodes: dict[Hashable, int] = {}
        self._edges: list[list[Edge]] = []
        self._values: list[int] = []
        self._chances = cache(self._chance)
        self._outlooks = cache(self._outlook)

    def node_of(self, state: State) -> int:
        """A position's number, which it shares with its likes. Raises TooLargeError."""
        rules, key = self.rules, (likeness(self.rules, state), state.recycles)
        if key not in self._nodes:
            if len(self._nodes) >= _MOST_NODES:
                raise TooLargeError
            edges = [self.edge(state, move) for move in rules.legal_moves(state)]
            at_the_end = 0 if self.for_points or rules.is_won(state) else LOST
            self._nodes[key] = len(self._edges)
            self._edges.append(edges)
            self._values.append(max(map(self.value_by, edges), default=at_the_end))
        return self._nodes[key]

    def edge(self, state: State, move: Move) -> Edge:
        rules, after = self.rules, self.rules.apply(state, move)
        if self.for_points:
            return Edge(rules.points(after) - rules.points(state), self.node_of(after))
        return Edge(rules.cards_left(state) - rules.cards_left(after), self.node_of(after))

    def value(self, state: State) -> int:
        return self._values[self.node_of(state)]

    def value_by(self, edge: Edge) -> int:
        """What a position is worth to a player who leaves it by this edge."""
        if (value := self._values[edge.node]) == LOST:
            return LOST
        return value + edge.progress if self.for_points else value - self.counts_moves

    def is_right(self, state: State, move: Move) -> bool:
        return self.value_by(self.edge(state, move)) == self.value(state)

    def is_over(self, state: State) -> bool:
        """Whether a player who has made only right moves has met the goal."""
        return self._is_over(self.node_of(state))

    def chance(self, state: State, depth: int) -> float:
        """The chance of a player who always takes the most progress within `depth` moves."""
        return self._chances(self.node_of(state), depth)

    def _is_over(self, node: int) -> bool:
        return self._values[node] == 0 if self.for_points else not self._edges[node]

    def _chance(self, node: int, depth: int) -> float:
        if self._is_over(node):
            return 1.0
        edges = list(dict.fromkeys(self._edges[node]))
        outlooks = [edge.progress + self._outlooks(edge.node, depth - 1) for edge in edges]
        picks = [edge for edge, seen in zip(edges, outlooks, strict=True) if seen == max(outlooks)]
        right = (edge for edge in picks if self.value_by(edge) == self._values[node])
        return sum(self._chances(edge.node, depth) for edge in right) / len(picks)

    def _outlook(self, node: int, depth: int) -> int:
        if not (edges := self._edges[node]):
            is_won = self._values[node] == 0 and not self.for_points
            return (_WIN_IN_SIGHT + depth) * is_won
        if not depth:
            return 0
        return max(edge.progress + self._outlooks(edge.node, depth - 1) for edge in edges)
