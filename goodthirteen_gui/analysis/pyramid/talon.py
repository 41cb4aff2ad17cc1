"""The waste and the stock as one row of cards, the talon, in the order they are drawn.

A talon is a `bytes` of ranks, without its Kings: they go as they show, and so hide nothing.
The cursor is the index of the stock's top card; the cards before it are the waste.

Pairing the stock's top with the waste's is called cancelling. The search puts it off until it
wants a card beneath. That is safe because it can be done in hindsight: if a card lies on its
partner in the waste, the two could have been paired instead of drawing it, and no move since has
needed either. Only cards that were on the waste before the search began have missed that chance.
They are called stale, and are stale no more once the waste is turned over.
"""

from itertools import accumulate

from goodthirteen_gui.engine.cards import THIRTEEN, Card
from goodthirteen_gui.engine.pyramid import WASTE
from goodthirteen_gui.engine.rules import State

# Partners weigh the opposite of each other, and no other cards sum to nothing.
_WEIGHTS = (0, *(9**n for n in range(6)), *(-(9**n) for n in reversed(range(6))))


def talon_cards(state: State) -> list[Card]:
    return [card for card in state.piles[WASTE] + state.stock[::-1] if card.rank != THIRTEEN]


def uncover(talon: bytes, cursor: int, stale: int, depth: int) -> int | None:
    """Cancel cards until `depth` are left on the waste, and return where the stock then starts.

    None if this pass cannot do it. Cancelling at the first chance loses nothing: a card that lets
    its partner go by must wait for another, and those two could cancel each other instead.
    """
    above = list(talon[depth:stale])
    for index in range(max(depth, stale), len(talon)):
        if index >= cursor and not above:
            return index
        rank = talon[index]
        if above and above[-1] + rank == THIRTEEN:
            above.pop()
        else:
            above.append(rank)
    return None if above else len(talon)


def uncancelled(talon: bytes, stale: int) -> int:
    """How many cards are left once a pass has cancelled all that it can."""
    waste = list(talon[:stale])
    for rank in talon[stale:]:
        if waste and waste[-1] + rank == THIRTEEN:
            waste.pop()
        else:
            waste.append(rank)
    return len(waste)


def digs(talon: bytes, cursor: int, stale: int) -> tuple[tuple[int, int], ...]:
    """The place of each waste card that this pass can reach, and where the stock then starts."""
    if not cursor:
        return ()
    # A run of cards can cancel only if it weighs nothing, which is much quicker to test.
    sums = list(accumulate(map(_WEIGHTS.__getitem__, talon)))
    ends = sums[cursor - 1 :]
    found = []
    for place in range(cursor - 1):
        if sums[place] in ends and (end := uncover(talon, cursor, stale, place + 1)) is not None:
            found.append((place, end))
    return (*found, (cursor - 1, cursor))


def start_of(state: State) -> tuple[bytes, int]:
    """A position's talon, and how many of its cards are on the waste."""
    waste = sum(card.rank != THIRTEEN for card in state.piles[WASTE])
    return bytes(card.rank for card in talon_cards(state)), waste


def top_of_waste(talon: bytes, cursor: int, stale: int) -> tuple[tuple[int, int], ...]:
    """In place of `digs` where the stock is face down, and so nothing cancels."""
    return ((cursor - 1, cursor),) if cursor else ()
