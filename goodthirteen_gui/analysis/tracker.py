"""Where the four cards of each rank are, as far as the player can know."""

from collections import Counter
from typing import NamedTuple

from goodthirteen_gui.engine.cards import Rank, Suit
from goodthirteen_gui.engine.rules import Rules, State


class Whereabouts(NamedTuple):
    on_table: int  # Seen and still in play, so also in the waste or a recycled stock.
    unseen: int
    cleared: int


def track(rules: Rules, state: State) -> dict[Rank, Whereabouts]:
    unseen = Counter(card.rank for card in rules.unseen_cards(state))
    cleared = Counter(card.rank for card in state.cleared)
    return {
        rank: Whereabouts(len(Suit) - unseen[rank] - cleared[rank], unseen[rank], cleared[rank])
        for rank in Rank
    }


def removals_left(kind: tuple[Rank, ...], counts: dict[Rank, Whereabouts]) -> int:
    """How many more removals of these ranks it takes to clear them."""
    return (len(Suit) - counts[kind[0]].cleared) // kind.count(kind[0])
