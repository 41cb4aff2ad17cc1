"""The game chooser: a picture of each game, its options, and how often it can be won."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from goodthirteen_gui.analysis.good_thirteen.odds import percent
from goodthirteen_gui.analysis.win_rates import WIN_RATES
from goodthirteen_gui.engine.games import GAMES, RULE_SETS
from goodthirteen_gui.engine.moves import Turn
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.access.labels import named_combo_box
from goodthirteen_gui.ui.table.picture import TablePicture
from goodthirteen_gui.ui.widgets import plain_label, size_dialog

_FIRST_PICTURED_DEAL = 4
_PICTURED_DRAWS = 4


class GameTile(QFrame):
    chosen = Signal(object)

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.setObjectName("tile")
        self._variants = [variant for variant in RULE_SETS if variant.name == rules.name]
        self.picture = TablePicture(_pictured_game(rules))
        self.picture.setAccessibleName(_("Picture of {game}").format(game=rules.title))
        self.picture.setCursor(Qt.CursorShape.PointingHandCursor)
        title = plain_label(rules.title)
        title.setFont(theme.font(1.15 * self.fontInfo().pixelSize(), bold=True))
        self.odds = plain_label(tone="gold", wrap=True)
        self.options = named_combo_box(_("Options of {game}").format(game=rules.title))
        self.options.addItems([variant.variant for variant in self._variants])
        self.options.setCurrentIndex(self._variants.index(rules))
        self.options.currentIndexChanged.connect(self._show_odds)
        self.play = QPushButton(_("Play"))
        self.play.setAccessibleName(_("Play {game}").format(game=rules.title))
        self.play.clicked.connect(self._choose)
        heading = QHBoxLayout()
        heading.addWidget(title, 1)
        heading.addWidget(self.options)
        text = QVBoxLayout()
        text.setSpacing(0)
        text.addWidget(plain_label(rules.summary, tone="muted", wrap=True))
        text.addWidget(self.odds)
        footing = QHBoxLayout()
        footing.addLayout(text, 1)
        footing.addWidget(self.play, alignment=Qt.AlignmentFlag.AlignBottom)
        column = QVBoxLayout(self)
        column.setSpacing(4)
        column.addWidget(self.picture, 1)
        column.addLayout(heading)
        column.addLayout(footing)
        self.options.setVisible(len(self._variants) > 1)
        self._show_odds()

    @property
    def rules(self) -> Rules:
        return self._variants[self.options.currentIndex()]

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        on_picture = self.picture.geometry().contains(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and on_picture:
            self._choose()

    def _choose(self) -> None:
        self.chosen.emit(self.rules)

    def _show_odds(self) -> None:
        self.odds.setText(
            _("{share} of deals can be won").format(share=percent(WIN_RATES[self.rules.key]))
        )
        self.play.setAccessibleDescription(f"{self.rules.summary}\n{self.odds.text()}")


class GameChooser(QDialog):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, games: Sequence[Rules], current: Rules) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Choose a game"))
        self.tiles = {rules.name: GameTile(rules) for rules in games}
        grid = QGridLayout(self)
        grid.setSpacing(10)
        for place, tile in enumerate(self.tiles.values()):
            grid.addWidget(tile, *divmod(place, 2))
            grid.setRowStretch(place // 2, 1)
            grid.setColumnStretch(place % 2, 1)
            tile.chosen.connect(self._choose)
        self.tiles[current.name].play.setDefault(True)
        self.tiles[current.name].play.setFocus()
        size_dialog(self, parent, 820, 700)

    def _choose(self, rules: Rules) -> None:
        self.accept()
        self.chosen.emit(rules)


def _pictured_game(rules: Rules) -> Record:
    """A few draws in, since Baroness does not look like itself before its piles grow."""
    record = Record.of_deal(rules, _FIRST_PICTURED_DEAL + list(GAMES).index(rules.name))
    can_draw = Turn.DRAW in rules.legal_moves(record.state())
    return record.then([Turn.DRAW] * _PICTURED_DRAWS) if can_draw else record
