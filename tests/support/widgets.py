"""What the window and its dialogs say."""

from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QTabBar, QWidget

DIALOGS = "deal_by_number", "choose_game", "enter_deck", "preferences", "how_to_play", "about"
PAGES = "daily", "puzzles", "statistics", "history"


def texts_of(window):
    for widget in (window, *window.findChildren(QWidget)):
        yield from (widget.windowTitle(), widget.accessibleName(), widget.accessibleDescription())
        yield from (action.text() for action in widget.actions())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        elif isinstance(widget, QTabBar):
            yield from map(widget.tabText, range(widget.count()))
