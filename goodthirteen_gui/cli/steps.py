"""A line of moves as numbered steps, for someone with real cards or another app."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import groupby

from goodthirteen_gui.engine.cards import Card
from goodthirteen_gui.engine.moves import Move, Remove, Shift, Turn
from goodthirteen_gui.engine.rules import Rules, SlotKind, State
from goodthirteen_gui.i18n import _, ngettext


def numbered_steps(rules: Rules, state: State, line: Sequence[Move]) -> str:
    return "\n".join(
        f"{number:>3}. {notation:<10}{words}"
        for number, (notation, words) in enumerate(_steps(rules, state, line), start=1)
    )


def _steps(rules: Rules, state: State, line: Sequence[Move]) -> Iterator[tuple[str, str]]:
    # Only a draw can follow itself, so each other move is a run of one.
    for move, run in groupby(line):
        moves = list(run)
        after = reduce(rules.apply, moves, state)
        notation = f"{move} x{len(moves)}" if len(moves) > 1 else str(move)
        if isinstance(move, Turn):
            yield notation, _turn(rules, after, move, len(moves))
        else:
            yield notation, _play(rules, state, move)
        state = after


def _play(rules: Rules, state: State, move: Remove | Shift) -> str:
    if isinstance(move, Shift):
        card = _located(rules, state, move.card)
        return _("Move the {card} to empty pile {pile}").format(card=card, pile=move.pile)
    cards = [_located(rules, state, card) for card in move.cards]
    if len(cards) == 1:
        return _("Remove the {card}").format(card=cards[0])
    return _("Pair the {first} with the {second}").format(first=cards[1], second=cards[0])


def _turn(rules: Rules, after: State, move: Turn, count: int) -> str:
    """Ends with what then shows, so that a miscount is noticed at once."""
    free = rules.free_cards(after)
    if rules.recycles_left(after) is None:
        action = ngettext("Deal a row", "Deal {count} rows", count)
        showing = " ".join(map(str, free))
    else:
        action = ngettext("Draw a card", "Draw {count} cards", count)
        tops = {rules.slots[slot].kind: card.name for card, slot in free.items()}
        phrases = {
            SlotKind.STOCK: _("the {card} on the stock"),
            SlotKind.WASTE: _("the {card} on the waste"),
        }
        shown = (phrase.format(card=tops[kind]) for kind, phrase in phrases.items() if kind in tops)
        showing = _(" and ").join(shown)
    if move is Turn.RECYCLE:
        action = _("Turn the waste over")
    return _("{action}, to show {cards}").format(action=action.format(count=count), cards=showing)


def _located(rules: Rules, state: State, card: Card) -> str:
    slot = rules.slots[rules.free_cards(state)[card]]
    row = [other for other in rules.slots if (other.kind, other.row) == (slot.kind, slot.row)]
    place = {
        SlotKind.TABLE: _("row {row}, place {place}"),
        SlotKind.PILE: _("pile {place}"),
        SlotKind.RESERVE: _("reserve"),
        SlotKind.STOCK: _("stock"),
        SlotKind.WASTE: _("waste"),
    }[slot.kind]
    return f"{card.name} ({place.format(row=slot.row, place=row.index(slot) + 1)})"
