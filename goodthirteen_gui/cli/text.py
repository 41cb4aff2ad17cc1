"""Games in plain text. Cards keep their notation, so they can be pasted into `--moves`."""

from collections.abc import Sequence
from itertools import groupby

from goodthirteen_gui.engine.moves import Move, describe
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import STOCK, Rules, State, Status
from goodthirteen_gui.i18n import _

_SLOTS_IN_A_ROW = 5


def heading(record: Record) -> str:
    if record.deal is None:
        return _("{game}, your own deck").format(game=record.rules.title)
    return _("{game}, deal {deal}").format(game=record.rules.title, deal=record.deal)


def numbered_moves(moves: Sequence[Move]) -> str:
    return "\n".join(
        f"{number:>3}. {move!s:<8}{describe(move)}" for number, move in enumerate(moves, start=1)
    )


def table(rules: Rules, state: State) -> str:
    """The slots of each kind in rows, then the counts."""
    lines = []
    laid_out = range(len(rules.slots))[:STOCK]
    for _kind, slots in groupby(laid_out, key=lambda slot: rules.slots[slot].kind):
        piles = [_pile(rules, state, slot) for slot in slots]
        width = max(map(len, piles))
        for start in range(0, len(piles), _SLOTS_IN_A_ROW):
            row = piles[start : start + _SLOTS_IN_A_ROW]
            lines.append("  " + "  ".join(pile.ljust(width) for pile in row).rstrip())
    if state.fresh:
        lines.append("  " + _("* fresh: using it lengthens the chain"))
    return "\n".join([*lines, "", _counts(rules, state)])


def outlook(rules: Rules, state: State) -> str:
    """How the game ended, or what can be played."""
    match rules.status(state):
        case Status.WON:
            return _("Won.")
        case Status.LOST:
            return _("Lost. {reason}").format(reason=rules.why_lost())
    return _("Legal moves: {moves}").format(moves=" ".join(map(str, rules.legal_moves(state))))


def _pile(rules: Rules, state: State, slot: int) -> str:
    cards = [
        (str(card) if rules.is_face_up(state, slot, depth) else "##")
        + ("*" if card in state.fresh else " ")
        for depth, card in enumerate(state.piles[slot])
    ]
    return "".join(cards) or "-- "


def _counts(rules: Rules, state: State) -> str:
    counts = [_("Stock {}").format(len(state.stock)), _("Cleared {}").format(len(state.cleared))]
    if rules.is_scored:
        counts += [_("Score {}").format(state.score), _("Chain {}").format(state.chain)]
    return "   ".join(counts)
