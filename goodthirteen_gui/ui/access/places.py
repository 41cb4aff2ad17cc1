"""The cards and piles in words. They come from the board, which hides face-down cards."""

from collections.abc import Iterable

from goodthirteen_gui.engine.rules import SlotKind
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.table.board import BoardModel

_STACKED = (SlotKind.WASTE, SlotKind.STOCK, SlotKind.DISCARDS)


def visible_rows(board: BoardModel, slot: int) -> list[int]:
    """The cards of a slot whose faces can be seen, top card first."""
    rows = board.rows_in(slot)[::-1]
    shown = rows[:1] if board.slots[slot].kind in _STACKED else rows
    return [row for row in shown if board.placements[row].card]


def names_of(board: BoardModel, rows: Iterable[int]) -> str:
    cards = (board.placements[row].card for row in rows)
    return ", ".join(card.name if card else _("Face-down card") for card in cards)


def slot_name(board: BoardModel, slot: int) -> str:
    place = board.slots[slot]
    match place.kind:
        case SlotKind.TABLE:
            number = _slots_of_row(board, place.row).index(slot) + 1
            return _("Row {row}, place {number}").format(row=place.row, number=number)
        case SlotKind.PILE:
            return _("Pile {number}").format(number=place.number)
        case SlotKind.RESERVE:
            return _("Reserve {number}").format(number=place.number)
        case SlotKind.WASTE:
            return _("Waste")
        case SlotKind.STOCK:
            return _("Stock")
    return _("Cleared cards")


def slot_details(board: BoardModel, slot: int) -> str:
    count = len(board.rows_in(slot))
    size = ngettext("{n} card.", "{n} cards.", count).format(n=count) if count else _("Empty.")
    left = board.recycles_left
    if board.slots[slot].kind is not SlotKind.STOCK or left is None:
        return size
    passes = ngettext("{n} more pass.", "{n} more passes.", left).format(n=left)
    return " ".join([size, passes if left else _("This is the last pass.")])


def card_details(board: BoardModel, row: int) -> str:
    """Where a card lies, what covers it and what it covers."""
    place = board.placements[row]
    if place.card is None:
        return ""
    sentences = [f"{slot_name(board, place.slot)}."]
    pile, slot = board.rows_in(place.slot), board.slots[place.slot]
    over = [row for other in slot.covered_by for row in board.rows_in(other)]
    under = [
        row
        for other, below in enumerate(board.slots)
        if place.slot in below.covered_by
        for row in board.rows_in(other)
    ]
    if slot.kind not in _STACKED:
        over += pile[place.depth + 1 :][:1]
        under += pile[: place.depth][-1:]
    if over:
        sentences.append(_("Covered by: {cards}.").format(cards=names_of(board, over)))
    if under:
        sentences.append(_("Covers: {cards}.").format(cards=names_of(board, under)))
    if slot.kind is SlotKind.STOCK:
        sentences.append(slot_details(board, place.slot))
    if place.fresh:
        sentences.append(_("Just dealt."))
    if place.hinted:
        sentences.append(_("Part of the hint."))
    return " ".join(sentences)


def free_cards(board: BoardModel) -> str:
    names = names_of(board, board.free_rows().values())
    return _("Free cards: {cards}.").format(cards=names) if names else _("No card is free.")


def whole_table(board: BoardModel) -> list[str]:
    """The rows, then the piles. The free cards come first where others are covered."""
    rows = sorted({slot.row for slot in board.slots if slot.kind is SlotKind.TABLE})
    piles = [slot for slot, place in enumerate(board.slots) if place.kind is not SlotKind.TABLE]
    all_are_free = all(place.free for place in board.placements if place.slot not in piles[-2:])
    return [
        "" if all_are_free else free_cards(board),
        *(_read_row(board, row) for row in rows),
        *(_read_pile(board, slot) for slot in piles),
    ]


def _slots_of_row(board: BoardModel, row: int) -> list[int]:
    slots = enumerate(board.slots)
    return [slot for slot, place in slots if place.kind is SlotKind.TABLE and place.row == row]


def _read_row(board: BoardModel, row: int) -> str:
    names = [names_of(board, board.rows_in(slot)) for slot in _slots_of_row(board, row)]
    cards = ", ".join(name or _("gap") for name in names)
    return _("Row {row}: {cards}.").format(row=row, cards=cards) if any(names) else ""


def _read_pile(board: BoardModel, slot: int) -> str:
    text = f"{slot_name(board, slot)}: {slot_details(board, slot)}"
    rows = visible_rows(board, slot)
    if not rows or board.slots[slot].kind is SlotKind.DISCARDS:
        return text
    return " ".join([text, _("From the top: {cards}.").format(cards=names_of(board, rows))])
