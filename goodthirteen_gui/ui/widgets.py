"""Small building blocks that the window's parts share."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget

from goodthirteen_gui.ui import theme


def plain_label(text: str = "", *, tone: str = "", scale: str = "", wrap: bool = False) -> QLabel:
    """A label that never reads its text as markup. The style sheet gives each tone and scale."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    label.setProperty("tone", tone)
    label.setProperty("scale", scale)
    return label


def heading(text: str = "") -> QLabel:
    return plain_label(text.upper(), tone="muted", scale="heading")


def small_print(text: str = "") -> QLabel:
    return plain_label(text, tone="muted", scale="small", wrap=True)


def size_dialog(dialog: QWidget, window: QWidget, width: int, height: int) -> None:
    """The given size, or the window's if smaller, grown with the text as the screen allows."""
    size = QSize(width, height).boundedTo(window.size())
    grown = size * (theme.text_pixels() / theme.USUAL_TEXT_PIXELS)
    dialog.resize(grown.boundedTo(window.size().expandedTo(window.screen().availableSize() * 0.9)))


class ActionRow(QWidget):
    """A button for each of a changing list of actions, the first one stressed."""

    def __init__(self) -> None:
        super().__init__()
        self._offered: list[tuple[QAction, str]] = []
        self.buttons: list[QPushButton] = []
        self._row = QHBoxLayout(self)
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
            button.setProperty("primary", not self.buttons)
            # A click leaves the keyboard with the table.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setFont(self.font())
            button.clicked.connect(action.trigger)
            self._row.addWidget(button)
            button.show()
            self.buttons.append(button)
        self.setVisible(bool(actions))
        if had_focus and self.buttons:
            self.buttons[0].setFocus()

    def set_text_size(self, pixels: int) -> None:
        font = self.font()
        font.setPixelSize(pixels)
        # With a style sheet, children do not inherit their parent's font.
        for widget in (self, *self.buttons):
            widget.setFont(font)
