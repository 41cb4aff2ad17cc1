"""A choice among the rule sets."""

from PySide6.QtWidgets import QComboBox

from goodthirteen_gui.engine.games import BY_KEY
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _
from goodthirteen_gui.ui.access.labels import named_combo_box


def rules_box(current: Rules | None) -> QComboBox:
    """Its data is the rules. Given None, it also offers all games at once, as None."""
    box = named_combo_box(_("Game"))
    if current is None:
        box.addItem(_("All games"))
    for rules in BY_KEY.values():
        box.addItem(rules.full_title, rules)
        if rules == current:
            box.setCurrentIndex(box.count() - 1)
    return box
