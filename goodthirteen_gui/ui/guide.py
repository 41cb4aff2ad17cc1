"""The strip above the table that carries the guided game's lessons."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton

from goodthirteen_gui.engine.good_thirteen import chain_after
from goodthirteen_gui.engine.moves import Remove, describe
from goodthirteen_gui.engine.rules import State
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.tutorial import Lesson
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.widgets import plain_label


class GuideStrip(QFrame):
    def __init__(self, leave: QAction) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.setAccessibleName(_("Guided game"))
        self.title = plain_label(wrap=True)
        self.text = plain_label(wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        pixels = self.fontInfo().pixelSize()
        self.title.setFont(theme.font(1.2 * pixels, bold=True))
        self.text.setFont(theme.font(1.1 * pixels))
        self.leave = QPushButton(_("Leave the guide (Esc)"), autoDefault=True)
        self.leave.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.leave.clicked.connect(leave.trigger)
        grid = QGridLayout(self)
        grid.setContentsMargins(16, 6, 10, 8)
        grid.setVerticalSpacing(2)
        grid.addWidget(self.title, 0, 0)
        grid.addWidget(self.leave, 0, 1)
        grid.addWidget(self.text, 1, 0, 1, 2)
        grid.setColumnStretch(0, 1)
        self.hide()

    def teach(self, lesson: Lesson, move: Remove | None, state: State) -> None:
        topic, text = _wording(lesson, move, state)
        title = _("Step {step} of {steps}: {topic}")
        self.title.setText(title.format(step=lesson.value, steps=len(Lesson), topic=topic))
        self.text.setText(text.format(move=describe(move) if move else ""))
        if self.isVisible():
            # It never shrinks from step to step, which would move the cards under the pointer.
            self.text.setMinimumHeight(self.text.height())
        self.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.text.setMinimumHeight(2 * self.text.fontMetrics().lineSpacing())
        super().resizeEvent(event)


def _wording(lesson: Lesson, move: Remove | None, state: State) -> tuple[str, str]:
    match lesson:
        case Lesson.PAIRS:
            return _("Pairs"), _(
                "Two cards that total 13 leave the table together. {move}: click both, drag one "
                "onto the other, or type their ranks."
            )
        case Lesson.REFILLS:
            return _("Refills"), _(
                "The stock fills each gap with a card marked “new”. An Ace counts 1, a Jack 11 "
                "and a Queen 12. {move}."
            )
        case Lesson.KINGS:
            return _("Kings"), _(
                "A King counts 13, so it needs no partner. {move}: click it, or type K."
            )
        case Lesson.CHAINS if move and chain_after(state, move) > 1:
            return _("Chains"), _(
                "Use a new card and your chain grows by one; otherwise it starts again. Each "
                "removal scores the chain's length. {move}."
            )
        case Lesson.CHAINS:
            return _("Chains"), _(
                "Each removal scores the chain's length, and only a new card lengthens it. None "
                "fits now, so start another chain. {move}."
            )
    return _("Winning"), _(
        "Clear all 52 cards to win. The deal decides whether you can; your order decides only "
        "the score. Play on for practice, or press Escape for a real game."
    )
