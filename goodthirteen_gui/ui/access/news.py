"""A change of position, in a few words."""

from goodthirteen_gui.engine.moves import Move, Remove, Shift, Turn
from goodthirteen_gui.engine.rules import Rules, State
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.messages import Score


def move_made(move: Move) -> str:
    match move:
        case Remove():
            names = ", ".join(card.name for card in reversed(move.cards))
            return _("Removed: {cards}.").format(cards=names)
        case Shift():
            return _("Moved the {card} to pile {pile}.").format(card=move.card.name, pile=move.pile)
    return _("Drew from the stock.") if move is Turn.DRAW else _("Turned the waste over.")


def consequences(rules: Rules, before: State, after: State) -> list[str]:
    """The refills and the uncovered cards, and the end of the stock."""
    were_free = rules.free_cards(before)
    freed = ", ".join(card.name for card in rules.free_cards(after) if card not in were_free)
    return [
        _("Now free: {cards}.").format(cards=freed) if freed else "",
        _("The stock is empty.") if before.stock and not after.stock else "",
        next_cards(rules, after),
    ]


def next_cards(rules: Rules, state: State) -> str:
    """The two cards of an open stock that come next."""
    names = ", ".join(card.name for card in state.stock[:-3:-1])
    return _("Next: {cards}.").format(cards=names) if names and rules.is_stock_open else ""


def score_of(score: Score) -> str:
    if score.chain:
        text = ngettext("{n} point, chain {chain}.", "{n} points, chain {chain}.", score.points)
    else:
        text = ngettext("{n} point.", "{n} points.", score.points)
    bonus = _("A row is cleared, for {bonus} points.") if score.bonus else ""
    return f"{bonus} {text}".strip().format(n=score.points, chain=score.chain, bonus=score.bonus)
