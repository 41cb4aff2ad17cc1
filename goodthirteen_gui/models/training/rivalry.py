"""The race on the deal that lies on the table."""

from PySide6.QtCore import QObject, Signal

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.moves import Remove
from goodthirteen_gui.engine.race import Race, Rival, next_rival
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.models.keeping.archive import Archive
from goodthirteen_gui.models.keeping.journal import Journal
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.table.change import Cause, Change, Mode
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.worker_client import WorkerClient
from goodthirteen_gui.storage.races import Bests, bests_before, recent_races


class Rivalry(QObject):
    """Who the rival is, how it played these cards, and the bests that an ended game faces."""

    changed = Signal()  # While the game itself stays as it is.

    def __init__(
        self,
        controller: GameController,
        journal: Journal,
        archive: Archive,
        worker: WorkerClient,
        preferences: Preferences,
    ) -> None:
        super().__init__(controller)
        self._controller = controller
        self._journal = journal
        self._archive = archive
        self._worker = worker
        self._preferences = preferences
        self._courses: list[tuple[int, ...]] = []
        self._due = Rival.BEGINNER
        self.bests = Bests()
        controller.changed.connect(self._follow_game)
        preferences.changed.connect(self._follow_preferences)

    @property
    def rival(self) -> Rival | None:
        controller, choice = self._controller, self._preferences.rival
        raced = controller.notes.race.rival if controller.notes.race else None
        if controller.mode is Mode.PRACTICE or choice == "none":
            return None
        if controller.mode is Mode.REVIEW or (raced and not controller.is_in_play):
            return raced
        return Rival.__members__.get(choice.upper()) or self._due

    @property
    def final_points(self) -> int | None:
        """The rival's, once it has played."""
        rival, race = self.rival, self._controller.notes.race
        if rival and race:
            return race.points_of(rival)
        return course[-1] if (course := self._course) else None

    @property
    def course_so_far(self) -> tuple[int, ...]:
        """The rival's points after as many removals as the player has made. More would spoil."""
        removals = sum(isinstance(move, Remove) for move in self._controller.record.played)
        return self._course[: removals + 1]

    @property
    def shown_points(self) -> int | None:
        """What the table may show of the rival without giving the deal away."""
        controller = self._controller
        if not controller.rules.play_decides:
            return course[-1] if (course := self.course_so_far) else None
        is_safe = controller.notes.known_winnable or controller.status is not Status.PLAYING
        return self.final_points if is_safe else None

    @property
    def medal(self) -> Rival | None:
        controller, race = self._controller, self._controller.notes.race
        if not race or controller.notes.help or controller.status is Status.PLAYING:
            return None
        return race.medal(controller.rules.points(controller.state))

    @property
    def _course(self) -> tuple[int, ...]:
        rival = self.rival
        return self._courses[rival - 1] if rival and len(self._courses) >= rival else ()

    def _follow_game(self, change: Change) -> None:
        controller, database = self._controller, self._archive.store.database
        if change.is_new_deal:
            self._courses = []
            self._worker.cancel(Job.RIVALS)
            if controller.mode is not Mode.PRACTICE:
                start = controller.rules.start(controller.record.deck)
                self._worker.ask(Job.RIVALS, controller.rules, start, then=self._take_courses)
        self.bests = Bests()
        if controller.mode is not Mode.PLAY:
            return
        with self._archive.reporting():
            if change.cause in (Cause.OPENED, Cause.RESUMED):
                race = controller.notes.race
                self._due = (race and race.rival) or next_rival(
                    recent_races(database, controller.rules)
                )
            if controller.status is not Status.PLAYING and not controller.notes.help:
                self.bests = bests_before(database, self._journal.current)
        self._note_race()

    def _follow_preferences(self) -> None:
        self._note_race()
        self.changed.emit()

    def _take_courses(self, courses: list[tuple[int, ...]]) -> None:
        if len(courses) > len(self._courses):
            self._courses = courses
            self._follow_preferences()

    def _note_race(self) -> None:
        controller, race = self._controller, self._controller.notes.race
        if race and controller.is_in_play:
            controller.note_race(race._replace(rival=self.rival))
        elif not race and len(self._courses) == len(Rival):
            controller.note_race(Race(tuple(course[-1] for course in self._courses), self.rival))
