"""The panel beside the table, for a review or a solution."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.theme.styling import sizes_sheet

if TYPE_CHECKING:
    from goodthirteen_gui.ui.panels.review_page import ReviewPage
    from goodthirteen_gui.ui.panels.solution_page import SolutionPage

_SHARE = 0.3  # Of the window's width, between these two, in text heights.
_NARROWEST, _WIDEST = 17.5, 23


class SidePanel(QWidget):
    left = Signal()  # A page, which may have had the focus.

    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self._session, self._actions = session, actions
        self.page: ReviewPage | SolutionPage | None = None
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self._column = QVBoxLayout(self)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self.hide()
        session.changed.connect(self._follow_session)

    @cached_property
    def review_page(self) -> "ReviewPage":
        """Built when first needed, to keep the launch short."""
        from goodthirteen_gui.ui.panels.review_page import ReviewPage

        self._column.addWidget(page := ReviewPage(self._session, self._actions))
        return page

    @cached_property
    def solution_page(self) -> "SolutionPage":
        from goodthirteen_gui.ui.panels.solution_page import SolutionPage

        self._column.addWidget(page := SolutionPage(self._session, self._actions))
        return page

    def retranslate(self) -> None:
        self.setAccessibleName(_("Side panel"))
        for name in vars(self).keys() & {"review_page", "solution_page"}:
            getattr(self, name).retranslate()

    def fit(self, room: QSize) -> None:
        """Take a share of the room. In a large window its text keeps up with the cards."""
        # In steps, since each one restyles it.
        text = max(theme.text_pixels(), 2 * int(min(room.width() / 76, room.height() / 46) / 2))
        if self.styleSheet() != sizes_sheet(text):
            self.setStyleSheet(sizes_sheet(text))
        self.setFixedWidth(
            round(min(max(_SHARE * room.width(), _NARROWEST * text), _WIDEST * text))
        )
        self._column.setContentsMargins(*[round(0.7 * text)] * 4)

    def _follow_session(self) -> None:
        before, self.page = self.page, None
        if self._session.messenger.now.comment:
            self.page = self.review_page
        elif self._session.line_player.solution:
            self.page = self.solution_page
        if before and before is not self.page:
            self.left.emit()
            before.hide()
        self.setVisible(self.page is not None)
        if self.page:
            self.page.show()
            self.page.refresh()
        if self.page is not before and self._session.messenger.now.comment:
            self.review_page.graph.setFocus()
