"""Simple ways to play Good Thirteen with the stock open."""

from random import Random

from goodthirteen_gui.engine.cards import THIRTEEN
from goodthirteen_gui.engine.games import OPEN_RULES as RULES
from goodthirteen_gui.engine.good_thirteen import chain_after
from tests.support.habits import is_king


def goes_on(state, move):
    """Whether a card that the move brings in can go next."""
    after = RULES.apply(state, move)
    return any(not after.fresh.isdisjoint(each.cards) for each in RULES.removals(after))


def first_missed(state, move):
    """How far along the stock the first card lies that the move leaves without a partner."""
    staying = {card.rank for card in RULES.free_cards(state) if card not in move.cards}
    partners = {THIRTEEN - card.rank for card in move.cards if card.rank not in staying}
    coming = enumerate(reversed(state.stock))
    return next((place for place, card in coming if card.rank in partners), len(state.stock))


# Each ranks the moves. Ties are broken at random.
HABITS = {
    "Any move": lambda state, move: 0,
    "Use a new card": chain_after,
    "That, and Kings first": lambda s, m: (chain_after(s, m), is_king(m)),
    "That, and Kings last": lambda s, m: (chain_after(s, m), not is_king(m)),
    "Use a new card, and check what comes in": lambda s, m: (chain_after(s, m), goes_on(s, m)),
    "Those two, and Kings first": lambda s, m: (chain_after(s, m), goes_on(s, m), is_king(m)),
    "Those two, and Kings last": lambda s, m: (chain_after(s, m), goes_on(s, m), not is_king(m)),
    "Those two, and save partners": lambda s, m: (
        chain_after(s, m),
        goes_on(s, m),
        first_missed(s, m),
    ),
}


def score_by(habit, state, seed):
    chance = Random(seed).random
    while moves := RULES.removals(state):
        move = max(moves, key=lambda move: (HABITS[habit](state, move), chance()))
        state = RULES.apply(state, move)
    return state.score
