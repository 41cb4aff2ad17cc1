"""What a move achieves, in a sentence that names only cards that the player has seen."""

from collections.abc import Sequence

from goodthirteen_gui.analysis.coach.any_game import adviser_of
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.engine.cards import Card
from goodthirteen_gui.engine.moves import Move, Remove, Shift, Turn, cards_of, in_symbols
from goodthirteen_gui.engine.rules import Rules, SlotKind, State
from goodthirteen_gui.engine.slot_names import slot_names
from goodthirteen_gui.i18n import _, ngettext


def reason_for(
    rules: Rules, state: State, line: Sequence[Move], outlook: Verdict, budget: Budget
) -> str:
    """Why to make a line's first move."""
    if isinstance(line[0], Turn):
        return _for_turning(rules, state, line, outlook, budget)
    after = rules.apply(state, line[0])
    if rules.is_won(after):
        return _("This wins the game.")
    if freed := freed_by(rules, state, line[0]):
        return _for_freeing(rules, state, freed, line)
    return _for_clearing(rules, state, after, line[0])


def freed_by(rules: Rules, state: State, move: Move) -> list[Card]:
    """The cards already seen that a move frees."""
    freed = rules.free_cards(rules.apply(state, move)).keys() - rules.free_cards(state).keys()
    return sorted(freed - set(rules.unseen_cards(state)))


def dead_end_after(rules: Rules, state: State, move: Move | None, budget: Budget) -> str:
    """Why a move, or else the position, loses in every order of the unseen cards.

    It is empty if that is not proved.
    """
    dead_end = adviser_of(rules).dead_end
    # A draw proves nothing new, and would show a card that the player has not seen.
    if dead_end is None or isinstance(move, Turn):
        return ""
    return dead_end(rules, rules.apply(state, move) if move else state, budget)


def _for_turning(
    rules: Rules, state: State, line: Sequence[Move], outlook: Verdict, budget: Budget
) -> str:
    if removal := next((move for move in line if isinstance(move, Remove)), None):
        return _for_reaching(removal, line[: line.index(removal)])
    removals = rules.removals(state)
    if not removals:
        if line[0] is Turn.RECYCLE:
            return _("No pair is free, so turn the waste over.")
        return _("No pair is free, so draw.")
    if outlook is Verdict.UNKNOWN and (why := dead_end_after(rules, state, removals[0], budget)):
        text = _("Draw, because {cards} would lose. {why}")
    else:
        text, why = (
            _("Draw first. In trial games that did at least as well as taking {cards} now."),
            "",
        )
    return text.format(cards=in_symbols(removals[0]), why=why)


def _for_reaching(removal: Remove, turns: Sequence[Move]) -> str:
    if turns[0] is Turn.RECYCLE:
        text = _("Turn the waste over, to reach {cards}.")
    elif Turn.RECYCLE in turns:
        text = _("Keep drawing, to reach {cards} in a later pass.")
    else:
        text = ngettext(
            "Draw once, to reach {cards}.", "Draw {n} times, to reach {cards}.", len(turns)
        )
    return text.format(n=len(turns), cards=in_symbols(removal))


def _for_freeing(rules: Rules, state: State, freed: list[Card], line: Sequence[Move]) -> str:
    """Names the freed card that goes soonest, with its partner if that is in view."""
    unseen = set(rules.unseen_cards(state))
    in_view = rules.removals(rules.apply(state, line[0]))
    for move in (*line[1:2], *in_view):
        used = [card for card in freed if card in cards_of(move)]
        if used and move in in_view and unseen.isdisjoint(cards_of(move)):
            if partners := [card for card in cards_of(move) if card != used[0]]:
                text = _("This frees {card}, which can pair with {partner}.")
                return text.format(card=used[0].symbols, partner=partners[0].symbols)
            return _("This frees {card}, which goes alone.").format(card=used[0].symbols)
    return _("This frees {cards}.").format(
        cards=_(" and ").join(card.symbols for card in freed[:2])
    )


def _for_clearing(rules: Rules, state: State, after: State, move: Move) -> str:
    """For a move that frees no card."""
    if isinstance(move, Shift):
        return _("This rearranges the piles.")
    if len(cards_of(move)) == 1:
        return _("{card} needs no partner, so it can go at once.").format(card=in_symbols(move))
    emptied = [rules.playable_cards(state)[card] for card in cards_of(move)]
    for slot, pile in zip(rules.slots, after.piles, strict=True):
        if pile and set(slot.covered_by) & set(emptied):
            return _("This leaves just one card covering {card}.").format(card=pile[-1].symbols)
    if piles := [slot for slot in emptied if rules.slots[slot].kind is SlotKind.PILE]:
        return _("This empties {pile}.").format(
            pile=slot_names(rules.slots, min(piles)).in_sentence
        )
    return _("Take {cards} while the two are free together.").format(cards=in_symbols(move))
