"""A strip above the table for news that must stay until it is read. It blocks nothing."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton

from goodthirteen_gui.i18n import _
from goodthirteen_gui.ui.widgets import plain_label

_MOST_MESSAGES = 3


class Banner(QFrame):
    told = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.label = plain_label(wrap=True)
        self.label.setMinimumWidth(1)  # A long path must not widen the window.
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.label.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.dismiss = QPushButton()
        self.dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.dismiss.clicked.connect(self.hide)
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 6, 10, 6)
        row.addWidget(self.label, 1)
        row.addWidget(self.dismiss)
        self._messages: list[str] = []
        self.hide()

    def retranslate(self) -> None:
        self.dismiss.setText(_("Dismiss"))

    def tell(self, message: str) -> None:
        earlier = [] if self.isHidden() else [text for text in self._messages if text != message]
        self._messages = [*earlier, message][-_MOST_MESSAGES:]
        self.label.setText("\n".join(self._messages))
        self.dismiss.setAccessibleDescription(self.label.text())
        self.show()
        self.told.emit(message)
