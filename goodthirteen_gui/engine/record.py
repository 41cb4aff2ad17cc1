"""A game as it is kept: rules, deck, moves and a cursor. The rest comes from replay."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace

from goodthirteen_gui.engine.cards import Deck
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.goals import WIN, Goal
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.rules import Rules, State, Status
from goodthirteen_gui.i18n import _

# Nine digits are plenty, and still short enough to read out to a friend.
_LAST_RANDOM_DEAL = 999_999_999


@dataclass(frozen=True)
class Record:
    """A game: its cards, how it was set up, what it aims at, and the moves made.

    `deal` is None for a deck that has no number. Moves past `cursor` were undone. Those of
    `setup` come before `moves`, are not the player's, and cannot be undone.
    """

    rules: Rules
    deck: Deck
    deal: int | None = None
    moves: tuple[Move, ...] = ()
    cursor: int = 0
    setup: tuple[Move, ...] = ()
    goal: Goal = WIN

    @classmethod
    def of_deal(cls, rules: Rules, deal: int) -> "Record":
        return cls(rules, deck_for(deal), deal)

    @property
    def played(self) -> tuple[Move, ...]:
        return self.moves[: self.cursor]

    @property
    def unplayed(self) -> "Record":
        return replace(self, moves=(), cursor=0)

    @property
    def from_deal(self) -> "Record":
        """The same line as an ordinary game, in which the set-up moves are moves like any other."""
        line = (*self.setup, *self.moves)
        return Record(self.rules, self.deck, self.deal, line, len(self.setup) + self.cursor)

    def then(self, moves: Iterable[Move]) -> "Record":
        """The record with more moves made at the cursor. They are checked by `states`."""
        line = (*self.played, *moves)
        return replace(self, moves=line, cursor=len(line))

    def states(self) -> list[State]:
        """The position as set up and the one after each move, undone moves included."""
        states = [self.rules.start(self.deck)]
        for number, move in enumerate((*self.setup, *self.moves), start=1):
            try:
                states.append(self.rules.apply(states[-1], move))
            except IllegalMoveError as error:
                message = _("Move {number} ({move}) is illegal. {reason}")
                raise IllegalMoveError(
                    message.format(number=number, move=move, reason=error)
                ) from error
        return states[len(self.setup) :]

    def played_states(self) -> list[State]:
        """The positions from the opening to the cursor."""
        return self.states()[: self.cursor + 1]

    def state(self) -> State:
        """The position at the cursor."""
        return self.states()[self.cursor]

    def status(self) -> Status:
        """How the goal stands at the cursor."""
        return self.goal.status(self.rules, self.state(), self.cursor)


def random_game(rules: Rules, chance: random.Random) -> Record:
    """A new game, skipping deals that have no opening move."""
    while True:
        record = Record.of_deal(rules, chance.randint(1, _LAST_RANDOM_DEAL))
        if record.status() is Status.PLAYING:
            return record
