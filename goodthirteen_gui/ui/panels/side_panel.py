"""The panel beside the table."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.table.activity import Panel
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.panels.coach_page import CoachPage

if TYPE_CHECKING:
    from goodthirteen_gui.ui.panels.review_page import ReviewPage
    from goodthirteen_gui.ui.panels.solution_page import SolutionPage

_WIDTH_IN_TEXT = 18.5
_CRAMPED_WIDTH_IN_TEXT = 14.5
_LEAST_TABLE_WIDTH = 630  # For the cards; larger text needs more.
_LEAST_TABLE_WIDTH_IN_TEXT = 38


class SidePanel(QScrollArea):
    folded = Signal(bool)
    left = Signal()  # A page, which may have had the focus.

    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__(widgetResizable=True)
        self._session = session
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.coach_page = CoachPage(session, actions)
        self._actions = actions
        self.page: QWidget = self.coach_page
        pages = QWidget()
        self._column = QVBoxLayout(pages)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self.coach_page)
        self.setWidget(pages)
        self._is_insisted_on = False  # By a player who asked for it in a narrow window.
        actions.side_panel.setCheckable(True)
        actions.side_panel.triggered.connect(self._show_or_hide)
        session.changed.connect(self.arrange)

    @cached_property
    def review_page(self) -> "ReviewPage":
        """Built when first needed, to keep the launch short."""
        from goodthirteen_gui.ui.panels.review_page import ReviewPage

        page = ReviewPage(self._session)
        self._column.addWidget(page)
        page.hide()
        return page

    @cached_property
    def solution_page(self) -> "SolutionPage":
        from goodthirteen_gui.ui.panels.solution_page import SolutionPage

        page = SolutionPage(self._session, self._actions)
        self._column.addWidget(page)
        page.hide()
        return page

    def retranslate(self) -> None:
        self.setAccessibleName(_("Side panel"))
        self.coach_page.retranslate()
        for name in vars(self).keys() & {"review_page", "solution_page"}:
            getattr(self, name).retranslate()

    def _fits(self) -> bool:
        text = self.fontInfo().pixelSize()
        table = max(_LEAST_TABLE_WIDTH, _LEAST_TABLE_WIDTH_IN_TEXT * text)
        return self.window().width() >= table + _WIDTH_IN_TEXT * text

    def _show_or_hide(self, is_wanted: bool) -> None:
        is_cramped = not self._fits()
        self._is_insisted_on = is_wanted and is_cramped
        if is_wanted or not is_cramped:
            self._session.preferences.side_panel = is_wanted
        self.arrange()

    def arrange(self) -> None:
        """Show the page that is due. The coach's folds away when unwanted or cramped."""
        session, before = self._session, self.page
        page: CoachPage | ReviewPage | SolutionPage = self.coach_page
        wanted = session.controller.activity.panel
        if wanted is Panel.REVIEW:
            page = self.review_page
        elif session.line_player.solution:
            page = self.solution_page
        self.page, fits = page, self._fits()
        width = _WIDTH_IN_TEXT if fits else _CRAMPED_WIDTH_IN_TEXT
        text = self.fontInfo().pixelSize()
        self.setFixedWidth(round(width * text))
        self._column.setContentsMargins(*[text - theme.text_pixels()] * 4)
        is_wanted = session.preferences.side_panel and (fits or self._is_insisted_on)
        self._actions.side_panel.setChecked(is_wanted)
        if page is not before:
            self.left.emit()
            before.hide()
            page.show()
        self.setVisible(page is not self.coach_page or (is_wanted and wanted is not None))
        self.folded.emit(self.isHidden())
        page.refresh()
        if page is not before and wanted is Panel.REVIEW:
            self.review_page.moves.setFocus()
