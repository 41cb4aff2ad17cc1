"""The race on the deal that lies on the table."""

from PySide6.QtCore import QObject, Signal

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.moves import Remove
from goodthirteen_gui.engine.race import Race, Rival, next_rival
from goodthirteen_gui.engine.rules import Rules, State, Status
from goodthirteen_gui.models.keeping.archive import Archive
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.table.change import Change
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.worker_client import WorkerClient
from goodthirteen_gui.storage.races import recent_races


class Rivalry(QObject):
    """Who the rival is, and how it played these cards."""

    changed = Signal()  # While the game itself stays as it is.

    def __init__(
        self,
        controller: GameController,
        archive: Archive,
        worker: WorkerClient,
        preferences: Preferences,
    ) -> None:
        super().__init__(controller)
        self._controller = controller
        self._archive = archive
        self._worker = worker
        self._preferences = preferences
        self._courses: list[tuple[int, ...]] = []
        self._due = Rival.BEGINNER
        self._deal: tuple[Rules, State] | None = None  # Whose courses these are.
        preferences.changed.connect(self._follow_preferences)

    @property
    def rival(self) -> Rival | None:
        activity, choice = self._controller.activity, self._preferences.rival
        raced = activity.notes.race.rival if activity.notes.race else None
        if choice == "none":
            return None
        if not activity.counts or (raced and activity.has_ended):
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

    def follow(self, change: Change) -> None:
        if not change.is_arrival:
            return
        controller, race = self._controller, self._controller.notes.race
        counts, deal = controller.activity.counts, (controller.rules, controller.played_states[0])
        if not (counts or race):
            self._deal, self._courses = None, []
            self._worker.cancel(Job.RIVALS)
        elif deal != self._deal or change.is_new_deal:
            self._deal, self._courses = deal, []
            self._worker.ask(Job.RIVALS, *deal, then=self._take_courses)
        if counts:
            with self._archive.reporting():
                self._due = (race and race.rival) or next_rival(
                    recent_races(self._archive.store.database, controller.rules)
                )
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
        if race and not controller.activity.has_ended:
            controller.note_race(race._replace(rival=self.rival))
        elif not race and len(self._courses) == len(Rival):
            controller.note_race(Race(tuple(course[-1] for course in self._courses), self.rival))
