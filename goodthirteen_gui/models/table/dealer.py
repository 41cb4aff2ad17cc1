"""New deals: any at all, or winnable ones, found ahead of time."""

from datetime import date
from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.notes import Notes
from goodthirteen_gui.engine.record import Record, random_game
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.preferences import GRADES, Preferences
from goodthirteen_gui.models.table.change import Change
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.worker_client import WorkerClient


class Dealer(QObject):
    """Finds new deals and daily deals. A prepared deal waits in the settings, even for days."""

    dealt = Signal(object, object)  # A Record and its Notes.
    searching = Signal(str)
    failed = Signal(str)

    def __init__(
        self, controller: GameController, worker: WorkerClient, preferences: Preferences
    ) -> None:
        super().__init__(controller)
        self.chance = Random()
        self._controller = controller
        self._worker = worker
        self._preferences = preferences
        self._awaited: Rules | None = None
        preferences.changed.connect(self._follow_preferences)

    def follow(self, change: Change) -> None:
        """Drop any deal that was asked for: the player has carried on with what is there."""
        self._awaited = None
        self._worker.cancel(Job.DAILY_DEAL)
        if change.is_new_deal:
            self._prepare()

    def new_deal(self, rules: Rules) -> None:
        self._awaited = None
        if self._preferences.deals(rules) == "any":
            self.dealt.emit(random_game(rules, self.chance), Notes())
        elif deal := self._preferences.take_prepared_deal(self._shelf(rules)):
            self.dealt.emit(Record.of_deal(rules, deal), Notes(known_winnable=True))
        else:
            self._awaited = rules
            self.searching.emit(_("Looking for a winnable deal…"))
            self._prepare()

    def first_deal(self, rules: Rules, *, is_newcomer: bool) -> None:
        """Deal at once, to an empty table. Another deal lies there while a fitting one is sought.

        That one and a newcomer's can be won, where it takes no search to tell.
        """
        solver, record = analysis_of(rules).solver, random_game(rules, self.chance)
        is_winnable = solver and solver.is_winnable
        if is_newcomer or self._lacks_deal(rules):
            while is_winnable and not is_winnable(record.state()):
                record = random_game(rules, self.chance)
            self.dealt.emit(record, Notes(known_winnable=bool(is_winnable)))
        if not (is_newcomer and is_winnable):
            self.new_deal(rules)

    def daily_deal(self, rules: Rules, day: date) -> None:
        self.searching.emit(_("Looking for a winnable deal…"))
        self._worker.ask(Job.DAILY_DEAL, rules, day, then=partial(self._open_daily, rules, day))

    def _open_daily(self, rules: Rules, day: date, deal: int | None) -> None:
        if deal is None:
            self.failed.emit(_("The search for that day's deal ran out of time."))
        else:
            self.dealt.emit(Record.of_deal(rules, deal), Notes(known_winnable=True, daily=day))

    def prepared_deal(self, rules: Rules) -> int | None:
        return self._preferences.prepared_deal(self._shelf(rules))

    def _lacks_deal(self, rules: Rules) -> bool:
        return self._preferences.deals(rules) != "any" and not self.prepared_deal(rules)

    def _grade(self, rules: Rules) -> str:
        return deals if (deals := self._preferences.deals(rules)) in GRADES else ""

    def _shelf(self, rules: Rules) -> str:
        return f"{rules.key} {self._grade(rules)}".strip()

    def _follow_preferences(self) -> None:
        if self._awaited:
            self.new_deal(self._awaited)
        else:
            self._prepare()

    def _prepare(self) -> None:
        """Have a single candidate checked, so that little is lost when a hint comes first."""
        rules = self._awaited or self._controller.rules
        if not self._lacks_deal(rules):
            self._worker.cancel(Job.NEXT_DEAL)
            return
        deal, grade = random_game(rules, self.chance).deal, self._grade(rules)
        judged = partial(self._shelve, self._shelf(rules), deal)
        self._worker.ask(Job.NEXT_DEAL, rules, deal, grade, then=judged)

    def _shelve(self, shelf: str, deal: int | None, is_suitable: bool) -> None:
        if deal and is_suitable:
            self._preferences.keep_prepared_deal(shelf, deal)
        self._follow_preferences()
