"""What the player is pointing at, and the marks that show it."""

from collections import defaultdict
from dataclasses import dataclass, field

from goodthirteen_gui.models.table.picker import Picker
from goodthirteen_gui.ui.table.marks import Mark
from goodthirteen_gui.ui.table.tableau import Tableau


@dataclass
class Pointing:
    """What the player's hand is doing. It changes the look of the table, never the game."""

    held_row: int | None = None
    target: int | None = None
    banded: list[int] = field(default_factory=list)
    focus: int | None = None

    def marks(self, tableau: Tableau, picker: Picker, *, partners: bool) -> dict[int, Mark]:
        """Each slot's marks: from the hand, the selection and the hint."""
        marks: dict[int, Mark] = defaultdict(lambda: Mark.NONE)
        selected, target = picker.selected_slot, self.target
        for slot in self.banded:
            marks[slot] |= Mark.SELECTED
        # A free card's row says whether it is hinted, and the header speaks for other slots.
        hinted = {row.slot for row in tableau.rows if row.hinted}
        for slot in hinted | (tableau.hinted_slots - tableau.free_rows.keys()):
            marks[slot] |= Mark.HINTED
        for slot in tableau.faulted_slots:
            marks[slot] |= Mark.FAULTED
        if selected is not None:
            if self.held_row is None:
                marks[selected] |= Mark.SELECTED
            if partners:
                for slot in picker.partner_slots():
                    marks[slot] |= Mark.PARTNER
            if target is not None:
                fits = picker.can_drop(selected, target)
                marks[target] |= Mark.TARGET if fits else Mark.MISMATCH
        if self.focus is not None:
            marks[self.focus] |= Mark.FOCUSED
        return marks
