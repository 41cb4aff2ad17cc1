"""The puzzles of Baroness and the Pyramids: where to look for them, and how hard they are."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from random import Random

from goodthirteen_gui.analysis.allowance import Allowance
from goodthirteen_gui.analysis.coach.rivals import regular
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.goals import WIN, Goal, ReachPoints, WinWithin
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.pyramid import PYRAMID_SIZE, WASTE, Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import Rules, State
from tools.puzzles.ending_themes import theme_of
from tools.puzzles.graph import LOST, Graph, TooLargeError
from tools.puzzles.proof import LEVELS, Find, Proof

# By level: the moves that a player must look ahead. At the last level none of these is enough.
DEPTHS = {"baroness": (3, 4, 6, 8), "pyramid": (3, 4, 6, 8), "relaxed-pyramid": (4, 6, 8, 10)}
SURE = 0.75
LONGEST = (8, 10, 13, 16, 20)
SHORTEST = 4
# By level: the chance of a player who looks no further than one move.
MOST_BY_LUCK = (0.5, 0.34, 0.25, 0.17, 0.1)
MOST_LISTED = 12  # Cards of the stock and the waste.
FEWEST_IN_A_NEW_PYRAMID = 6
_SOLVER_CHECKS = 40


def finds_in(rules: Rules, deal: int) -> list[Find]:
    """The puzzles among the positions that can follow the late ones of a winning line."""
    start, finds, seen = rules.start(deck_for(deal)), list[Find](), set[int]()
    for_a_win, for_points = Graph(rules), Graph(rules, for_points=True)

    def explore(setup: list[Move], state: State) -> None:
        if not _is_large(rules, state) or (node := for_a_win.node_of(state)) in seen:
            return
        seen.add(node)
        is_lost = for_a_win.value(state) == LOST
        if rules.has_points or not is_lost:
            finds.extend(_find(for_points if is_lost else for_a_win, deal, setup, state))
            for move in rules.legal_moves(state):
                explore([*setup, move], rules.apply(state, move))

    # A line that clears the stock too leaves few cards to list.
    solved = Pyramid(rules.passes) if isinstance(rules, RelaxedPyramid) else rules
    line = list(solve(solved, start, Allowance(Budget(), _SOLVER_CHECKS)).line)
    states = list(accumulate(line, solved.apply, initial=start))
    with suppress(TooLargeError):
        for made in reversed(range(len(line))):
            if _is_in_view(rules, states[made]):
                explore(line[:made], states[made])
    return finds


def prove(graph: Graph, state: State) -> Proof | None:
    """The puzzle in a position, or None if it has no theme. Raises TooLargeError."""
    if (theme := theme_of(graph, state)) is None:
        return None
    rules, solution, choices, position = graph.rules, list[Move](), 0, state
    while not graph.is_over(position):
        edges = {move: graph.edge(position, move) for move in rules.legal_moves(position)}
        right = [move for move in edges if graph.is_right(position, move)]
        wrong = (edge for move, edge in edges.items() if move not in right)
        choices += any(edge.progress >= edges[right[0]].progress for edge in wrong)
        solution.append(right[0])
        position = rules.apply(position, right[0])
    goal: Goal = WinWithin(len(solution)) if graph.counts_moves else WIN
    if graph.for_points:
        goal = ReachPoints(rules.points(position))
    depths = zip(LEVELS, DEPTHS[rules.name], strict=False)
    enough = (level for level, depth in depths if graph.chance(state, depth) >= SURE)
    level = next(enough, LEVELS[-1])
    is_easy = _the_regular_solves(graph, state) or (level == 1 and choices < 2)
    return Proof(theme, goal, solution, level, choices, is_easy)


def cards_in_the_pyramid(state: State) -> int:
    return sum(map(len, state.piles[:PYRAMID_SIZE]))


def _find(graph: Graph, deal: int, setup: list[Move], state: State) -> Iterator[Find]:
    """The position as a find, if it is short enough for its level and seldom solved by luck."""
    if proof := prove(graph, state):
        fits = SHORTEST <= len(proof.solution) <= LONGEST[proof.level - 1]
        if fits and graph.chance(state, 1) <= MOST_BY_LUCK[proof.level - 1]:
            yield Find(deal, setup, proof)


def _is_large(rules: Rules, state: State) -> bool:
    return not isinstance(rules, Pyramid) or cards_in_the_pyramid(state) >= FEWEST_IN_A_NEW_PYRAMID


def _is_in_view(rules: Rules, state: State) -> bool:
    if isinstance(rules, Pyramid):
        return len(state.stock) + len(state.piles[WASTE]) <= MOST_LISTED
    return not state.stock


def _the_regular_solves(graph: Graph, state: State) -> bool:
    chance = Random(0).random
    while not graph.is_over(state):
        move = regular(graph.rules, state, chance, Budget())
        if not graph.is_right(state, move):
            return False
        state = graph.rules.apply(state, move)
    return True
