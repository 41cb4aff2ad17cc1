"""The few words that a slot carries."""

from typing import NamedTuple

from goodthirteen_gui.engine.rules import SlotKind, Status
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.table.board import BoardModel


class Caption(NamedTuple):
    text: str = ""
    short: str = ""  # For a card too small for the words.


def caption_of(board: BoardModel, slot: int) -> Caption:
    if board.status is Status.WON:
        return Caption()
    match board.slots[slot].kind:
        case SlotKind.STOCK:
            count = len(board.rows_in(slot))
            return Caption(_("{count} in stock").format(count=count), str(count))
        case SlotKind.DISCARDS:
            return Caption(_("{count} cleared").format(count=board.cleared), str(board.cleared))
        case SlotKind.RESERVE:
            return Caption(_("reserve"), _("reserve"))
        case SlotKind.WASTE if left := board.recycles_left:
            text = ngettext("{n} more pass", "{n} more passes", left)
            return Caption(text.format(n=left), f"↻ {left}")
        case SlotKind.WASTE:
            return Caption(_("last pass"), "↻ 0")
    return Caption()
