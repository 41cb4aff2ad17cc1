"""The side panel during play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.analysis.tracker import track
from goodthirteen_gui.engine.moves import Remove, in_symbols
from goodthirteen_gui.i18n import _, ngettext, percent
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.wording import verdict_text
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.panels.charts import PairTracker
from goodthirteen_gui.ui.panels.race_box import RaceBox
from goodthirteen_gui.ui.widgets import heading, plain_label, section, small_print


class CoachPage(QWidget):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self._session = session
        self.race = RaceBox(session)
        self.chance = plain_label(scale="title")
        self._headings = odds, removal, pairs, left = [heading() for _each in range(4)]
        self._odds = section(odds, self.chance)

        self.pair = plain_label(wrap=True)
        self.pair.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._pair = section(removal, self.pair)

        self.tracker = PairTracker()
        titles = QWidget()
        row = QHBoxLayout(titles)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(pairs, 1)
        row.addWidget(left)

        self.watch = QCheckBox()
        self.watch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.watch.setChecked(actions.live_verdict.isChecked())
        self.watch.toggled.connect(actions.live_verdict.setChecked)
        actions.live_verdict.toggled.connect(self.watch.setChecked)
        self._warning = small_print()
        self.verdict = plain_label(tone="accent", wrap=True)
        watch = section(self.watch, self._warning, self.verdict)

        column = QVBoxLayout(self)
        column.setContentsMargins(18, 16, 18, 12)
        column.setSpacing(16)
        for part in (self.race, self._odds, self._pair, section(titles, self.tracker), watch):
            column.addWidget(part)
        column.addStretch(1)
        session.picker.aimed.connect(self._show_removal)

    def retranslate(self) -> None:
        titles = _("Chance to win"), _("This removal"), _("Pairs"), _("Left")
        for label, title in zip(self._headings, titles, strict=True):
            label.setText(title.upper())
        self.chance.setToolTip(_("Exact, from the cards seen."))
        self.watch.setText(_("Live verdict"))
        self._warning.setText(_("Looks at the hidden cards."))
        self.pair.setMinimumHeight(2 * self.pair.fontMetrics().lineSpacing() + 2)
        self.tracker.retranslate()
        self.refresh()
        self._show_removal(None)

    def refresh(self) -> None:
        controller, coach = self._session.controller, self._session.coach
        rules, hides_cards = controller.rules, controller.rules.hides_cards
        self.tracker.show_counts(rules.pairing.kinds, track(rules, controller.state), hides_cards)
        self._warning.setVisible(hides_cards)
        self.race.refresh()
        self.verdict.setText(verdict_text(rules, coach))
        has_odds = analysis_of(controller.rules).odds is not None
        self._pair.setVisible(has_odds and controller.is_in_play)
        self._odds.setVisible(has_odds and hides_cards and controller.is_in_play)
        # The odds assume a deck in any order, which a deal picked for being winnable is not.
        if controller.notes.known_winnable:
            self.chance.setText(_("Winnable"))
        else:
            self.chance.setText(percent(coach.odds) if coach.odds is not None else "…")

    def _show_removal(self, move: Remove | None) -> None:
        rules, state = self._session.controller.rules, self._session.controller.state
        if move is None:
            self.pair.setText(_("Point at a pair or a King to see what it scores."))
            return
        points = rules.apply(state, move).chain
        worth = ngettext("{cards} scores {n} point.", "{cards} scores {n} points.", points)
        self.pair.setText(worth.format(cards=in_symbols(move), n=points))
