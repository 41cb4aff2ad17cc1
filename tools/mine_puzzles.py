"""Mines and proves the puzzles. docs/reference/rivals-and-puzzles.md has the method.

python3 run.py tool mine_puzzles [FILE]

Without FILE it rewrites the puzzles in resources/. Every run gives the same bytes.
Players' progress is kept by id, so each puzzle of tools/puzzles/released.json stays in the file.
"""

import json
import sys
from collections import Counter
from collections.abc import Hashable
from functools import partial
from pathlib import Path

from goodthirteen_gui.analysis.puzzle_book import FILE, Puzzle, read_puzzles
from goodthirteen_gui.analysis.puzzle_themes import PuzzleTheme
from goodthirteen_gui.cli.pool import usable_cores, work_through
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.goals import ReachPoints
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.rules import Rules
from tools.puzzles import chains, endings
from tools.puzzles.graph import Graph, likeness
from tools.puzzles.proof import LEVELS, Find

RELEASED = Path(__file__).with_name("puzzles") / "released.json"
# An id is the game's initial, and its deal less this.
ID_BASE = 700_000
DEALS = {
    "good-thirteen": range(710_001, 718_001),
    "baroness": range(720_001, 723_001),
    "pyramid": range(730_001, 731_201),
    "relaxed-pyramid": range(740_001, 740_501),
}
IN_A_THEME = 24
FEWEST_IN_A_LEVEL = 3
FEWEST_IN_A_PYRAMID = 4


def finds_in(rules: Rules, deal: int) -> list[Find]:
    finds = chains.finds_in(deal) if rules.is_scored else endings.finds_in(rules, deal)
    return [find for find in finds if not find.proof.is_one_easy_choice]


def puzzle_from(rules: Rules, find: Find) -> Puzzle:
    name, proof = f"{rules.name[0]}{find.deal - ID_BASE}", find.proof
    setup, solution = (" ".join(map(str, line)) for line in (find.setup, proof.solution))
    return Puzzle(name, rules, find.deal, setup, proof.goal, proof.level, solution, proof.theme)


def reviewed(puzzle: Puzzle, used: set[Hashable]) -> tuple[Puzzle, str]:
    """A released puzzle with its theme and level, or without a theme and with the reason."""
    rules, state, retired = puzzle.rules, puzzle.record().state(), puzzle._replace(theme=None)
    if likeness(rules, state) in used:
        return retired, "repeats a position"
    if isinstance(rules, Pyramid) and endings.cards_in_the_pyramid(state) < FEWEST_IN_A_PYRAMID:
        return retired, "too little of the pyramid"
    graph = Graph(rules, for_points=isinstance(puzzle.goal, ReachPoints))
    proof = chains.prove(state) if rules.is_scored else endings.prove(graph, state)
    if proof is None:
        return retired, "no theme"
    if proof.goal != puzzle.goal:
        raise ValueError(f"{puzzle.id} was released with another goal than {proof.goal}")
    if proof.is_one_easy_choice:
        return retired, "one easy choice"
    return puzzle._replace(theme=proof.theme, level=proof.level), ""


def filled(
    rules: Rules, book: list[Puzzle], finds: list[Find], used: set[Hashable]
) -> list[Puzzle]:
    """A game's book with finds added, each to the level of its theme that has the fewest."""
    book, deals = list(book), {puzzle.deal for puzzle in book}
    # Within a level, enough real choices count first, and then a short solution.
    finds = sorted(
        finds, key=lambda f: (-min(f.proof.choices, f.proof.level + 1), len(f.proof.solution))
    )
    # A deal gives one puzzle, so the rarest theme chooses first.
    for theme in sorted(PuzzleTheme, key=Counter(f.proof.theme for f in finds).__getitem__):
        levels = Counter(puzzle.level for puzzle in book if puzzle.theme is theme)
        waiting = [find for find in finds if find.proof.theme is theme]
        while waiting:
            find = min(waiting, key=lambda f: (levels[f.proof.level], f.proof.level))
            waiting.remove(find)
            if levels.total() >= IN_A_THEME and levels[find.proof.level] >= FEWEST_IN_A_LEVEL:
                break
            puzzle = puzzle_from(rules, find)
            if puzzle.deal not in deals and (position := _position(puzzle)) not in used:
                book.append(puzzle)
                deals.add(puzzle.deal)
                used.add(position)
                levels[puzzle.level] += 1
    return sorted(book, key=_place_in_the_book)


def _position(puzzle: Puzzle) -> Hashable:
    return likeness(puzzle.rules, puzzle.record().state())


def _place_in_the_book(puzzle: Puzzle) -> tuple[int, ...]:
    row = [*PuzzleTheme, None].index(puzzle.theme)
    return row, puzzle.level, len(puzzle.solution.split()), puzzle.deal


def mine(rules: Rules, used: set[Hashable]) -> list[Puzzle]:
    """All the puzzles of a game. Their positions are added to `used`."""
    released = [puzzle for puzzle in read_puzzles(RELEASED).values() if puzzle.rules == rules]
    reviews = [reviewed(puzzle, used) for puzzle in released]
    used.update(map(_position, released))
    finds: list[Find] = []
    work_through(partial(finds_in, rules), DEALS[rules.name], usable_cores(), finds.extend)
    book = filled(rules, [puzzle for puzzle, _reason in reviews], finds, used)
    print(rules.title)
    for theme in dict.fromkeys(puzzle.theme for puzzle in book if puzzle.theme):
        levels = Counter(puzzle.level for puzzle in book if puzzle.theme is theme)
        print(f"  {theme}: {levels.total()}, by level", *(levels[level] for level in LEVELS))
    for reason, count in Counter(reason for _puzzle, reason in reviews if reason).items():
        print(f"  off the page, {reason}: {count}")
    return book


def main(path: Path) -> None:
    used: set[Hashable] = set()
    book = [puzzle for game in DEALS for puzzle in mine(GAMES[game](), used)]
    lines = (json.dumps(puzzle.fields(), separators=(",", ":")) for puzzle in book)
    path.write_bytes(("[\n" + ",\n".join(lines) + "\n]\n").encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "resources" / FILE)
