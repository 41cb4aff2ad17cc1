"""Whose result a game is. This is the one rule, and everything that counts results reads it.

A win is the player's own only if they made every move from the deal's start, and no solution of
that deal was shown to them first. Finish and automatic Kings count as their moves. Only an own
game with no help at all sets a record. Practice is never stored, so it is nobody's result.
"""

from collections.abc import Iterable
from typing import NamedTuple

from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.record import Record

NOT_OWN = Help.SOLUTION | Help.IMPORTED


class EarlierGame(NamedTuple):
    """A game on the same cards. One with no moves only remembers a solution that was seen."""

    help: Help
    moves: list[str]

    @classmethod
    def of(cls, record: Record, help: Help) -> "EarlierGame":
        return cls(help, list(map(str, record.moves)))


def is_own(help: Help) -> bool:
    return not help & NOT_OWN


def carried_over(earlier: Iterable[EarlierGame]) -> Help:
    """The help that another game on the same cards begins with."""
    help = Help.NONE
    for game in earlier:
        if game.moves:
            help |= Help.REPLAY | (game.help & Help.SOLUTION)
        else:
            help |= game.help & NOT_OWN
    return help


def help_in_file(record: Record, earlier: Iterable[EarlierGame]) -> Help:
    """What the moves of a saved game count as. They are the player's if the history has them."""
    moves = list(map(str, record.moves))
    if not moves:
        return Help.NONE
    played_here = (game for game in earlier if Help.IMPORTED not in game.help)
    was_played_here = any(game.moves[: len(moves)] == moves for game in played_here)
    return Help.REPLAY if was_played_here else Help.REPLAY | Help.IMPORTED
