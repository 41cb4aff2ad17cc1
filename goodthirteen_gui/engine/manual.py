"""What a game says about itself in the help. The help leaves out whatever is empty."""

from collections.abc import Sequence
from typing import NamedTuple


class Topic(NamedTuple):
    """A rule that needs a heading and a picture of its own."""

    heading: str
    text: str
    removals: Sequence[str]  # Pictured in a row, such as "4C 9H". A star marks a fresh card.
    caption: str
    afterword: str = ""


class Manual(NamedTuple):
    goal: str = ""
    table: str = ""  # The picture of the table, in words.
    details: Sequence[str] = ()
    topics: Sequence[Topic] = ()
    why_luck_decides: str = ""
    tips: Sequence[str] = ()
    unused_keys: Sequence[str] = ()  # Those to leave out of the table's keys, such as "G".
