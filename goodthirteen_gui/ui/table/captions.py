"""The few words that a slot carries."""

from goodthirteen_gui.engine.rules import SlotKind, Status
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.board import BoardModel


def caption_of(board: BoardModel, slot: int) -> str:
    if board.status is Status.WON:
        return ""
    match board.slots[slot].kind:
        case SlotKind.STOCK:
            return _("{count} in stock").format(count=len(board.rows_in(slot)))
        case SlotKind.DISCARDS:
            return _("{count} cleared").format(count=len(board.rows_in(slot)))
        case SlotKind.RESERVE:
            return _("reserve")
        case SlotKind.WASTE if left := board.recycles_left:
            return ngettext("{n} more pass", "{n} more passes", left).format(n=left)
        case SlotKind.WASTE:
            return _("last pass")
    return ""
