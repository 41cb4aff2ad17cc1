"""The puzzles that ship with the game. tools/mine_puzzles.py writes their file."""

import json
import re
from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

from goodthirteen_gui.analysis.findings import MissingDataError
from goodthirteen_gui.assets import resource_path
from goodthirteen_gui.engine.deals import deck_for, parse_deal_number
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.games import make_rules
from goodthirteen_gui.engine.goals import WIN, Goal, ReachPoints, WinWithin
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, Status
from goodthirteen_gui.i18n import _

FILE = "puzzles.json"
_ID = re.compile(r"[a-z][0-9]{1,9}")
_LEVELS = range(1, 6)
_GOAL_COUNTS = range(1, 10_000)
_FAULTS = OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError


class Puzzle(NamedTuple):
    """Its moves stay text until it is opened, so that the book is quick to read."""

    id: str
    rules: Rules
    deal: int
    setup: str
    goal: Goal
    level: int
    solution: str

    def record(self) -> Record:
        """The puzzle as set up. Its solution is replayed, as a check on the file."""
        try:
            setup, deck = parse_moves(self.setup), deck_for(self.deal)
            record = Record(self.rules, deck, self.deal, setup=setup, goal=self.goal)
            if record.then(parse_moves(self.solution)).status() is Status.WON:
                return record
        except InputError as error:
            raise _damaged() from error
        raise _damaged()

    def fields(self) -> dict[str, object]:
        """As the command line prints it, and as the file holds it."""
        return {
            "id": self.id,
            "game": self.rules.name,
            "options": self.rules.settings,
            "deal": str(self.deal),
            "setup": self.setup.split(),
            "goal": self.goal.fields,
            "level": self.level,
            "solution": self.solution.split(),
        }


@cache
def puzzles() -> dict[str, Puzzle]:
    """By id, game after game, easiest first. Raises MissingDataError."""
    try:
        found = [_read(fields) for fields in json.loads(resource_path(FILE).read_bytes())]
    except _FAULTS as error:
        raise _damaged() from error
    by_id = {puzzle.id: puzzle for puzzle in found}
    if not found or len(by_id) < len(found):
        raise _damaged()
    return by_id


def puzzle_named(name: str) -> Puzzle:
    if (puzzle := puzzles().get(name.strip().lower())) is None:
        message = _("There is no puzzle {name!r}. 'goodthirteen puzzles' lists them.")
        raise InputError(message.format(name=name[:40]))
    return puzzle


def next_puzzle(game: str, solved: Collection[str], after: Puzzle | None = None) -> Puzzle:
    """The next unsolved one of a game, or else of any game, or else simply the next."""
    book = list(puzzles().values())
    start = book.index(after) + 1 if after else 0
    return min(book[start:] + book[:start], key=lambda p: (p.id in solved, p.rules.name != game))


def _read(fields: dict[str, Any]) -> Puzzle:
    """One puzzle of the file. Raises one of _FAULTS if a field is garbled."""
    goal = fields["goal"]
    counted = {"points": ReachPoints, "moves": WinWithin}
    if not _ID.fullmatch(fields["id"]):
        raise ValueError(fields["id"])
    return Puzzle(
        fields["id"],
        make_rules(fields["game"], **fields["options"]),
        parse_deal_number(fields["deal"]),
        _moves(fields["setup"]),
        WIN if goal["kind"] == "win" else counted[goal["kind"]](_whole(goal["n"], _GOAL_COUNTS)),
        _whole(fields["level"], _LEVELS),
        _moves(fields["solution"]),
    )


def _whole(value: object, allowed: range) -> int:
    # Python takes true for 1, and 2.0 for 2.
    if type(value) is not int or value not in allowed:
        raise ValueError(value)
    return value


def _moves(words: object) -> str:
    if not isinstance(words, list):
        raise TypeError(words)
    return " ".join(words)


def _damaged() -> MissingDataError:
    message = _(
        "The file of puzzles, {file}, is missing or damaged. Reinstall the game to mend it."
    )
    return MissingDataError(message.format(file=FILE))
