"""The choices above the overview and the history."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox

from goodthirteen_gui.engine.games import BY_KEY
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.listing import played_rules
from goodthirteen_gui.ui.access.labels import named_combo_box

_LEAST_WIDTH = 120


def filter_box(name: str) -> QComboBox:
    """As wide as its words, unless the page is too narrow."""
    box = named_combo_box(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.setMinimumWidth(_LEAST_WIDTH)
    return box


def offer_games(box: QComboBox, database: Database, current: Rules | None) -> None:
    """List the rules that have been played, as data. None is for all games at once."""
    played = played_rules(database)
    with QSignalBlocker(box):
        box.clear()
        if current is None:
            box.addItem(_("All games"))
        for rules in BY_KEY.values():
            if rules == current or rules.key in played:
                box.addItem(rules.full_title, rules)
            if rules == current:
                box.setCurrentIndex(box.count() - 1)
