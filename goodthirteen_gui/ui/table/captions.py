"""The few words that a slot carries."""

from typing import NamedTuple

from goodthirteen_gui.engine.rules import SlotKind, Status
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.ui.table.tableau import Tableau


class Caption(NamedTuple):
    text: str = ""
    short: str = ""  # For a card too small for the words.


def caption_of(tableau: Tableau, slot: int) -> Caption:
    if tableau.status is Status.WON:
        return Caption()
    kind = tableau.slots[slot].kind
    count = len(tableau.rows_in(slot)) if kind in (SlotKind.STOCK, SlotKind.DISCARDS) else 0
    match kind:
        case SlotKind.STOCK:
            return Caption(_("{count} in stock").format(count=count), str(count))
        case SlotKind.DISCARDS:
            return Caption(_("{count} cleared").format(count=count), str(count))
        case SlotKind.RESERVE:
            return Caption(_("reserve"), _("reserve"))
        case SlotKind.WASTE if left := tableau.recycles_left:
            text = ngettext("{n} more pass", "{n} more passes", left)
            return Caption(text.format(n=left), f"↻ {left}")
        case SlotKind.WASTE:
            return Caption(_("last pass"), "↻ 0")
    return Caption()
