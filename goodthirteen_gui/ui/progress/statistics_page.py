"""The page of progress in one game and its options."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from goodthirteen_gui.analysis.findings import MissingDataError
from goodthirteen_gui.analysis.puzzle_book import puzzle_count
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.errors import StorageError
from goodthirteen_gui.storage.exercises import solved_puzzles
from goodthirteen_gui.storage.listing import played_rules
from goodthirteen_gui.storage.races import stored_ladder
from goodthirteen_gui.storage.statistics import Statistics, statistics_of
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.access.labels import named_combo_box
from goodthirteen_gui.ui.dialogs.rules_box import rules_box
from goodthirteen_gui.ui.progress import statistics_wording as wording
from goodthirteen_gui.ui.progress.statistics_charts import ProgressLine, ShareBars
from goodthirteen_gui.ui.widgets import heading, plain_label, small_print

_HEADLINES = 4
_SIDE_BY_SIDE_EMS = 62


class HeadlineTile(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.title = heading(wrap=True)
        self.figure = plain_label(tone="accent")
        self.figure.setFont(theme.font(2 * self.fontInfo().pixelSize(), bold=True))
        self.detail = small_print()
        column = _make_tile(self, self.title, self.figure, self.detail)
        column.setSpacing(0)
        column.addStretch()

    def show_headline(self, headline: wording.Headline) -> None:
        self.title.setText(headline.title.upper())
        self.figure.setText(headline.figure)
        self.detail.setText(headline.detail)


class StatisticsPage(QWidget):
    refreshing = Signal()
    failed = Signal(str)

    def __init__(self, database: Database, rules: Rules) -> None:
        super().__init__()
        self._database = database
        self.figures: Statistics | None = None
        self.game = rules_box(rules, played_rules(database))
        self.unaided = QCheckBox(_("Without help only"))
        self.tiles = [HeadlineTile() for _place in range(_HEADLINES)]
        self.bars = ShareBars(_("Medals"))
        self.ladder = small_print()
        self.measure = named_combo_box(_("Figure to follow over time"))
        self.measure.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.line = ProgressLine()
        self.progress_note = small_print()
        self.footnote = small_print()
        self.empty = plain_label(tone="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._charts = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self.sheet = QScrollArea(widgetResizable=True)
        self.sheet.setFrameShape(QFrame.Shape.NoFrame)
        self.sheet.setAccessibleName(_("Progress"))
        self.sheet.setWidget(self._lay_out_sheet())
        filters = QHBoxLayout()
        filters.addWidget(self.game)
        filters.addWidget(self.unaided, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 10, 0, 0)
        column.addLayout(filters)
        column.addWidget(self.sheet, 1)
        column.addWidget(self.empty, 1)
        self.game.currentIndexChanged.connect(self.refresh)
        self.unaided.toggled.connect(self.refresh)
        self.measure.currentIndexChanged.connect(self._show_progress)

    @property
    def rules(self) -> Rules:
        rules: Rules = self.game.currentData()
        return rules

    def refresh(self) -> None:
        self.refreshing.emit()
        unaided = self.unaided.isChecked()
        try:
            self.figures = statistics_of(self._database, self.rules, unaided=unaided)
            self.ladder.setText(wording.ladder_note(stored_ladder(self._database, self.rules)))
            invitation = (
                _("Finish a game of {game} without help, and your figures appear here.")
                if unaided
                else _("Finish a game of {game}, and your figures appear here.")
            )
            self.empty.setText(invitation.format(game=self.rules.full_title))
        except StorageError as error:
            self.figures = None
            self.empty.setText(_("Your progress cannot be shown just now."))
            self.failed.emit(str(error))
        has_games = bool(self.figures and self.figures.total.games)
        self.game.setAccessibleDescription("" if has_games else self.empty.text())
        self.sheet.setVisible(has_games)
        self.empty.setVisible(not has_games)
        if self.figures:
            self._show_figures(self.figures)

    def take_judgement(self) -> None:
        """A first game may be judged only once the page is open."""
        if self.figures and not self.figures.total.judged:
            self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() >= _SIDE_BY_SIDE_EMS * self.fontInfo().pixelSize()
        direction = QBoxLayout.Direction
        self._charts.setDirection(direction.LeftToRight if is_wide else direction.TopToBottom)

    def _lay_out_sheet(self) -> QWidget:
        headlines = QHBoxLayout()
        for tile in self.tiles:
            headlines.addWidget(tile, 1)
        medals, progress = QFrame(), QFrame()
        title = heading(_("Medals"), wrap=True)
        title.setMinimumHeight(self.measure.sizeHint().height())
        _make_tile(medals, title, self.bars, self.ladder).setStretch(1, 1)
        top = QHBoxLayout()
        top.addWidget(heading(_("Over time")), 1)
        top.addWidget(self.measure)
        chart = _make_tile(progress, self.line, self.progress_note)
        chart.insertLayout(0, top)
        chart.setStretch(1, 1)
        self._charts.addWidget(progress, 2)
        self._charts.addWidget(medals, 1)
        sheet = QWidget()
        column = QVBoxLayout(sheet)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        column.addLayout(headlines)
        column.addLayout(self._charts, 1)
        column.addWidget(self.footnote)
        return sheet

    def _show_figures(self, figures: Statistics) -> None:
        headlines = wording.headlines(self.rules, figures, self._puzzle_count())
        for tile, headline in zip(self.tiles, headlines, strict=False):
            tile.show_headline(headline)
        self.tiles[-1].setVisible(len(headlines) == _HEADLINES)
        self.bars.show_bars(wording.medal_bars(figures.total))
        # Labels and charts take no focus, so the sheet that holds them speaks for them.
        lines = [f"{each.title}: {each.figure}. {each.detail}" for each in headlines]
        lines += [self.bars.accessibleDescription(), self.ladder.text()]
        self.sheet.setAccessibleDescription("\n".join(lines))
        self.progress_note.setText(wording.progress_note(self.rules, figures))
        self.footnote.setText(wording.footnote(figures.total))
        chosen = max(0, self.measure.currentIndex())
        self.measure.clear()
        self.measure.addItems([measure.name for measure in wording.measures(self.rules)])
        self.measure.setCurrentIndex(chosen)

    def _puzzle_count(self) -> tuple[int, int]:
        """Those solved in this game, and all that it has."""
        try:
            count = puzzle_count(self.rules.name, solved_puzzles(self._database))
            return count.solved, count.total
        except (MissingDataError, StorageError) as error:
            self.failed.emit(str(error))
            return 0, 0

    def _show_progress(self) -> None:
        measure = wording.measures(self.rules)[self.measure.currentIndex()]
        points = list(map(measure.point, self.figures.stretches if self.figures else ()))
        self.line.show_points(
            measure.name, points, measure.top(points), measure.write, measure.marks
        )
        self.progress_note.setVisible(self.measure.currentIndex() == 0)
        self.measure.setAccessibleDescription(self.line.accessibleDescription())


def _make_tile(tile: QFrame, *widgets: QWidget) -> QVBoxLayout:
    tile.setObjectName("tile")
    column = QVBoxLayout(tile)
    column.setContentsMargins(12, 9, 12, 9)
    for widget in widgets:
        column.addWidget(widget)
    return column
