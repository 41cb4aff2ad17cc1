"""The side panel while a solution is shown: its steps, and the buttons that go through them."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QApplication,
    QGridLayout,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from goodthirteen_gui.engine.steps import LineStep
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.widgets import plain_label, small_print


class SolutionPage(QWidget):
    """The buttons stand at the foot, where no change of text can move them."""

    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self._player, self._actions = session.line_player, actions
        self._listed: list[LineStep] = []
        self._shown: object = None
        self.progress = plain_label(scale="title", wrap=True)
        self.claim = small_print()
        self.steps = QListWidget()
        self.steps.setSpacing(2)
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.steps.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.steps.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.steps.currentRowChanged.connect(self._go_to_row)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for row, part in enumerate((self.progress, self.claim, self.steps)):
            grid.addWidget(part, row, 0, 1, 2)
        grid.setRowStretch(2, 1)
        self.buttons = {}
        for action, *place in (
            (actions.step_back, 3, 0, 1, 1),
            (actions.step, 3, 1, 1, 1),
            (actions.pause, 4, 0, 1, 2),
            (actions.copy_solution, 5, 0, 1, 1),
            (actions.stop, 5, 1, 1, 1),
        ):
            button = self.buttons[action] = QPushButton(autoDefault=True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.setProperty("narrow", True)
            button.clicked.connect(action.trigger)
            grid.addWidget(button, *place)
        self.retranslate()

    def retranslate(self) -> None:
        self.steps.setAccessibleName(_("Solution"))
        for action, button in self.buttons.items():
            button.setText(action.iconText())
            button.setToolTip(action.toolTip())
        self._shown = None
        self.refresh()

    def refresh(self) -> None:
        player = self._player
        now = player.steps, player.claim, player.place, player.is_paused
        if not player.solution or now == self._shown:
            return
        self._shown = now
        self.progress.setText(player.progress)
        self.claim.setText(player.claim)
        self.steps.setAccessibleDescription(player.claim)
        if player.steps != self._listed:
            self._listed = player.steps
            with QSignalBlocker(self.steps):  # Emptying it moves its current row.
                self.steps.clear()
            for number, step in enumerate(player.steps, start=1):
                item = QListWidgetItem(f"{number}.  {step.brief}", self.steps)
                item.setToolTip(step.words)
            self.steps.addItem(_("End"))
        self.steps.setCurrentRow(player.place)
        self._keep_next_step_in_view()
        self.buttons[self._actions.pause].setText(_("Play") if player.is_paused else _("Pause"))

    def _keep_next_step_in_view(self) -> None:
        """The list stands still while it can, which is easier to read along with."""
        if QApplication.mouseButtons():  # Another row would slide under the click.
            return
        steps = self.steps
        following = steps.item(min(steps.currentRow() + 1, steps.count() - 1))
        if steps.visualItemRect(following).bottom() >= steps.contentsRect().height():
            steps.scrollTo(steps.currentIndex(), QListWidget.ScrollHint.PositionAtCenter)

    def _go_to_row(self, row: int) -> None:
        if row not in (-1, self._player.place):
            self._player.go_to(row)
