"""New deals: any at all, or winnable ones, found ahead of time."""

import random
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.notes import Notes
from goodthirteen_gui.engine.record import Record, random_game
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.chores import Chores
from goodthirteen_gui.models.preferences import GRADES, Preferences
from goodthirteen_gui.models.table.change import Change
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.worker_client import WorkerClient


class Dealer(QObject):
    """Opens new deals and daily deals.

    Prepared deals wait in the settings between launches, so the first one is ready too.
    """

    searching = Signal(str)
    failed = Signal(str)

    def __init__(
        self,
        controller: GameController,
        worker: WorkerClient,
        chores: Chores,
        preferences: Preferences,
    ) -> None:
        super().__init__(controller)
        self.chance = random.Random()
        self._controller = controller
        self._worker = worker
        self._chores = chores
        self._preferences = preferences
        self.prepared = preferences.take_prepared_deals()  # By rules and grade.
        self._awaited: Rules | None = None
        controller.changed.connect(self._follow_game)
        preferences.changed.connect(self._follow_preferences)
        self._prepare()

    def new_deal(self, rules: Rules) -> None:
        self._awaited = None
        if self._preferences.deals(rules) == "any":
            self._controller.open(random_game(rules, self.chance))
        elif deal := self.prepared.pop(self._shelf(rules), None):
            self._controller.open(Record.of_deal(rules, deal), Notes(known_winnable=True))
        else:
            self._awaited = rules
            self.searching.emit(_("Looking for a winnable deal…"))
            self._prepare()

    def first_deal(self, rules: Rules) -> None:
        """A newcomer's first real game can be won, where that takes no search to tell."""
        solver = analysis_of(rules).solver
        if not (solver and solver.is_winnable):
            self.new_deal(rules)
            return
        while not solver.is_winnable((record := random_game(rules, self.chance)).state()):
            pass
        self._controller.open(record, Notes(known_winnable=True))

    def daily_deal(self, rules: Rules, day: date) -> None:
        self.searching.emit(_("Looking for a winnable deal…"))
        self._worker.ask(Job.DAILY_DEAL, rules, day, then=partial(self._open_daily, rules, day))

    def _open_daily(self, rules: Rules, day: date, deal: int | None) -> None:
        if deal is None:
            self.failed.emit(_("The search for that day's deal ran out of time."))
        else:
            self._controller.open(
                Record.of_deal(rules, deal), Notes(known_winnable=True, daily=day)
            )

    def prepared_deal(self, rules: Rules) -> int | None:
        return self.prepared.get(self._shelf(rules))

    def close(self) -> None:
        self._preferences.keep_prepared_deals(self.prepared)

    def _grade(self, rules: Rules) -> str:
        return deals if (deals := self._preferences.deals(rules)) in GRADES else ""

    def _shelf(self, rules: Rules) -> str:
        return f"{rules.key} {self._grade(rules)}".strip()

    def _follow_game(self, change: Change) -> None:
        """The player has carried on, so a deal that turns up now must not replace the game."""
        self._awaited = None
        self._worker.cancel(Job.DAILY_DEAL)
        if change.is_new_deal:
            self._chores.add(self._prepare)

    def _follow_preferences(self) -> None:
        if self._awaited:
            self.new_deal(self._awaited)
        else:
            self._chores.add(self._prepare)

    def _prepare(self) -> None:
        """One candidate a request, so that little is lost when a hint comes first."""
        rules = self._awaited or self._controller.rules
        if self._preferences.deals(rules) == "any" or self.prepared_deal(rules):
            self._worker.cancel(Job.NEXT_DEAL)
            return
        deal, grade = random_game(rules, self.chance).deal, self._grade(rules)
        judged = partial(self._shelve, self._shelf(rules), deal)
        self._worker.ask(Job.NEXT_DEAL, rules, deal, grade, then=judged)

    def _shelve(self, shelf: str, deal: int | None, is_suitable: bool) -> None:
        if deal and is_suitable:
            self.prepared[shelf] = deal
        self._follow_preferences()
