"""The race on the deal that lies on the table."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.race import Ladder, Rival, race_margin
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import State, Status
from goodthirteen_gui.models.keeping.archive import Archive
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.table.change import Change
from goodthirteen_gui.models.table.contest import Contest
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.worker_client import WorkerClient
from goodthirteen_gui.storage.races import RaceResult


class Rivalry(QObject):
    """Gives the activity on the table its contest, and moves the ladder by the result."""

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
        preferences.changed.connect(self.reconsider)

    @property
    def contest(self) -> Contest | None:
        return self._controller.activity.contest

    @property
    def course_so_far(self) -> list[int]:
        """Where every move is a removal: the other's points up to the player's last move."""
        states = (self.contest and self.contest.states) or []
        return [*map(self._controller.rules.points, states[: self._controller.record.cursor + 1])]

    @property
    def shown_end(self) -> State | None:
        """The other's last position, where telling of it gives nothing away."""
        controller, contest = self._controller, self.contest
        if not (contest and contest.states):
            return None
        is_told = contest.rival is None  # The friend's message gave it.
        is_safe = controller.rules.play_decides and controller.notes.known_winnable
        has_ended = controller.status is not Status.PLAYING
        return contest.states[-1] if is_told or is_safe or has_ended else None

    def follow(self, change: Change) -> None:
        if change.is_arrival:
            self._choose()
        self._settle()

    def reconsider(self) -> None:
        """Take note of another choice of rival, or of a friend."""
        self._choose()
        self.changed.emit()

    def _choose(self) -> None:
        activity = self._controller.activity
        if not activity.has_rival:
            return
        if not activity.has_ended:
            activity.contest = self._wanted_contest()
        if (contest := activity.contest) and contest.states is None:
            arguments = activity.record.rules, self._controller.played_states[0], contest.rival
            then = partial(self._take_line, contest, activity.record)
            self._worker.ask(Job.RIVAL, *arguments, then=then)

    def _wanted_contest(self) -> Contest | None:
        activity, choice = self._controller.activity, self._preferences.rival
        if friend := activity.notes.friend:
            return Contest(None, activity.record.unplayed.then(friend).states())
        if choice == "none":
            return None
        rival, ladder = Rival.__members__.get(choice.upper()), None
        if not rival:
            ladder = self._archive.ladder(activity.record.rules) if activity.counts else None
            rival = (ladder or Ladder()).rival
        before = activity.contest
        return Contest(rival, before.states if before and before.rival is rival else None, ladder)

    def _take_line(self, contest: Contest, record: Record, line: Sequence[Move] | None) -> None:
        contest.states = [] if line is None else record.unplayed.then(line).states()
        self._settle()
        self.changed.emit()

    def _settle(self) -> None:
        """Count the race, once both have finished and only if the player had no help."""
        controller, contest = self._controller, self.contest
        if not (contest and contest.states and contest.ladder) or contest.ladder_after:
            return
        if controller.notes.help or controller.status is Status.PLAYING:
            return
        margin = race_margin(controller.rules, controller.state, contest.states[-1])
        if margin is not None:
            contest.ladder_after = contest.ladder.after(contest.ladder.rival, margin)
            self._archive.keep(RaceResult(controller.rules, contest.ladder.rival, margin))
