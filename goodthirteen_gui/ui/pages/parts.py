"""The building blocks of the pages. Their lengths are in ems, so that they grow with the text."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QLabel,
    QLayout,
    QPushButton,
    QTabBar,
    QWidget,
)

from goodthirteen_gui.ui.widgets import plain_label

ENTER_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter
GAP = 0.75  # Between tiles.
_EMBLEM = 6.5
_FAINT = 0.3
Direction = QBoxLayout.Direction
Part = QWidget | QLayout | None  # None is room that stretches.


def em(widget: QWidget) -> int:
    """The size of a widget's text, in pixels."""
    widget.ensurePolished()
    return widget.fontInfo().pixelSize()


def row(*parts: Part, gap: float = GAP) -> QBoxLayout:
    return _box(Direction.LeftToRight, parts, gap)


def column(*parts: Part, gap: float = GAP) -> QBoxLayout:
    return _box(Direction.TopToBottom, parts, gap)


def _box(direction: Direction, parts: Sequence[Part], gap: float) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setContentsMargins(0, 0, 0, 0)
    box.setProperty("gap", gap)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QWidget):
            box.addWidget(part)
        else:
            box.addLayout(part)
    return box


def set_gaps(widget: QWidget, pixels: int) -> None:
    """Space all the rows, columns and grids within a widget for text of this size."""
    for layout in widget.findChildren(QLayout):
        if (gap := layout.property("gap")) is not None:
            layout.setSpacing(round(gap * pixels))


def stack_if(is_narrow: bool, *boxes: QBoxLayout) -> None:
    """Turn rows into columns, or back."""
    for box in boxes:
        box.setDirection(Direction.TopToBottom if is_narrow else Direction.LeftToRight)


def centred(text: str = "", *, tone: str = "", scale: str = "", wrap: bool = False) -> QLabel:
    label = plain_label(text, tone=tone, scale=scale, wrap=wrap)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label


def tab_bar(name: str) -> QTabBar:
    bar = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
    bar.setAccessibleName(name)
    bar.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    bar.setElideMode(Qt.TextElideMode.ElideRight)
    return bar


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet reads."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)


def make_gold(button: QPushButton, is_gold: bool = True) -> None:
    restyle(button, "primary", is_gold)


def paint_tick(painter: QPainter, centre: QPointF, reach: float, colour: QColor) -> None:
    """Drawn, since not every font has one."""
    cap, join = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    painter.setPen(QPen(colour, 0.38 * reach, c=cap, j=join))
    corners = QPointF(-1, 0.05), QPointF(-0.3, 0.75), QPointF(1, -0.7)
    painter.drawPolyline([centre + corner * reach for corner in corners])


class Tile(QFrame):
    """A rounded panel."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("tile")


class Shelf(QGridLayout):
    """Widgets of equal width, on as few rows as hold them."""

    def __init__(self, widgets: Sequence[QWidget], gap: float = GAP) -> None:
        super().__init__()
        self.setProperty("gap", gap)
        self._widgets = widgets
        self._columns = 0
        self.wrap(len(widgets))

    def wrap(self, most_columns: int, places: int = 0) -> None:
        """Share them, or so many places, evenly among the rows."""
        places = places or len(self._widgets)
        columns = ceil(places / ceil(places / max(1, most_columns)))
        if columns == self._columns:
            return
        for place, widget in enumerate(self._widgets):
            self.removeWidget(widget)
            self.addWidget(widget, *divmod(place, columns))
        for index in range(max(columns, self._columns)):
            self.setColumnStretch(index, int(index < columns))
        self._columns = columns


class Emblem(QWidget):
    """A medal or a face. One that is not yet earned is faint."""

    def __init__(self, icon: QIcon, name: str) -> None:
        super().__init__(accessibleName=name)
        self._icon = icon
        self.is_earned = True

    def set_earned(self, is_earned: bool) -> None:
        self.is_earned = is_earned
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(_EMBLEM * em(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.is_earned else _FAINT)
            self._icon.paint(painter, self.rect())
