"""The words under or beside the cards: a line of text and what is on offer."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.table.overlays.pill import Pill
from goodthirteen_gui.ui.widgets import ActionRow

_LEAST_MESSAGE_IN_TEXT = 17  # Beside buttons.
_SPACING = 8


class Footer(QWidget):
    """The buttons keep to one end, so that they stay put when the message changes."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("footer")
        self.message = Pill(theme.TABLE.tab, theme.TABLE.text)
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.offers = ActionRow()
        self._line = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._line.setContentsMargins(0, 0, 0, 0)
        self._line.setSpacing(_SPACING)
        self._line.addWidget(self.message, 1)
        self._line.addWidget(self.offers, alignment=Qt.AlignmentFlag.AlignCenter)

    def fit(self, width: int, text_size: int) -> int:
        """Stack the buttons under the message if both do not fit, and return the least height.

        There is always room for two lines, so that the cards seldom have to make way.
        """
        self.message.setFont(theme.font(text_size))
        self.offers.set_text_size(text_size)
        self.offers.fit(width)
        buttons = self.offers.sizeHint() if self.offers.buttons else None
        beside = width - (buttons.width() + _SPACING if buttons else 0)
        is_stacked = beside < _LEAST_MESSAGE_IN_TEXT * text_size
        ways = QBoxLayout.Direction
        self._line.setDirection(ways.TopToBottom if is_stacked else ways.LeftToRight)
        self.message.leans_right = bool(buttons) and not is_stacked
        needed = self.message.size_within(width if is_stacked else beside).height()
        height = max(self.message.height_of(lines=2), needed)
        return height + (buttons.height() + _SPACING if buttons and is_stacked else 0)

    def say(self, text: str, *, warning: bool = False) -> None:
        ink = theme.TABLE.warning if warning else theme.TABLE.text
        if ink != self.message.ink:
            self.message.ink = ink
            self.message.update()
        self.message.setText(text)
