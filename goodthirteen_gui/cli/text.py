"""Games in plain text. Cards keep their notation, so they can be pasted into `--moves`."""

import re
from collections.abc import Sequence
from itertools import groupby, zip_longest
from textwrap import wrap

from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.engine.moves import Move, describe
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import ENDLESS, STOCK, Rules, SlotKind, State, Status
from goodthirteen_gui.i18n import _, percent

# Even, so that each row of a pyramid can be set in by half a card.
_PYRAMID_PITCH = 4
_PITCH = 5
_WIDTH = 76


def plain(sentence: str) -> str:
    """With cards in a notation that `--moves` reads, and in signs that every console can show."""
    return sentence.translate(str.maketrans("♣♦♥♠×−", "CDHSx-"))


def without_suits(notation: str, filler: str) -> str:
    return re.sub(r"\b([2-9TJQKA])[CDHS]\b", rf"\1{filler}", notation).replace(" )", ")")


def heading(record: Record) -> str:
    if record.deal is None:
        return _("{game}, your own deck").format(game=record.rules.full_title)
    return _("{game}, deal {deal}").format(game=record.rules.full_title, deal=record.deal)


def numbered_moves(moves: Sequence[Move]) -> str:
    return "\n".join(
        f"{number:>3}. {move!s:<8}{describe(move)}" for number, move in enumerate(moves, start=1)
    )


def table(rules: Rules, state: State) -> str:
    """The cards as they lie, then the counts."""
    lines = [*_rows(rules, state), *_piles(rules, state)]
    if rules.is_stock_open and state.stock:
        stock = " ".join(map(str, reversed(state.stock)))
        lines += ["", *wrap(_("Stock, next card first: {}").format(stock), _WIDTH)]
    if state.fresh:
        lines.append(_("* fresh: using it lengthens the chain"))
    return "\n".join([*(f"  {line}".rstrip() for line in lines), "", _counts(rules, state)])


def outlook(rules: Rules, state: State) -> str:
    """How the game ended, or what can be played."""
    match rules.status(state):
        case Status.WON:
            return _("Won.")
        case Status.LOST:
            return _("Lost. {reason}").format(reason=rules.why_lost())
    return _("Legal moves: {moves}").format(moves=" ".join(map(str, rules.legal_moves(state))))


def odds(rules: Rules, state: State) -> str:
    """The chance to win, while a game that has exact odds is under way."""
    exact = analysis_of(rules).odds
    if not (exact and rules.hides_cards) or rules.status(state) is not Status.PLAYING:
        return ""
    return _("Chance to win, from the cards seen: {}").format(percent(exact(state)))


def _slots(rules: Rules, kind: SlotKind) -> list[int]:
    return [index for index, slot in enumerate(rules.slots) if slot.kind is kind]


def _rows(rules: Rules, state: State) -> list[str]:
    """The slots that hold one card. Rows of unequal length are centred, as in a pyramid."""
    by_row = groupby(_slots(rules, SlotKind.TABLE), key=lambda slot: rules.slots[slot].row)
    rows = [[_top(state, slot) for slot in slots] for _row, slots in by_row]
    lengths = set(map(len, rows))
    pitch = _PYRAMID_PITCH if len(lengths) > 1 else _PITCH
    return [
        " " * (pitch * (max(lengths) - len(row)) // 2) + "".join(card.ljust(pitch) for card in row)
        for row in rows
    ]


def _piles(rules: Rules, state: State) -> list[str]:
    """Numbered columns that fan downwards, so that the free card of each is its lowest."""
    columns = [
        [f"@{rules.slots[slot].number}", *(list(map(str, state.piles[slot])) or ["--"])]
        for slot in _slots(rules, SlotKind.PILE)
    ]
    lines = [
        "".join(card.ljust(_PITCH) for card in row) for row in zip_longest(*columns, fillvalue="")
    ]
    reserves = [str(card) for slot in _slots(rules, SlotKind.RESERVE) for card in state.piles[slot]]
    if reserves:
        lines += ["", _("Reserves: {cards}").format(cards=" ".join(reserves))]
    return lines


def _top(state: State, slot: int) -> str:
    if not state.piles[slot]:
        return "--"
    card = state.piles[slot][-1]
    return f"{card}*" if card in state.fresh else str(card)


def _counts(rules: Rules, state: State) -> str:
    counts = [_("Stock {}").format(_size_and_top(rules, state, STOCK))] if rules.has_stock else []
    for waste in _slots(rules, SlotKind.WASTE):
        counts.append(_("Waste {}").format(_size_and_top(rules, state, waste)))
    counts.append(_("Cleared {}").format(len(state.cleared)))
    if (passes := rules.recycles_left(state)) not in (None, ENDLESS):
        counts.append(_("Passes left after this one: {}").format(passes))
    if rules.is_scored:
        counts += [_("Score {}").format(state.score), _("Chain {}").format(state.chain)]
    elif rules.has_points:
        counts.append(_("Points {}").format(rules.points(state)))
    return "   ".join(counts)


def _size_and_top(rules: Rules, state: State, slot: int) -> str:
    pile = state.piles[slot]
    if pile and rules.is_face_up(state, slot, len(pile) - 1):
        return _("{count} ({card} on top)").format(count=len(pile), card=pile[-1])
    return str(len(pile))
