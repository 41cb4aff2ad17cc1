"""The head of the side panel: the race against the rival."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.wording import next_step, their_result
from goodthirteen_gui.ui.panels.charts import RaceChart
from goodthirteen_gui.ui.widgets import heading, plain_label, section, small_print


class RaceBox(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.title = heading(wrap=True)
        self.figure = plain_label(scale="figure", wrap=True)
        self.result = plain_label(wrap=True)
        self.chart = RaceChart()
        self.note = small_print()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(section(self.title, self.figure, self.result, self.chart, self.note))

    def refresh(self) -> None:
        controller, rivalry = self._session.controller, self._session.rivalry
        rules, contest, end = controller.rules, rivalry.contest, rivalry.shown_end
        self.setVisible(bool(contest and self._session.preferences.show_score))
        if not contest:
            return
        self.title.setText(_("You against {rival}").format(rival=contest.names.object).upper())
        self.result.setVisible(rules.play_decides)
        for widget in (self.figure, self.chart):
            widget.setVisible(not rules.play_decides)
        if rules.play_decides:
            unknown = _("A win beats a loss. You will see how it did at the end.")
            self.result.setText(their_result(rules, contest.names, end) if end else unknown)
        else:
            yours, theirs = [*map(rules.points, controller.played_states)], rivalry.course_so_far
            figure = _("{yours} to {theirs}")
            self.figure.setText(
                figure.format(yours=yours[-1], theirs=theirs[-1] if theirs else "…")
            )
            self.chart.show_race(yours, theirs)
        ladder = contest.ladder_after or contest.ladder
        if ladder and ladder.rival is contest.rival:
            self.note.setText(next_step(ladder))
        elif contest.rival:
            self.note.setText(_("A simulated player, on the same cards."))
        else:
            self.note.setText(_("After the game, the review compares your moves."))
