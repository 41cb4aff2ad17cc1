"""The widget that shows the table and hands its events to the gestures."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QPixmapCache,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QPushButton, QWidget

from goodthirteen_gui.engine.moves import Turn
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.messages import Messages
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.table.end_panel import EndPanel, ReviewCard
from goodthirteen_gui.ui.table.footer import Footer
from goodthirteen_gui.ui.table.keyboard import PICK_KEYS, Keyboard
from goodthirteen_gui.ui.table.pointer import Pointer
from goodthirteen_gui.ui.table.scene import TableScene
from goodthirteen_gui.ui.table.score_board import HEIGHT_IN_TEXT, ScoreBoard

_FOOTER_WIDTH_IN_TEXT = 40
_TALL_IN_TEXT = 40  # A table that has room for the score above a review's comment.
_CACHE_KIB = 96 * 1024  # Room for a picture of each card on a 4K screen.


class TableView(QGraphicsView):
    """The table, its footer and its end panel.

    Scene coordinates are the widget's own, so nothing is ever scaled or scrolled.
    """

    first_painted = Signal()

    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        picker, self._messenger, self._actions = session.picker, session.messenger, actions
        # To identify the one that Qt makes, PySide would first load every widget class it has.
        self.setViewport(QWidget(self))
        self.table = TableScene(session.board, picker, session.preferences, self)
        self.setScene(self.table)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        QPixmapCache.setCacheLimit(_CACHE_KIB)
        self.setInteractive(False)
        self.setAcceptDrops(False)  # The window takes them.
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        # The felt covers it all, so nothing need be painted beneath.
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._picker = picker
        self._pointer = Pointer(self.table, picker)
        self._keyboard = Keyboard(self.table, picker)
        self.score = ScoreBoard(self.viewport())
        self.footer = Footer(self.viewport())
        self.end_panel = EndPanel(self.viewport())
        self.review_card = ReviewCard(self.viewport())
        self.draw_button = QPushButton(self.viewport())
        self.draw_button.setObjectName("draw")
        self.draw_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.draw_button.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.draw_button.clicked.connect(picker.turn_stock)
        self.table.tableau.changed.connect(self._follow_table)
        self.table.tableau.reset.connect(self._lay_out_anew)
        session.changed.connect(self._follow_session)
        self._messages = Messages()
        self._text_size = 0
        self._shows_rival = False
        self._was_shown = False
        self._has_painted = False

    def set_model(self, model: QAbstractItemModel) -> None:
        self.table.tableau.set_model(model)

    def show_rival(self, is_wanted: bool) -> None:
        """Beside the score, for when the side panel is not there to show the race."""
        if is_wanted != self._shows_rival:
            self._shows_rival = is_wanted
            self._show_messages()

    def arrange(self) -> None:
        """Fit the cards, and the footer or the end panel, to the widget."""
        if not self._was_shown:
            return
        size = QSizeF(self.viewport().size()).expandedTo(QSizeF(100, 100))
        grown = round(min(size.width() / 62, size.height() / 44))
        text_size = max(theme.text_pixels(), grown)
        if text_size != self._text_size:
            self._text_size = text_size
            for part in (self.footer, self.end_panel, self.review_card):
                part.set_text_size(text_size)
        self._share_footer(size, text_size)
        self._place_draw_button(text_size)

    def _share_footer(self, size: QSizeF, text_size: int) -> None:
        """The cards make way for what stands under them, so that it never hides one."""
        panel = next((p for p in (self.end_panel, self.review_card) if not p.isHidden()), None)
        wish = _FOOTER_WIDTH_IN_TEXT * text_size
        roomy = self.table.layout_for(size, QSizeF(wish, 0))
        width = int(min(wish, roomy.footer.width()))
        height = panel.fit(width) if panel else self.footer.fit(width, text_size)
        has_room = not panel or roomy.score or size.height() >= _TALL_IN_TEXT * text_size
        is_over = panel is self.end_panel or self.table.tableau.status is Status.WON
        shows_score = bool(self._messenger.now.score and has_room and not is_over)
        above = HEIGHT_IN_TEXT * text_size if shows_score and not roomy.score else 0
        self.table.fit(size, QSizeF(wish, min(above + height, 0.6 * size.height())))
        block = QRectF(0, 0, width, above + height)
        block.moveCenter(self.table.layout.footer.center())
        (panel or self.footer).setGeometry(block.adjusted(0, above, 0, 0).toRect())
        self.footer.setVisible(not panel)
        self.score.arrange(text_size, upright=bool(roomy.score))
        place = (self.table.layout.score or block.adjusted(0, 0, 0, -height)).toRect()
        if roomy.score:  # Its corner is measured in cards, which may be small beside the text.
            place.setSize(place.size().expandedTo(self.score.sizeHint()))
            place.moveRight(min(place.right(), self.viewport().rect().right()))
        self.score.setGeometry(place)
        self.score.setVisible(shows_score)

    def retranslate(self) -> None:
        self.setAccessibleName(_("Card table"))
        self.draw_button.setToolTip(_("Draw or recycle (D)"))
        self._follow_table()
        self._text_size = 0  # A new style sheet resets the fonts.
        self.score.forget_fonts()
        self._show_messages()

    def _follow_session(self) -> None:
        if self._messenger.now != self._messages:
            self._show_messages()

    def _show_messages(self) -> None:
        now = self._messages = self._messenger.now
        offers = [getattr(self._actions, offer) for offer in now.offers]
        if now.score:
            self.score.show_score(now.score, with_rival=self._shows_rival)
        self.footer.say(now.message, warning=now.is_warning)
        self.footer.offers.offer([] if now.ending or now.comment else offers)
        if now.ending:
            self.end_panel.announce(now.ending.title, now.ending.detail, offers)
        else:
            self._hide(self.end_panel)
        if now.comment:
            self.review_card.announce(now.comment.title, now.remark or now.comment.text, offers)
        else:
            self._hide(self.review_card)
        self.arrange()

    def _hide(self, panel: EndPanel) -> None:
        if panel.isAncestorOf(QApplication.focusWidget() or self):
            self.setFocus()
        panel.hide()

    def _lay_out_anew(self) -> None:
        self._show_messages()  # The cards are dealt into the room that these leave.
        self._follow_table()

    def _place_draw_button(self, text_size: int) -> None:
        place = self.table.layout.draw_button
        is_playing = self.table.tableau.status is Status.PLAYING
        self.draw_button.setVisible(place is not None and is_playing)
        if place is not None:
            self.draw_button.setFont(theme.font(min(text_size, place.height() * 0.55), bold=True))
            self.draw_button.setGeometry(place.toRect())

    def _follow_table(self) -> None:
        move = self._picker.stock_move()
        self.draw_button.setText(_("Recycle") if move is Turn.RECYCLE else _("Draw"))
        self.draw_button.setEnabled(move is not None)
        self.draw_button.setDefault(self.table.tableau.is_turn_hinted)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._pointer.cancel()
        self.arrange()
        super().resizeEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._was_shown = True
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._has_painted:
            self._has_painted = True
            self.first_painted.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        if event.button() != Qt.MouseButton.LeftButton:
            self._pointer.cancel()
            self._picker.let_go()
        elif not self._skip_celebration():
            self._pointer.press(event.position(), event.timestamp())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer.move(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pointer.release(event.position())

    def wheelEvent(self, event: QEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._skip_celebration():
            return
        if event.text() or event.key() == Qt.Key.Key_Escape:
            self._pointer.cancel()
        if event.key() in PICK_KEYS and not self.end_panel.isHidden():
            # Focus, not a click: one Enter too many must not sweep the result away.
            self.end_panel.focus_first_step()
        elif not self._keyboard.press(event):
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._pointer.cancel()
        super().focusOutEvent(event)

    def _skip_celebration(self) -> bool:
        celebrating = self.table.tableau.status is Status.WON and not self.table.is_settled
        if celebrating:
            self.table.settle()
        return celebrating
