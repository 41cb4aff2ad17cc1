"""Whose result a game is. This is the one rule, and everything that counts results reads it.

A win is the player's own only if they made every move from the deal's start, and no solution of
that deal was shown to them first. Finish and automatic Kings count as their moves. Only an own
game with no help at all sets a record. Practice is never stored, so it is nobody's result.
"""

from collections.abc import Iterable
from typing import NamedTuple

from goodthirteen_gui.engine.cards import FULL_DECK
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import State

NOT_OWN = Help.SOLUTION | Help.IMPORTED
# The help that tells the player something about the deal.
_REVEALING = Help.HINTS | Help.VERDICT | Help.REVIEW | Help.SOLUTION


class Seen(NamedTuple):
    """What has been seen of a deal: the most cards, the longest line, and the help given."""

    cards: int = 0
    moves: int = 0
    help: Help = Help.NONE

    @classmethod
    def of(cls, record: Record, last_state: State, help: Help) -> "Seen":
        """What one line shows, with its set-up and any moves that were undone."""
        moves = len(record.setup) + len(record.moves)
        has_shown = moves or record.rules.is_stock_open  # That one shows it all before any move.
        cards = len(FULL_DECK) - len(record.rules.unseen_cards(last_state)) if has_shown else 0
        return cls(cards, moves, help & _REVEALING)

    def joined(self, other: "Seen") -> "Seen":
        cards, moves = max(self.cards, other.cards), max(self.moves, other.moves)
        return Seen(cards, moves, self.help | other.help)


class EarlierGame(NamedTuple):
    """A game on the same cards. One with no moves only remembers a solution that was seen."""

    help: Help
    moves: list[str]

    @classmethod
    def of(cls, record: Record, help: Help) -> "EarlierGame":
        return cls(help, list(map(str, record.moves)))


def is_own(help: Help) -> bool:
    return not help & NOT_OWN


def help_from(seen: Seen, seen_in_game: Seen, help: Help) -> Help:
    """What a game is charged with for all that was `seen` of its deal. `help` is its own so far.

    A replay answers only for solutions, since the hints were those of an earlier game.
    """
    is_ahead = seen.cards > seen_in_game.cards or seen.moves > seen_in_game.moves
    # After an undo, or a step back in a solution, the line that went further may be its own.
    is_replay = Help.REPLAY in help or (is_ahead and not help & (Help.UNDO | Help.SOLUTION))
    return Help.REPLAY | (seen.help & NOT_OWN) if is_replay else seen.help


def carried_over(earlier: Iterable[EarlierGame]) -> Help:
    """The help that another game on the same cards begins with. Scripts may call this."""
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
