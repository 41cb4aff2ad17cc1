"""The review's two small tables: where the score came from, and the choices in a position."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeView,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from goodthirteen_gui.analysis.findings import Split
from goodthirteen_gui.engine.moves import Move, in_symbols
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.table.board import Index
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.widgets import plain_label

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_BAR = Qt.ItemDataRole.UserRole
_CHOICES_IN_VIEW = 4


def as_two_columns(view: QTreeView) -> None:
    """A list whose rows end in a figure."""
    view.setRootIsDecorated(False)
    view.setHeaderHidden(True)
    view.setUniformRowHeights(True)
    view.setAllColumnsShowFocus(True)
    view.header().setStretchLastSection(False)
    view.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    view.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)


class SplitTable(QWidget):
    """A typical deal, luck and choices, and their sum."""

    def __init__(self) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(0, 1)
        self.rows = [(plain_label(wrap=True), plain_label(scale="strong")) for _row in range(4)]
        for row, (name, figure) in zip((0, 1, 2, 4), self.rows, strict=True):
            grid.addWidget(name, row, 0)
            grid.addWidget(figure, row, 1, _RIGHT)
        grid.addWidget(QFrame(frameShape=QFrame.Shape.HLine), 3, 0, 1, 2)

    def show_split(self, split: Split, *, is_over: bool) -> None:
        typical, luck, errors = split.rounded()
        lines = (
            (_("Best play, typical deal"), str(typical)),
            (_("Your luck"), f"{luck:+}" if luck else "0"),
            (_("Your choices"), str(-errors)),
            (_("Your score") if is_over else _("Heading for"), str(typical + luck - errors)),
        )
        for (name, figure), (words, number) in zip(self.rows, lines, strict=True):
            name.setText(words)
            figure.setText(number.replace("-", "−"))


class Choices(QTreeWidget):
    """Every legal move with its value, best first, each on a bar."""

    def __init__(self) -> None:
        super().__init__(columnCount=2)
        as_two_columns(self)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setItemDelegateForColumn(0, _Bars(self))

    def show_values(self, values: Mapping[Move, float], played: Move | None) -> None:
        self.clear()
        best = max(values.values(), default=1)
        for move in sorted(values, key=lambda move: (-values[move], move != played)):
            name = in_symbols(move)
            yours = _("{move} (yours)").format(move=name) if move == played else name
            item = QTreeWidgetItem(self, [yours, str(round(values[move]))])
            item.setTextAlignment(1, _RIGHT)
            item.setData(0, _BAR, values[move] / best)
            colour = theme.TABLE.warning if move == played else self.palette().mid().color()
            item.setData(0, _BAR + 1, theme.TABLE.hint if values[move] == best else colour)
        row = max(self.sizeHintForRow(0), self.fontMetrics().height() + 4)
        self.setFixedHeight(_CHOICES_IN_VIEW * row + 2 * self.frameWidth())


class _Bars(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        bar, colour = QRectF(option.rect).adjusted(0, 1, 0, -1), QColor(index.data(_BAR + 1))
        bar.setWidth(bar.width() * index.data(_BAR))
        colour.setAlpha(80)
        painter.fillRect(bar, colour)
        super().paint(painter, option, index)
