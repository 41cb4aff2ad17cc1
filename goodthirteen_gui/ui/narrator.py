"""Decides what the table says: the message line, the offers and the end panel."""

from PySide6.QtCore import QObject

from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.clock import GameClock, format_time
from goodthirteen_gui.models.controller import GameController
from goodthirteen_gui.models.picker import Picker
from goodthirteen_gui.ui.actions import Actions
from goodthirteen_gui.ui.table.view import TableView


class Narrator(QObject):
    def __init__(
        self,
        view: TableView,
        controller: GameController,
        picker: Picker,
        clock: GameClock,
        actions: Actions,
    ) -> None:
        super().__init__(view)
        self._view = view
        self._controller = controller
        self._clock = clock
        self._actions = actions
        self._is_hopeless = False
        controller.changed.connect(self._follow_game)
        picker.explained.connect(self._explain)
        picker.refused.connect(self._refuse)
        self._follow_game()

    def _explain(self, text: str) -> None:
        self._view.footer.say(text or self._standing_message())

    def _refuse(self, reason: str) -> None:
        self._view.footer.say(reason, warning=True)

    def _standing_message(self) -> str:
        if self._actions.finish.isEnabled():
            return _("The win is certain.")
        if self._is_hopeless:
            return _("You have seen every card, and no removal can be reached.")
        if self._controller.history.index() == 0:
            return _("Pair cards that total 13. Kings go alone.")
        return ""

    def _follow_game(self) -> None:
        rules, state, actions = self._controller.rules, self._controller.state, self._actions
        can_finish = bool(rules.finishing_moves(state))
        actions.finish.setEnabled(can_finish)
        self._is_hopeless = rules.is_hopeless(state)
        offers = [actions.new_deal, actions.undo] if self._is_hopeless else []
        self._view.footer.offers.offer([actions.finish] if can_finish else offers)
        self._view.footer.show_score(state.score if rules.is_scored else None, state.chain)
        self._explain("")
        panel = self._view.end_panel
        if self._controller.status is Status.WON:
            panel.announce(_("You won!"), self._summary(), [actions.new_deal, actions.restart])
        elif self._controller.status is Status.LOST:
            # Offering another try where play decides nothing would suggest that it could help.
            retry = [actions.undo, actions.restart] if rules.play_decides else []
            steps = [actions.new_deal, *(retry or [actions.deal_by_number])]
            panel.announce(_("No moves left"), f"{rules.why_lost()}\n{self._summary()}", steps)
        else:
            if panel.isAncestorOf(panel.focusWidget()):
                self._view.setFocus()
            panel.hide()
        self._view.arrange()

    def _summary(self) -> str:
        state = self._controller.state
        cleared = len(state.cleared)
        parts = [ngettext("{n} card cleared", "{n} cards cleared", cleared).format(n=cleared)]
        if self._controller.rules.is_scored:
            parts.append(ngettext("{n} point", "{n} points", state.score).format(n=state.score))
        return "  ·  ".join([*parts, format_time(self._clock.elapsed_ms)])
