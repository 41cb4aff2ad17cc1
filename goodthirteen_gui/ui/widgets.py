"""Small building blocks that the window's parts share."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QVBoxLayout, QWidget


def plain_label(text: str = "", *, tone: str = "", scale: str = "", wrap: bool = False) -> QLabel:
    """A label that never reads its text as markup. The style sheet gives each tone and scale."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    label.setProperty("tone", tone)
    label.setProperty("scale", scale)
    return label


def unbroken(text: str) -> str:
    """Keeps a pair such as "9♥ + 4♣" on one line."""
    return text.replace(" + ", "\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}")


def heading(text: str = "", *, wrap: bool = False) -> QLabel:
    return plain_label(text.upper(), tone="muted", scale="heading", wrap=wrap)


def small_print(text: str = "") -> QLabel:
    return plain_label(text, tone="muted", scale="small", wrap=True)


def section(*widgets: QWidget) -> QWidget:
    """Widgets set close together, one under another."""
    whole = QWidget()
    column = QVBoxLayout(whole)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(3)
    for widget in widgets:
        column.addWidget(widget)
    return whole


class ActionRow(QWidget):
    """A button for each of a changing list of actions, one of them stressed."""

    def __init__(self, stressed: int = 0) -> None:
        super().__init__()
        self._stressed = stressed
        self._columns = 0
        self._offered: list[tuple[QAction, str]] = []
        self.buttons: list[QPushButton] = []
        self._row = QGridLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self.hide()

    def offer(self, actions: Sequence[QAction]) -> None:
        offered = [(action, action.iconText()) for action in actions]
        if offered == self._offered:
            return
        self._offered = offered
        had_focus = any(button.hasFocus() for button in self.buttons)
        for button in self.buttons:
            self._row.removeWidget(button)
            button.hide()
            button.deleteLater()
        self.buttons = []
        for action in actions:
            button = QPushButton(action.iconText(), autoDefault=True)
            button.setToolTip(action.toolTip())
            button.setProperty("primary", len(self.buttons) == self._stressed)
            # A click leaves the keyboard with the table.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setFont(self.font())
            button.clicked.connect(action.trigger)
            button.setEnabled(action.isEnabled())
            action.enabledChanged.connect(button.setEnabled)
            self._row.addWidget(button, 0, len(self.buttons))
            button.show()
            self.buttons.append(button)
        self._columns = len(actions)
        self.setVisible(bool(actions))
        if had_focus and self.buttons:
            self.buttons[0].setFocus()

    def fit(self, width: int) -> None:
        """Take two columns if one row is wider than this."""
        gaps = self._row.horizontalSpacing() * (len(self.buttons) - 1)
        needed = gaps + sum(button.sizeHint().width() for button in self.buttons)
        columns = len(self.buttons) if needed <= width else min(2, len(self.buttons))
        if columns != self._columns:
            self._columns = columns
            for place, button in enumerate(self.buttons):
                self._row.removeWidget(button)
                self._row.addWidget(button, *divmod(place, columns))
            self._row.activate()

    def set_text_size(self, pixels: int) -> None:
        font = self.font()
        font.setPixelSize(pixels)
        # With a style sheet, children do not inherit their parent's font.
        for widget in (self, *self.buttons):
            widget.setFont(font)
