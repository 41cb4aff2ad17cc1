"""The widget that shows the table and hands its events to the gestures."""

from PySide6.QtCore import QAbstractItemModel, QEvent, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QPixmapCache,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.table.keyboard import Keyboard
from goodthirteen_gui.ui.table.overlays.furniture import Furniture
from goodthirteen_gui.ui.table.pointer import Pointer
from goodthirteen_gui.ui.table.scene import TableScene

_ENTER_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter
_CACHE_KIB = 96 * 1024  # Room for a picture of each card on a 4K screen.


class TableView(QGraphicsView):
    """The table, and all that stands on it.

    Scene coordinates are the widget's own, so nothing is ever scaled or scrolled.
    """

    first_painted = Signal()

    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        picker = session.picker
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
        self.furniture = Furniture(self, self.table, session, actions)
        self._has_painted = False

    def set_model(self, model: QAbstractItemModel) -> None:
        self.table.tableau.set_model(model)

    def retranslate(self) -> None:
        self.setAccessibleName(_("Card table"))
        self.furniture.retranslate()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._pointer.cancel()
        self.furniture.arrange()
        super().resizeEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.furniture.arrange()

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
        if event.key() in _ENTER_KEYS and (button := self.furniture.gold_button):
            button.click()
        elif not self._keyboard.press(event):
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._pointer.cancel()
        super().focusOutEvent(event)

    def _skip_celebration(self) -> bool:
        """Bring the result at once, so that a key or click too many cannot sweep it away."""
        is_fanning = self.table.tableau.status is Status.WON and not self.table.is_settled
        celebrating = is_fanning or self.furniture.is_result_entering
        if celebrating:
            self.table.settle()
            self.furniture.settle()
        return celebrating
