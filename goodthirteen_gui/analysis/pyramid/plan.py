"""A plan: the pairs that win a game, without the draws and Kings between them."""

from typing import NamedTuple


class PyramidPair(NamedTuple):
    slot: int
    other: int


class TalonPair(NamedTuple):
    """A card of the pyramid with the card that is then at `place` in the talon."""

    slot: int
    place: int


class Cancel(NamedTuple):
    """The talon's cards from `start` up to `end` pair among themselves."""

    start: int
    end: int
    stale: int


Plan = list[PyramidPair | TalonPair | Cancel]
