"""The first picture in the window, which needs little more than the rules and the art."""

from PySide6.QtCore import QEvent, QEventLoop, QObject, QSize, QSizeF, QTimer
from PySide6.QtGui import QColor, QPainter

from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import STOCK, Rules
from goodthirteen_gui.models.keeping.instance_lock import InstanceLock
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.table.board import BoardModel
from goodthirteen_gui.storage.waiting import waiting_position
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.art.choice import sketched
from goodthirteen_gui.ui.table.card_painting import paint_in_place, paint_position
from goodthirteen_gui.ui.table.felt import Felt
from goodthirteen_gui.ui.table.layouts import layout_of
from goodthirteen_gui.ui.table.poses import Rest, pose_in
from goodthirteen_gui.ui.table.tableau import Tableau
from goodthirteen_gui.ui.window.main_window import MainWindow

# What the bars and the panel take, and then the footer, until a window has measured them.
_USUAL_ROOM = {"frame": QSize(259, 85), "footer": QSize(600, 91)}
_PATIENCE_MS = 500  # A window that opens minimised is never painted.


class Opening(QObject):
    """The game that waits, where the table is about to show it, or else the stock to deal from.

    The player can read the cards while the rest of the program loads.
    """

    def __init__(self, window: MainWindow, rules: Rules, *, resumes: bool) -> None:
        super().__init__()
        self._window = window
        self._rules = rules
        self._until_painted = QEventLoop()
        self.position = None
        if resumes:
            others = InstanceLock().other_windows()
            self.position = waiting_position(rules, others, window.preferences.resumed_game(rules))

    def appear(self) -> None:
        """Show the window, and return once it is painted. Qt keeps keys and clicks for later."""
        window, loop = self._window, self._until_painted
        theme.choose_theme(theme.Theme.chosen_in(window.preferences))
        window.setWindowTitle(self._rules.full_title)
        window.show()
        window.installEventFilter(self)
        QTimer.singleShot(_PATIENCE_MS, loop, loop.quit)
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        window.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self._until_painted.quit()
            with QPainter(self._window) as painter, sketched(self._window.preferences):
                self._paint(painter, self._window.size())
        return False

    def _paint(self, painter: QPainter, whole: QSize) -> None:
        frame, footer = (_room_for(part, self._window.preferences) for part in _USUAL_ROOM)
        size = (whole - frame).expandedTo(whole / 3)
        least_footer = QSizeF(footer.width(), min(footer.height(), 0.6 * size.height()))
        layout = layout_of(self._rules.name, QSizeF(size), least_footer)
        scheme, top = theme.current_theme().scheme, whole.height() - size.height()
        painter.fillRect(0, 0, whole.width(), top, QColor(scheme.chrome))
        painter.translate(0, top)
        painter.fillRect(size.width(), 0, whole.width(), size.height(), QColor(scheme.panel))
        felt = Felt()
        felt.set_outlines(layout.outlines(self._rules.slots))
        felt.paint(painter, QSizeF(size))
        if self.position:
            deck, state = self.position
            paint_position(painter, Tableau(BoardModel(Record(self._rules, deck), state)), layout)
        else:
            stock = Rest(pose_in(layout.spots[STOCK].rect, face_up=False), 0)
            paint_in_place(painter, None, stock, layout.deep_strip)


def remember_room(preferences: Preferences, frame: QSize, footer: QSize) -> None:
    """So that the cards need not move when the next window is complete."""
    for part, size in zip(_USUAL_ROOM, (frame, footer), strict=True):
        preferences.file.setValue(f"room/{part}", size)


def _room_for(part: str, preferences: Preferences) -> QSize:
    size = preferences.file.value(f"room/{part}")
    return size if isinstance(size, QSize) and size.isValid() else _USUAL_ROOM[part]
