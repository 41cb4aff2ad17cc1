"""The head of the side panel: the race against the rival."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.ui.panels.charts import RaceChart
from goodthirteen_gui.ui.widgets import heading, plain_label, section, small_print


class RaceBox(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.title = heading(wrap=True)
        self.figure = plain_label(scale="figure", wrap=True)
        self.chart = RaceChart()
        self.note = small_print()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(section(self.title, self.figure, self.chart, self.note))

    def refresh(self) -> None:
        controller, rivalry = self._session.controller, self._session.rivalry
        rules, rival, theirs = controller.rules, rivalry.rival, rivalry.shown_points
        is_secret = rules.play_decides and controller.status is Status.PLAYING
        is_secret = is_secret and not controller.notes.known_winnable
        self.setVisible(bool(rival and self._session.preferences.show_score and not is_secret))
        if not rival:
            return
        self.title.setText(_("You against the {rival}").format(rival=rival.word).upper())
        yours = rules.points(controller.state)
        self.figure.setText(
            _("{yours} to {theirs}").format(yours=yours, theirs="…" if theirs is None else theirs)
        )
        self.chart.setVisible(not rules.play_decides)
        if not rules.hides_cards:
            self.note.setText(_("Your points so far, and its final points. It is simulated."))
        elif rules.play_decides:
            self.note.setText(
                _("Your points so far, and its final points. It is simulated and did not peek.")
            )
        else:
            self.chart.show_race(
                [rules.points(s) for s in controller.played_states], rivalry.course_so_far
            )
            self.note.setText(_("A simulated player, on the same cards. It does not peek."))
