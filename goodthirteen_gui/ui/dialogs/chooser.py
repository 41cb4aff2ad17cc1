"""The game chooser: a picture of each game, its options, and how often it can be won."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFrame,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from goodthirteen_gui.analysis.games import win_rate
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.options import Option
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _, percent
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.access.labels import named_combo_box
from goodthirteen_gui.ui.sizes import size_dialog
from goodthirteen_gui.ui.table.picture import TablePicture, a_few_draws_in
from goodthirteen_gui.ui.widgets import plain_label

_FIRST_PICTURED_DEAL = 4
_PICTURED_DRAWS = 4


class GameTile(QFrame):
    chosen = Signal(object)

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.setObjectName("tile")
        self._game = rules
        deal = _FIRST_PICTURED_DEAL + list(GAMES).index(rules.name)
        self.picture = TablePicture(a_few_draws_in(rules, deal, _PICTURED_DRAWS))
        self.picture.setAccessibleName(_("Picture of {game}").format(game=rules.edition_title))
        self.picture.setCursor(Qt.CursorShape.PointingHandCursor)
        title = plain_label(rules.edition_title)
        title.setFont(theme.font(1.15 * self.fontInfo().pixelSize(), bold=True))
        self.odds = plain_label(tone="accent", wrap=True)
        self.options = {option.name: self._control(option) for option in _free_options(rules)}
        self.presets = named_combo_box(_("{game}: rules").format(game=rules.title))
        self.summary = plain_label(tone="muted", wrap=True)
        self.play = QPushButton(_("Play"))
        self.play.setAccessibleName(_("Play {game}").format(game=rules.edition_title))
        self.play.clicked.connect(self._choose)
        heading = QHBoxLayout()
        heading.addWidget(title, 1)
        self.house_rules = QWidget()
        separate = QVBoxLayout(self.house_rules)
        separate.setContentsMargins(0, 0, 0, 0)
        for control in self.options.values():
            (separate if rules.presets() else heading).addWidget(control)
        heading.addWidget(self.presets)
        if not rules.presets():
            self.presets.hide()
        else:
            self.presets.addItems([preset.title for preset in rules.presets()])
            self.presets.addItem(_("Your own rules…"))
            self.presets.setCurrentIndex(self._fitting_preset())
            self.presets.currentIndexChanged.connect(self._take_preset)
        footing = QHBoxLayout()
        footing.addWidget(self.odds, 1)
        footing.addWidget(self.play, alignment=Qt.AlignmentFlag.AlignBottom)
        column = QVBoxLayout(self)
        column.setSpacing(4)
        column.addWidget(self.picture, 1)
        column.addLayout(heading)
        column.addWidget(self.house_rules)
        column.addWidget(self.summary)
        column.addLayout(footing)
        stops = [self.presets] * bool(rules.presets()) + [*self.options.values()]
        for one, other in pairwise([*stops, self.play]):
            self.setTabOrder(one, other)
        self._take_preset()

    @property
    def rules(self) -> Rules:
        chosen = {name: control.currentData() for name, control in self.options.items()}
        return replace(self._game, **chosen)

    def _control(self, option: Option) -> QComboBox:
        control = named_combo_box(f"{self._game.title}: {option.title()}")
        for value in option.choices:
            control.addItem(option.words(value), value)
        control.setCurrentIndex(option.choices.index(getattr(self._game, option.name)))
        control.currentIndexChanged.connect(self._show_odds)
        return control

    def _fitting_preset(self) -> int:
        rules, presets = self.rules, self._game.presets()
        fitting = (
            at for at, each in enumerate(presets) if replace(rules, **each.settings) == rules
        )
        return next(fitting, len(presets))

    def _take_preset(self) -> None:
        """The options that a preset leaves open can be chosen beside it."""
        presets = self._game.presets()
        preset = dict(enumerate(presets)).get(self.presets.currentIndex())
        settled = preset.settings if preset else {}
        for name, control in self.options.items():
            control.setHidden(name in settled)
            if name in settled:
                control.setCurrentIndex(control.findData(settled[name]))
        self.house_rules.setHidden(not presets or settled.keys() == self.options.keys())
        self.summary.setText(
            " ".join([self._game.summary, preset.summary if preset else ""]).strip()
        )
        self._show_odds()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter on an option means this game, not the dialog's default."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose()
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        on_picture = self.picture.geometry().contains(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and on_picture:
            self._choose()

    def _choose(self) -> None:
        self.chosen.emit(self.rules)

    def _show_odds(self) -> None:
        rate, text = win_rate(self.rules), _("{share} of deals can be won")
        self.odds.setText("" if rate is None else text.format(share=percent(rate)))
        self.play.setAccessibleDescription(f"{self.summary.text()}\n{self.odds.text()}")


def _free_options(rules: Rules) -> list[Option]:
    """The options to offer: one that tells a game's editions apart goes with the tile."""
    editions = rules.editions()
    return [o for o in rules.options() if len({getattr(e, o.name) for e in editions}) == 1]


class GameChooser(QDialog):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, games: Sequence[Rules], current: Rules) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Choose a game"))
        self.tiles = {rules.edition: GameTile(rules) for rules in games}
        column = QVBoxLayout(self)
        column.setSpacing(10)
        tiles = list(self.tiles.values())
        middle = (len(tiles) + 1) // 2
        for in_row in (tiles[:middle], tiles[middle:]):
            line = QHBoxLayout()
            column.addLayout(line, 1)
            for tile in in_row:
                line.addWidget(tile, 1)
                tile.chosen.connect(self._choose)
        self.tiles[current.edition].play.setDefault(True)
        self.tiles[current.edition].play.setFocus()
        size_dialog(self, parent, 920, 700)

    def _choose(self, rules: Rules) -> None:
        self.accept()
        self.chosen.emit(rules)
