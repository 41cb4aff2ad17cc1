"""A choice among rule sets."""

from PySide6.QtWidgets import QComboBox

from goodthirteen_gui.engine.games import BY_KEY
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _
from goodthirteen_gui.ui.access.labels import named_combo_box

_WIDTH_IN_LETTERS = 22


def rules_box(current: Rules) -> QComboBox:
    """Its data is the rules."""
    box = named_combo_box(_("Game"))
    box.setMinimumContentsLength(_WIDTH_IN_LETTERS)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.setMinimumWidth(_WIDTH_IN_LETTERS * box.fontMetrics().averageCharWidth())
    for rules in BY_KEY.values():
        box.addItem(rules.full_title, rules)
        if rules == current:
            box.setCurrentIndex(box.count() - 1)
    return box
