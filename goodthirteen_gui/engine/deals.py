"""Deal numbers. Deal N is PySolFC's game N, and that never changes."""

import random
from collections.abc import Callable

from goodthirteen_gui.engine.cards import FULL_DECK, Card, Deck, Rank, Suit
from goodthirteen_gui.engine.errors import NotationError
from goodthirteen_gui.i18n import _

LAST_DEAL = 10**20 - 1
FIRST_TWISTER_DEAL = 32000
_TWISTER_SUITS = (Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS)


def deck_for(number: int) -> Deck:
    """The 52 cards of a deal, in dealing order."""
    if not 1 <= number <= LAST_DEAL:
        raise _not_a_deal(str(number))
    if number < FIRST_TWISTER_DEAL:
        return _shuffled(list(FULL_DECK), _congruential_picker(number))
    # Python promises the same random() sequence for an integer seed in every version.
    twister = random.Random(number)
    cards = [Card(rank, suit) for suit in _TWISTER_SUITS for rank in Rank]
    return _shuffled(cards, lambda count: int(twister.random() * count))


def parse_deal_number(text: str) -> int:
    """Read a deal number, allowing space around it and a "#" before it."""
    digits = text.strip().removeprefix("#").lstrip("0")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= len(str(LAST_DEAL))):
        raise _not_a_deal(text)
    return int(digits)


def _not_a_deal(text: str) -> NotationError:
    return NotationError(
        _("{text!r} is not a deal number. Use a whole number from 1, of up to 20 digits.").format(
            text=text[:40]
        )
    )


def _congruential_picker(seed: int) -> Callable[[int], int]:
    def pick(count: int) -> int:
        nonlocal seed
        seed = (214013 * seed + 2531011) % 2**31
        return (seed >> 16) % count

    return pick


def _shuffled(cards: list[Card], pick: Callable[[int], int]) -> Deck:
    for i in range(len(cards) - 1, 0, -1):
        j = pick(i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return tuple(reversed(cards))
