"""Good Thirteen's hints. They aim for score, as no move changes who wins, and never peek."""

from collections import Counter
from collections.abc import Sequence

from goodthirteen_gui.analysis.findings import Hint
from goodthirteen_gui.analysis.good_thirteen.forecast import gap_after, points_to_come
from goodthirteen_gui.analysis.good_thirteen.forecast_weights import WEIGHTS
from goodthirteen_gui.analysis.good_thirteen.odds import chain_chance
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.good_thirteen import GoodThirteen, chain_after
from goodthirteen_gui.engine.moves import Remove, in_symbols
from goodthirteen_gui.engine.rules import State, removals_among
from goodthirteen_gui.i18n import _, ngettext, percent

_RULES = GoodThirteen()


def score_hint(state: State, budget: Budget) -> Hint | None:
    """The removal that promises the most points, or None when the game is over."""
    choices = _choices(state)
    if not choices:
        return None

    def promise(move: Remove) -> float:
        budget.check()
        return chain_after(state, move) + points_to_come(gap_after(state, move), WEIGHTS)

    move = max(choices, key=promise) if len(choices) > 1 else choices[0]
    return Hint(move, _reason(state, move, [each for each in choices if each != move]))


def _choices(state: State) -> list[Remove]:
    """One removal of each kind, with a fresh card if it can: the same ranks go, for more points."""
    removals = removals_among(_RULES.free_cards(state))
    removals.sort(key=lambda move: chain_after(state, move))
    return list({move.cards[0].rank: move for move in removals}.values())


def _reason(state: State, move: Remove, others: Sequence[Remove]) -> str:
    chain = chain_after(state, move)
    if not state.stock:
        if chain > 1:
            return _("Use a new card for the chain's last link, ×{chain}.").format(chain=chain)
        return _("No new card is left, so each removal scores 1 point, in any order.")
    odds = _("{chance} chance of another link").format(chance=percent(chain_chance(state, move)))
    figures = {"cards": in_symbols(move), "chain": chain, "odds": odds}
    # Only a move that scores as much right now is worth warning against.
    rivals = [other for other in others if chain_after(state, other) >= chain]
    if any(chain_after(state, rival) > chain for rival in rivals):
        text = _("Let this chain go: one from {cards} promises more points ({odds}).")
        return text.format(**figures)
    kept = max(rivals, key=lambda rival: _cards_relying_on(state, rival), default=None)
    if kept and (count := _cards_relying_on(state, kept)):
        pair = "+".join(card.rank.index for card in kept.cards)
        return _keeping(chain, count).format(pair=pair, count=count, **figures)
    return _taking(move, chain, bool(rivals)).format(**figures)


def _cards_relying_on(state: State, move: Remove) -> int:
    """The unseen cards whose only partner on the table this removal would take away."""
    table = Counter(card.rank for card in _RULES.free_cards(state))
    last = {card.rank for card in move.cards if table[card.rank] == 1}
    return sum(card.rank.partner in last for card in state.stock)


def _keeping(chain: int, count: int) -> str:
    if chain > 1:
        return ngettext(
            "Take {cards} for ×{chain} ({odds}), keeping {pair} to partner {count} unseen card.",
            "Take {cards} for ×{chain} ({odds}), keeping {pair} to partner {count} unseen cards.",
            count,
        )
    return ngettext(
        "Start a chain with {cards} ({odds}), keeping {pair} to partner {count} unseen card.",
        "Start a chain with {cards} ({odds}), keeping {pair} to partner {count} unseen cards.",
        count,
    )


def _taking(move: Remove, chain: int, has_rivals: bool) -> str:
    if has_rivals and len(move.cards) == 1:
        return _("Take {cards} now for ×{chain}, as a King can partner nothing ({odds}).")
    if chain > 1:
        return _("Take {cards} to lengthen the chain to ×{chain} ({odds}).")
    return _("No new card can be removed, so start a chain with {cards} ({odds}).")
