"""Positions that look the same to the player. The unseen cards are always the stock's lowest.

They come out the same whatever the real order is, and on every machine.
"""

from collections.abc import Iterable, Iterator
from itertools import permutations
from math import factorial
from random import Random

from goodthirteen_gui.engine.cards import Card
from goodthirteen_gui.engine.rules import STOCK, Rules, State


def as_seen(rules: Rules, state: State) -> State:
    """The position with its unseen cards sorted, so that nothing that is given it can peek."""
    return _with_unseen(state, sorted(rules.unseen_cards(state)))


def is_all_known(rules: Rules, state: State) -> bool:
    """Whether every card was seen, or counting tells the rank of the rest."""
    return len({card.rank for card in rules.unseen_cards(state)}) < 2


def has_few_orders(rules: Rules, state: State, most: int) -> bool:
    return factorial(len(rules.unseen_cards(state))) <= most


def lookalikes(rules: Rules, state: State, most: int, stream: int = 0) -> Iterator[State]:
    """Every order of the unseen cards if there are few enough, or else `most` at random.

    Each stream gives other orders.
    """
    unseen = sorted(rules.unseen_cards(state))
    # Python promises the same random() sequence for a seed in every version, but not shuffle().
    chance = Random(bytes([stream, *(card.rank for card in unseen)])).random
    orders: Iterable[Iterable[Card]]
    if has_few_orders(rules, state, most):
        orders = sorted(permutations(unseen), key=lambda _order: chance())
    else:
        orders = (sorted(unseen, key=lambda _card: chance()) for _order in range(most))
    return (_with_unseen(state, order) for order in orders)


def _with_unseen(state: State, order: Iterable[Card]) -> State:
    unseen = tuple(order)
    return state.with_piles({STOCK: unseen + state.stock[len(unseen) :]}) if unseen else state
