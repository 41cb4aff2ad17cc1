"""What the first move of a winning line achieves, in one sentence."""

from collections.abc import Sequence

from goodthirteen_gui.engine.cards import Card
from goodthirteen_gui.engine.moves import Move, Remove, Shift, Turn, cards_of
from goodthirteen_gui.engine.rules import Rules, SlotKind, State
from goodthirteen_gui.i18n import _, ngettext


def reason_for(rules: Rules, state: State, line: Sequence[Move]) -> str:
    if isinstance(line[0], Turn):
        return _for_turning(rules, state, line)
    if moves_a_lone_card(state, line[0]):
        return _("This rearranges the piles, so that the next row falls where you need it.")
    after = rules.apply(state, line[0])
    if rules.is_won(after):
        return _("This wins the game.")
    if freed := rules.free_cards(after).keys() - rules.free_cards(state).keys():
        return _for_freeing(rules, after, sorted(freed), line[1:])
    return _for_clearing(rules, state, after, line[0])


def moves_a_lone_card(state: State, move: Move) -> bool:
    """Such a move frees nothing, and is the only kind that another move can take back."""
    return isinstance(move, Shift) and (move.card,) in state.piles


def _for_turning(rules: Rules, state: State, line: Sequence[Move]) -> str:
    removal = next(move for move in line if isinstance(move, Remove))
    turns = line[: line.index(removal)]
    count = len(turns)
    if turns[0] is Turn.RECYCLE:
        king = _("Turn the waste over, to reach the {first} in a later pass.")
        pair = _("Turn the waste over, to pair the {first} with the {second} in a later pass.")
    elif Turn.RECYCLE in turns:
        king = _("Draw to the end of the stock, to reach the {first} in a later pass.")
        pair = _("Keep drawing, to pair the {first} with the {second} in a later pass.")
    elif rules.recycles_left(state) is None:
        king = ngettext(
            "Draw a row, to reach the {first}.", "Draw {count} rows, to reach the {first}.", count
        )
        pair = ngettext(
            "Draw a row, to pair the {first} with the {second}.",
            "Draw {count} rows, to pair the {first} with the {second}.",
            count,
        )
    else:
        king = ngettext(
            "Draw a card, to reach the {first}.", "Draw {count} cards, to reach the {first}.", count
        )
        pair = ngettext(
            "Draw a card, to pair the {first} with the {second}.",
            "Draw {count} cards, to pair the {first} with the {second}.",
            count,
        )
    message = king if len(removal.cards) == 1 else pair
    return message.format(count=count, first=removal.cards[-1].name, second=removal.cards[0].name)


def _for_freeing(rules: Rules, after: State, freed: list[Card], rest: Sequence[Move]) -> str:
    """Names the freed card that the line removes first, with its partner if that is in view."""
    removals = [move for move in rest if isinstance(move, Remove)]
    card, removal = next(
        ((card, move) for move in removals for card in freed if card in move.cards),
        (freed[0], None),
    )
    if removal not in rules.legal_moves(after):
        return _("This frees the {card} and keeps the game winnable.").format(card=card.name)
    if partners := [other for other in cards_of(removal) if other != card]:
        message = _("This frees the {card}, to pair with the {partner}.")
        return message.format(card=card.name, partner=partners[0].name)
    return _("This frees the {card}, which goes alone.").format(card=card.name)


def _for_clearing(rules: Rules, state: State, after: State, move: Move) -> str:
    """For a removal that frees no card."""
    emptied = [rules.free_cards(state)[card] for card in cards_of(move)]
    for slot, pile in zip(rules.slots, after.piles, strict=True):
        if pile and set(slot.covered_by) & set(emptied):
            return _("This leaves just one card covering the {card}.").format(card=pile[-1].name)
    piles = [
        rules.slots[slot].number for slot in emptied if rules.slots[slot].kind is SlotKind.PILE
    ]
    if piles:
        return _("This empties pile {pile} and keeps the game winnable.").format(pile=min(piles))
    return ngettext(
        "This clears a card and keeps the game winnable.",
        "This clears two cards and keeps the game winnable.",
        len(emptied),
    )
