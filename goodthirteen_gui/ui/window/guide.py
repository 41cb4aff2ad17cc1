"""The strip above the table that carries the guided game's lessons."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton

from goodthirteen_gui.engine.good_thirteen import chain_after
from goodthirteen_gui.engine.moves import Remove, describe
from goodthirteen_gui.engine.rules import State
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.coaching.tutorial import Lesson
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.table.view import TableView
from goodthirteen_gui.ui.widgets import plain_label


class Guide(QObject):
    """Shows and speaks the current lesson, and offers the way out."""

    spoke = Signal(str)
    left = Signal()

    def __init__(self, view: TableView, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._view = view
        self._session = session
        self._lesson = ""
        self.leave = QAction(_("Leave the guide"), self, autoRepeat=False)
        self.leave.triggered.connect(self._leave)
        view.addAction(self.leave)
        self.strip = GuideStrip(self.leave)
        self.strip.setParent(view.parentWidget())
        self.destroyed.connect(self.strip.deleteLater)
        session.picker.selection.selectionChanged.connect(self._share_escape)
        self._share_escape()
        # On a first run, the first lesson is there before a screen reader can hear it.
        view.first_painted.connect(self._speak)

    def teach(self) -> None:
        session, strip = self._session, self.strip
        # A review and a demonstration need Escape themselves.
        is_busy = session.controller.is_browsing or session.line_player.shown_move is not None
        self.leave.setEnabled(session.controller.is_practice and not is_busy)
        before, self._lesson = self._lesson, ""
        if (lesson := session.tutorial.lesson) and not is_busy:
            strip.teach(lesson, session.tutorial.move, session.controller.state)
            self._lesson = f"{strip.title.text()}. {strip.text.text()}"
        else:
            if strip.leave.hasFocus():
                self._view.setFocus()
            strip.hide()
        if self._lesson != before:
            self._speak()

    def _share_escape(self) -> None:
        """While a card is selected, Escape lets go of it as it does in any game."""
        self.leave.setShortcut("" if self._session.picker.selection.hasSelection() else "Esc")

    def _leave(self) -> None:
        self._session.tutorial.leave()
        self.left.emit()

    def _speak(self) -> None:
        if self._lesson and self._session.tutorial.lesson is Lesson.PAIRS:
            self.spoke.emit(" ".join([self._lesson, _("Escape leaves the guide.")]))
        elif self._lesson:
            self.spoke.emit(self._lesson)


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
