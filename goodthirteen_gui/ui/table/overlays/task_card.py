"""The card that carries a lesson, or the task of a puzzle or a drill."""

from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QVBoxLayout, QWidget

from goodthirteen_gui.models.messages import Task
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.table.overlays.card_row import CardRow
from goodthirteen_gui.ui.widgets import height_at, plain_label, unbroken

_WIDE_IN_TEXT = 30


class TaskCard(QFrame):
    def __init__(self, parent: QWidget, actions: Actions) -> None:
        super().__init__(parent)
        self.setObjectName("card")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._actions = actions
        self.task: Task | None = None
        self._tallest: dict[tuple[int, int], int] = {}
        self.title, self.text = plain_label(tone="accent", wrap=True), plain_label(wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.leave = QPushButton(autoDefault=True)
        self.leave.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.leave.clicked.connect(self._leave)
        self.piles = [(plain_label(tone="muted"), CardRow()) for _pile in range(2)]
        self._column = QVBoxLayout(self)
        self._head = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._head.addWidget(self.title, 1)
        self._column.addLayout(self._head)
        self._column.addWidget(self.text, 1)
        self._rows = [QBoxLayout(QBoxLayout.Direction.LeftToRight) for _pile in self.piles]
        for row, (name, cards) in zip(self._rows, self.piles, strict=True):
            row.addWidget(name)
            row.addWidget(cards, 1)
            self._column.addLayout(row)
        self._head.addWidget(self.leave)

    def show_task(self, task: Task) -> None:
        if not (self.isVisible() and task.keeps_height):
            self._tallest = {}
        self.task = task
        self.title.setText(task.title)
        self.setAccessibleName(task.title)
        self.text.setText(unbroken(task.text))
        self.leave.setText(task.leave_label)
        for (name, cards), shown in zip_longest(self.piles, task.shown):
            name.setVisible(bool(shown))
            cards.setVisible(bool(shown))
            if shown:
                name.setText(shown[0])
                cards.show_cards(*shown)

    def fit(self, width: int, pixels: int) -> int:
        """Return its height. It never shrinks from step to step, which would move the cards."""
        is_wide, ways = width >= _WIDE_IN_TEXT * pixels, QBoxLayout.Direction
        if is_wide != (self._head.indexOf(self.leave) >= 0):
            (self._column if is_wide else self._head).removeWidget(self.leave)
            (self._head if is_wide else self._column).addWidget(self.leave)
        self.title.setFont(theme.font(1.15 * pixels, bold=True))
        self.text.setFont(theme.font(pixels))
        self.leave.setFont(theme.font(0.9 * pixels))
        for row, (name, cards) in zip(self._rows, self.piles, strict=True):
            row.setDirection(ways.LeftToRight if is_wide else ways.TopToBottom)
            row.setSpacing(pixels // 2 if is_wide else 0)
            name.setFont(theme.font(0.9 * pixels))
            cards.setFixedHeight(round((2.3 if is_wide else 2) * pixels))
        across, down = round(0.8 * pixels), round(0.4 * pixels)
        self._column.setContentsMargins(across, down, across if not is_wide else down, down)
        self._column.setSpacing(round(0.2 * pixels))
        height = max(self._tallest.get((width, pixels), 0), height_at(self, width))
        self._tallest[width, pixels] = height
        return height

    def _leave(self) -> None:
        if self.task:
            getattr(self._actions, self.task.leave).trigger()
