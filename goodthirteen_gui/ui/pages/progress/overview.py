"""How the player is getting on in one game and its options."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.errors import StorageError
from goodthirteen_gui.storage.races import stored_ladder
from goodthirteen_gui.storage.statistics import Statistics, statistics_of
from goodthirteen_gui.ui.pages.parts import centred, column, row, stack_if
from goodthirteen_gui.ui.pages.progress.filters import filter_box, offer_games
from goodthirteen_gui.ui.pages.progress.tiles import LadderTile, MedalsTile, RecordsTile, SkillTile

_SIDE_BY_SIDE_EMS = 56


class Overview(QWidget):
    refreshing = Signal()
    failed = Signal(str)

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self.figures: Statistics | None = None
        self.game = filter_box(_("Game"))
        self.unaided = QCheckBox(_("Without help only"))
        self.filters = QWidget()
        self.filters.setLayout(row(self.game, self.unaided, None))
        self.skill, self.records = SkillTile(), RecordsTile()
        self.medals, self.ladder = MedalsTile(), LadderTile()
        self.trouble = centred(
            _("Your progress cannot be shown just now."), tone="muted", wrap=True
        )
        play = column(self.skill, self.records)
        play.setStretch(0, 1)
        self._rewards = column(self.medals, self.ladder)
        self._halves = row(play, self._rewards)
        self.setLayout(column(self._halves, self.trouble))
        self.game.currentIndexChanged.connect(self.refresh)
        self.unaided.toggled.connect(self.refresh)

    def open(self, rules: Rules) -> None:
        """Begin with the game that is on the table."""
        offer_games(self.game, self._database, rules)
        self.refresh()

    def refresh(self) -> None:
        self.refreshing.emit()
        rules, unaided = self.game.currentData(), self.unaided.isChecked()
        try:
            self.figures = figures = statistics_of(self._database, rules, unaided=unaided)
            self.ladder.show_ladder(stored_ladder(self._database, rules))
        except StorageError as error:
            self.figures = None
            self.setAccessibleDescription(self.trouble.text())
            self.failed.emit(str(error))
        else:
            self.skill.show_figures(rules, figures, _invitation(rules, unaided))
            self.records.show_figures(rules, figures)
            self.medals.show_medals(figures.total.medals)
            tiles = self.skill, self.medals
            self.setAccessibleDescription("\n".join(tile.accessibleName() for tile in tiles))
        self.trouble.setVisible(self.figures is None)
        for tile in (self.skill, self.records, self.medals, self.ladder):
            tile.setVisible(self.figures is not None)

    def arrange(self, ems: float) -> None:
        is_narrow = ems < _SIDE_BY_SIDE_EMS
        stack_if(is_narrow, self._halves)
        stack_if(not is_narrow, self._rewards)
        for box, shares in ((self._halves, (5, 3)), (self._rewards, (1, 1))):
            for index, share in enumerate(shares):
                box.setStretch(index, share)


def _invitation(rules: Rules, unaided: bool) -> str:
    if unaided:
        text = _("Play {game} without help, and see here how you get on.")
    else:
        text = _("Play {game}, and see here how you get on.")
    return text.format(game=rules.full_title)
