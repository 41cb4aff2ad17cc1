"""What the engine refuses. Each error's text is a sentence fit to show a player."""


class InputError(ValueError):
    """Something a person supplied cannot be used."""


class NotationError(InputError):
    """Text is not a card, a move, a deal number or a deck."""


class IllegalMoveError(InputError):
    """A well-formed move breaks the rules in this position."""
