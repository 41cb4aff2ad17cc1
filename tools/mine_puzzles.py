"""Mines and proves the puzzles. docs/reference/rivals-and-puzzles.md has the method.

python3 run.py tool mine_puzzles [FILE]

Without FILE it rewrites the puzzles in resources/. Every run gives the same bytes.
Players' progress is kept by id, so no change here may alter or drop a released puzzle.
"""

import json
import sys
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import partial
from itertools import accumulate, count, takewhile
from pathlib import Path
from random import Random
from typing import NamedTuple

from goodthirteen_gui.analysis.allowance import Allowance
from goodthirteen_gui.analysis.coach.rivals import regular, rival_line
from goodthirteen_gui.analysis.good_thirteen.values import move_values
from goodthirteen_gui.analysis.puzzle_book import FILE, Puzzle
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import solve, verdict
from goodthirteen_gui.cli.pool import usable_cores, work_through
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.goals import WIN, Goal, ReachPoints, WinWithin
from goodthirteen_gui.engine.moves import Move, Shift, Turn, cards_of
from goodthirteen_gui.engine.pyramid import WASTE, Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.race import Rival
from goodthirteen_gui.engine.rules import Rules, State
from tools.puzzle_graph import LOST, Graph, TooLargeError, likeness

FIRST_DEAL = 700_001
IN_A_LEVEL = 21
MOST_WITH_ONE_ANSWER = 15  # Of a level's puzzles, by the kind of their first move.
# By level: how many moves a player must look ahead, and the most moves of a solution.
DEPTHS = {
    "good-thirteen": (2, 3, 4, 6, 30),
    "baroness": (3, 4, 6, 8, 30),
    "pyramid": (3, 4, 6, 8, 30),
    "relaxed-pyramid": (4, 6, 8, 10, 30),
}
LONGEST = (8, 10, 13, 16, 20)
SURE = 0.75
# By level: the chance of a player who looks no further than one move. In Good Thirteen that player
# keeps the chain, which seldom leaves more than two moves to choose from.
MOST_BY_LUCK = (0.5, 0.34, 0.25, 0.17, 0.1)
MOST_BY_LUCK_WITH_CHAINS = (0.5, 0.5, 0.5, 0.34, 0.2)
MOST_NODES = 1500
MOST_LISTED = 12  # Cards of the stock and the waste.
DEPTHS_REPORTED = (1, 2, 3, 4, 6, 8, 12)


class Find(NamedTuple):
    puzzle: Puzzle
    answer: str
    position: Hashable
    chances: tuple[float, ...]  # By DEPTHS_REPORTED.


def finds_in(rules: Rules, deal: int) -> list[Find]:
    """The puzzles along one good line of a deal, from its end backwards."""
    start, graph, finds = rules.start(deck_for(deal)), Graph(rules, MOST_NODES), []
    line = _good_line(rules, start)
    states = takewhile(lambda s: not rules.is_won(s), accumulate(line, rules.apply, initial=start))
    with suppress(TooLargeError):
        for made, state in reversed(list(enumerate(states))):
            if not _is_in_view(rules, state):
                break
            if find := _puzzle_at(rules, graph, deal, line[:made], state):
                finds.append(find)
    return finds


def _good_line(rules: Rules, start: State) -> list[Move]:
    allowance = Allowance(Budget(), 40)
    if rules.is_scored:
        is_winnable = verdict(rules, start, allowance) is Verdict.WINNABLE
        return rival_line(rules, start, Rival.REGULAR, Budget()) if is_winnable else []
    # A line that clears the stock too leaves few cards to list.
    solved = Pyramid(rules.passes) if isinstance(rules, RelaxedPyramid) else rules
    return list(solve(solved, start, allowance).line)


def _is_in_view(rules: Rules, state: State) -> bool:
    if isinstance(rules, Baroness):
        return not state.stock
    waste = state.piles[WASTE] if isinstance(rules, Pyramid) else ()
    return len(state.stock) + len(waste) <= MOST_LISTED


def _puzzle_at(
    rules: Rules, graph: Graph, deal: int, setup: list[Move], state: State
) -> Find | None:
    node, moves = graph.node_of(state), rules.legal_moves(state)
    right = [move for move in moves if graph.is_right(state, move)]
    if graph.values[node] == LOST or not _is_a_real_question(rules, graph, state, right):
        return None
    depths = DEPTHS[rules.name]
    level = next(at for at, depth in enumerate(depths) if graph.chance(node, depth) >= SURE)
    solution = list(_solution(rules, graph, state))
    # With Good Thirteen's stock gone, the rest plays itself.
    length = len(solution) - 3 * rules.is_scored
    most_by_luck = MOST_BY_LUCK_WITH_CHAINS if rules.is_scored else MOST_BY_LUCK
    if graph.chance(node, 1) > most_by_luck[level] or not 4 <= length <= LONGEST[level]:
        return None
    goal: Goal = WinWithin(len(solution)) if isinstance(rules, RelaxedPyramid) else WIN
    if rules.is_scored:
        goal = ReachPoints(state.score + graph.values[node])
    texts = [" ".join(map(str, each)) for each in (setup, solution)]
    name = f"{rules.name[0]}{deal - FIRST_DEAL + 1}"
    return Find(
        Puzzle(name, rules, deal, texts[0], goal, level + 1, texts[1]),
        _kind_of(state, solution[0]),
        likeness(rules, state),
        tuple(graph.chance(node, depth) for depth in DEPTHS_REPORTED),
    )


def _is_a_real_question(rules: Rules, graph: Graph, state: State, right: list[Move]) -> bool:
    """The first move matters, a King does not put it off, and the Regular goes wrong."""
    if len({graph.node_of(rules.apply(state, move)) for move in right}) != 1:
        return False
    if len(right) == len(rules.legal_moves(state)):
        return False
    if (
        not rules.is_scored
        and len(cards_of(rules.legal_moves(state)[0])) == 1
        and rules.removals(state)
    ):
        return False
    chance = Random(0).random
    while rules.legal_moves(state):
        move = regular(rules, state, chance, Budget())
        if not graph.is_right(state, move):
            return True
        state = rules.apply(state, move)
    return False


def _solution(rules: Rules, graph: Graph, state: State) -> Iterator[Move]:
    while moves := rules.legal_moves(state):
        yield (move := next(move for move in moves if graph.is_right(state, move)))
        state = rules.apply(state, move)


def _kind_of(state: State, move: Move) -> str:
    if isinstance(move, Turn | Shift):
        return type(move).__name__
    if state.fresh:
        values = move_values(state)
        return "best unseen too" if values[move] == max(values.values()) else "best only when seen"
    return "with the stock" if set(move.cards) & set(state.stock) else "pair"


def mine(rules: Rules) -> list[Find]:
    """Deal after deal, each giving one puzzle to the level that has the fewest."""
    chosen: dict[Hashable, Find] = {}
    levels, answers = Counter[int](), Counter[tuple[int, str]]()

    def choose(finds: list[Find]) -> None:
        for find in sorted(finds, key=lambda find: (levels[find.puzzle.level], -find.puzzle.level)):
            level = find.puzzle.level
            has_room = (
                levels[level] < IN_A_LEVEL and answers[level, find.answer] < MOST_WITH_ONE_ANSWER
            )
            if has_room and find.position not in chosen:
                chosen[find.position] = find
                levels[level] += 1
                answers[level, find.answer] += 1
                return

    deals = takewhile(lambda _deal: len(chosen) < IN_A_LEVEL * len(LONGEST), count(FIRST_DEAL))
    work_through(partial(finds_in, rules), deals, usable_cores(), choose, batch_size=2)
    return sorted(chosen.values(), key=lambda f: (f.puzzle.level, len(f.puzzle.solution.split())))


def main(path: Path) -> None:
    finds = [find for game in GAMES.values() for find in mine(game())]
    lines = (json.dumps(find.puzzle.fields(), separators=(",", ":")) for find in finds)
    path.write_bytes(("[\n" + ",\n".join(lines) + "\n]\n").encode())
    print("| Level | Moves |", " | ".join(map(str, DEPTHS_REPORTED)), "|")
    for level in range(1, len(LONGEST) + 1):
        group = [find for find in finds if find.puzzle.level == level]
        moves = sum(len(find.puzzle.solution.split()) for find in group) / len(group)
        shares = (sum(each) / len(group) for each in zip(*(f.chances for f in group), strict=True))
        print(f"| {level} | {moves:.0f} |", " | ".join(f"{share:.0%}" for share in shares), "|")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "resources" / FILE)
