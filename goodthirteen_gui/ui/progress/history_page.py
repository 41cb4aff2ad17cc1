"""The list of past games, with its filters."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics, QPalette
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeView,
    QVBoxLayout,
    QWidget,
)

from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.keeping.history import COLUMNS, HistoryModel
from goodthirteen_gui.models.table.board import Index
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.listing import Order, Summary, played_rules, result_names
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.access.labels import named_combo_box
from goodthirteen_gui.ui.dialogs.rules_box import rules_box
from goodthirteen_gui.ui.widgets import plain_label, small_print

_ORDERS = [column.order for column in COLUMNS]
_CELL_PADDING = 16
_SORT_ARROW = 12
_ROWS_MEASURED = 60


class _ResultDelegate(QStyledItemDelegate):
    """Wins stand out."""

    def __init__(self, model: HistoryModel) -> None:
        super().__init__(model)
        self._model = model

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if self._model.games[index.row()].result == Status.WON:
            option.palette.setColor(QPalette.ColorRole.Text, option.palette.accent().color())
            option.font.setBold(True)


class HistoryPage(QWidget):
    refreshing = Signal()
    failed = Signal(str)
    selection_changed = Signal()

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._has_failed = False
        self.model = HistoryModel(database, self)
        self.game = rules_box(None, played_rules(database))
        self.result = named_combo_box(_("Result"))
        self.result.addItem(_("All results"))
        for result, name in result_names().items():
            self.result.addItem(name, result)
        self.unaided = QCheckBox(_("Without help only"))
        self.table = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
        self.table.setObjectName("games")
        self.table.setAccessibleName(_("Games played"))
        self.table.setAllColumnsShowFocus(True)
        self.table.setModel(self.model)
        self.table.setItemDelegateForColumn(
            _ORDERS.index(Order.RESULT), _ResultDelegate(self.model)
        )
        self.table.header().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        self.table.setSortingEnabled(True)
        self.empty = plain_label(tone="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        QVBoxLayout(self.table.viewport()).addWidget(self.empty)
        self.count = small_print()
        filters = QHBoxLayout()
        for widget in (self.game, self.result, self.unaided):
            filters.addWidget(widget)
        filters.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 10, 0, 0)
        column.addLayout(filters)
        column.addWidget(self.table, 1)
        column.addWidget(self.count)
        self.game.currentIndexChanged.connect(self.refresh)
        self.result.currentIndexChanged.connect(self.refresh)
        self.unaided.toggled.connect(self.refresh)
        self.model.modelAboutToBeReset.connect(self._begin)
        self.model.modelReset.connect(self._show_games)
        self.model.failed.connect(self._fail)
        self.table.selectionModel().selectionChanged.connect(self.selection_changed)

    @property
    def selected(self) -> Summary | None:
        rows = self.table.selectionModel().selectedRows()
        return self.model.games[rows[0].row()] if rows else None

    def refresh(self) -> None:
        rules = self.game.currentData()
        result, unaided = self.result.currentData(), self.unaided.isChecked()
        self.model.select(replace(self.model.query, rules=rules, result=result, unaided=unaided))

    def _begin(self) -> None:
        self._has_failed = False
        self.refreshing.emit()

    def _fail(self, message: str) -> None:
        self._has_failed = True
        self.failed.emit(message)

    def _show_games(self) -> None:
        query, total = self.model.query, self.model.total
        if self._has_failed:
            self.empty.setText(_("The history cannot be shown just now."))
        elif query.rules or query.result or query.unaided:
            self.empty.setText(_("No games match these filters."))
        else:
            self.empty.setText(_("No games yet. Each one appears here from its first move."))
        self.empty.setVisible(not total)
        self.table.setAccessibleDescription("" if total else self.empty.text())
        self.table.setHeaderHidden(not total)
        policy = Qt.ScrollBarPolicy
        self.table.setHorizontalScrollBarPolicy(
            policy.ScrollBarAsNeeded if total else policy.ScrollBarAlwaysOff
        )
        count = ngettext(
            "{n:,} game. A star marks a result with help.",
            "{n:,} games. A star marks a result with help.",
            total,
        )
        self.count.setText(count.format(n=total) if total else "")
        self._fit_columns()
        # Columns that the game filter leaves with nothing to say.
        self.table.setColumnHidden(_ORDERS.index(Order.GAME), query.rules is not None)
        for order in (Order.ACCURACY, Order.PAR):
            is_unscored = query.rules is not None and not query.rules.is_scored
            self.table.setColumnHidden(_ORDERS.index(order), is_unscored)
        self.table.setCurrentIndex(self.model.index(0, 0))
        self.selection_changed.emit()

    def _fit_columns(self) -> None:
        """Qt's own fitting asks the model for seven roles of every cell, which is slow."""
        bold = theme.font(self.table.fontInfo().pixelSize(), bold=True)
        games = self.model.games[:_ROWS_MEASURED]
        for place, column in enumerate(COLUMNS):
            font = bold if column.order is Order.RESULT else self.table.font()
            width_of = QFontMetrics(font).horizontalAdvance
            # The last column takes what is left, and its tool tips hold the rest.
            texts = set() if column is COLUMNS[-1] else set(map(column.text, games))
            widest = max(map(width_of, texts), default=0)
            title = width_of(column.title()) + _CELL_PADDING + _SORT_ARROW
            self.table.setColumnWidth(place, max(title, widest + _CELL_PADDING))
