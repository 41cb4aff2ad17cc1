"""The page of puzzles: what is solved, and the way to the next one or to the player's mistakes."""

from collections.abc import Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from goodthirteen_gui.analysis.puzzle_book import (
    Puzzle,
    next_puzzle,
    puzzle_count,
    puzzles,
    puzzles_by_theme,
)
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.storage.exercises import MOST_DRILLS
from goodthirteen_gui.ui.access.labels import named_combo_box
from goodthirteen_gui.ui.sizes import size_dialog
from goodthirteen_gui.ui.widgets import plain_label, small_print

_ID = Qt.ItemDataRole.UserRole


class PuzzleDialog(QDialog):
    """The puzzles of one game at a time, a row for each theme. Raises MissingDataError."""

    chosen = Signal(object)
    drills_chosen = Signal()

    def __init__(self, parent: QWidget, rules: Rules, solved: Collection[str], drills: int) -> None:
        self._book, self._solved = puzzles(), solved
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Puzzles"))
        self.game = named_combo_box(_("Game"))
        for name in dict.fromkeys(puzzle.rules.name for puzzle in self._book.values()):
            self.game.addItem(GAMES[name]().title, name)
        self.game.setCurrentIndex(max(0, self.game.findData(rules.name)))
        self.count = plain_label(tone="accent")
        self.grid = QTableWidget()
        self.grid.setTabKeyNavigation(False)
        self.grid.setAccessibleName(_("Puzzles"))
        self.grid.setObjectName("puzzles")
        self.grid.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.grid.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.grid.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.grid.horizontalHeader().hide()
        self.grid.horizontalHeader().setMinimumSectionSize(
            self.fontMetrics().horizontalAdvance("000")
        )
        for header in (self.grid.horizontalHeader(), self.grid.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.retired = small_print()
        self.task = plain_label(wrap=True)
        buttons, role = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        self.play = buttons.addButton(_("Play"), role.AcceptRole)
        count = f"{drills}+" if drills == MOST_DRILLS else drills
        self.drills = buttons.addButton(_("Your mistakes ({n})").format(n=count), role.ResetRole)
        self.drills.setEnabled(drills > 0)
        self.drills.setAutoDefault(False)
        buttons.addButton(_("Close"), role.RejectRole)
        top = QHBoxLayout()
        top.addWidget(self.game)
        top.addStretch()
        top.addWidget(self.count)
        column = QVBoxLayout(self)
        if self.game.currentData() != rules.name:
            note = _("{game} has no puzzles. These are from other games.").format(game=rules.title)
            column.addWidget(plain_label(note, wrap=True))
            self.grid.setAccessibleDescription(note)
        column.addLayout(top)
        column.addWidget(self.retired)
        column.addWidget(self.grid, 1)
        column.addWidget(self.task)
        column.addWidget(small_print(_("Mistakes from your own games come back as puzzles, too.")))
        column.addWidget(buttons)
        self.play.setDefault(True)
        self.game.currentIndexChanged.connect(self._fill)
        self.grid.currentItemChanged.connect(self._describe)
        self.grid.itemActivated.connect(self._choose)
        self.drills.clicked.connect(self._choose_drills)
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        self._fill()
        self.grid.setFocus()
        size_dialog(self, parent, 960, 460)

    def _fill(self) -> None:
        game = self.game.currentData()
        rows = puzzles_by_theme(game)
        self.grid.clear()
        self.grid.setRowCount(len(rows))
        self.grid.setColumnCount(max(map(len, rows.values())))
        self.grid.setVerticalHeaderLabels([f"{t.words.title}\n{t.words.motto}" for t in rows])
        following = next_puzzle(game, self._solved)
        for row, row_puzzles in enumerate(rows.values()):
            for column in range(len(row_puzzles), self.grid.columnCount()):
                self.grid.setItem(row, column, _no_puzzle())
            for column, puzzle in enumerate(row_puzzles):
                self.grid.setItem(row, column, self._item(puzzle, column + 1))
                if puzzle is following or row == column == 0:
                    self.grid.setCurrentCell(row, column)
        self._show_count(game)

    def _show_count(self, game: str) -> None:
        done, total, retired = puzzle_count(game, self._solved)
        self.count.setText(_("{done} of {all} solved").format(done=done, all=total))
        note = ngettext(
            "That includes {n} solved puzzle that this page no longer offers.",
            "That includes {n} solved puzzles that this page no longer offers.",
            retired,
        )
        self.retired.setText(note.format(n=retired) if retired else "")
        self.retired.setVisible(retired > 0)
        self.setAccessibleDescription(f"{self.count.text()}\n{self.retired.text()}".strip())

    def _item(self, puzzle: Puzzle, number: int) -> QTableWidgetItem:
        is_solved = puzzle.id in self._solved
        item = QTableWidgetItem("✓" if is_solved else str(number))
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        item.setData(_ID, puzzle.id)
        words = _("{title} (level {level}, puzzle {name}): {goal}.").format(
            title=puzzle.title, level=puzzle.level, name=puzzle.id, goal=puzzle.goal.words
        )
        item.setData(
            Qt.ItemDataRole.AccessibleTextRole, " ".join([words, *[_("Solved!")] * is_solved])
        )
        if is_solved:
            item.setForeground(self.palette().accent())
        return item

    def _describe(self, item: QTableWidgetItem | None) -> None:
        self.task.setText(item.data(Qt.ItemDataRole.AccessibleTextRole) if item else "")

    def _choose(self) -> None:
        # Enter reaches both the grid and the default button.
        if self.isVisible() and (item := self.grid.currentItem()) and item.data(_ID):
            self.accept()
            self.chosen.emit(self._book[item.data(_ID)])

    def _choose_drills(self) -> None:
        self.accept()
        self.drills_chosen.emit()


def _no_puzzle() -> QTableWidgetItem:
    """A cell past the end of a row, which the arrow keys and the pointer pass over."""
    item = QTableWidgetItem()
    item.setFlags(Qt.ItemFlag.NoItemFlags)
    return item
