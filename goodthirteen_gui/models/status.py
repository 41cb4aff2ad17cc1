"""What the table says: the message, the offers, the lesson and the ending."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from goodthirteen_gui.analysis.search import Verdict
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.ownership import is_own
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.i18n import _
from goodthirteen_gui.models import endings
from goodthirteen_gui.models.coaching.coach import Coach
from goodthirteen_gui.models.coaching.reviewer import Reviewer
from goodthirteen_gui.models.coaching.tutorial import Tutorial
from goodthirteen_gui.models.keeping.journal import Journal
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.situation import Ending, Offer, Score, Situation
from goodthirteen_gui.models.table.change import Cause, Change, Mode
from goodthirteen_gui.models.table.clock import GameClock
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.table.line_player import LinePlayer
from goodthirteen_gui.models.training.drills import Drills
from goodthirteen_gui.models.training.puzzles import Puzzles
from goodthirteen_gui.models.training.rivalry import Rivalry
from goodthirteen_gui.models.wording import deal_name, result_line, rival_note, verdict_text


class StatusModel(QObject):
    """The situation that the footer shows and the announcer speaks.

    A passing remark shows until the next change of the game; then the standing message returns.
    """

    changed = Signal()
    remarked = Signal(str)  # Also when it is said a second time.

    def __init__(
        self,
        controller: GameController,
        coach: Coach,
        line_player: LinePlayer,
        reviewer: Reviewer,
        tutorial: Tutorial,
        rivalry: Rivalry,
        puzzles: Puzzles,
        drills: Drills,
        journal: Journal,
        clock: GameClock,
        preferences: Preferences,
    ) -> None:
        super().__init__(controller)
        self._controller = controller
        self._coach = coach
        self._line_player = line_player
        self._reviewer = reviewer
        self._tutorial = tutorial
        self._rivalry = rivalry
        self._puzzles = puzzles
        self._drills = drills
        self._journal = journal
        self._clock = clock
        self._preferences = preferences
        self.now = Situation()
        controller.changed.connect(self._follow_game)
        line_player.changed.connect(self.clear_remark)
        for model in (coach, reviewer, rivalry, puzzles, drills, preferences):
            model.changed.connect(self._refresh)
        self._refresh()

    @property
    def deal_name(self) -> str:
        if self._puzzles.current:
            return _("Puzzle {name}").format(name=self._puzzles.current.id)
        return deal_name(self._controller, self._tutorial)

    @property
    def result(self) -> str:
        """The game in a line, once it has ended."""
        if self._controller.status is Status.PLAYING:
            return ""
        return result_line(self._controller, self._clock.elapsed_ms)

    def say(self, text: str) -> None:
        self._show(text, is_warning=False)
        self.remarked.emit(text)

    def warn(self, text: str) -> None:
        self._show(text, is_warning=True)
        self.remarked.emit(text)

    def clear_remark(self) -> None:
        self._show("", is_warning=False)

    def _follow_game(self, change: Change) -> None:
        controller = self._controller
        has_arrived = change.cause in (Cause.OPENED, Cause.RESUMED)
        if has_arrived and controller.is_in_play and controller.mode is Mode.PLAY:
            self.say(_why_not_own(controller.notes.help))
        else:
            self.clear_remark()

    def _refresh(self) -> None:
        self._show(self.now.remark, is_warning=self.now.is_warning)

    def _show(self, remark: str, *, is_warning: bool) -> None:
        controller = self._controller
        ending, comment, lesson = None, None, self._puzzles.step or self._drills.step
        offers: Sequence[Offer]
        if controller.mode is Mode.REVIEW:
            comment = self._reviewer.comment
            standing = "\n".join(filter(None, comment))
            offers = [Offer.PREVIOUS_MISTAKE, Offer.NEXT_MISTAKE, Offer.RETRY, Offer.CLOSE_REVIEW]
        elif self._drills.current:
            standing, offers = self._drills.message
        elif controller.status is Status.PLAYING:
            standing, offers = self._standing_message()
            lesson = lesson or (None if self._line_player.shown_move else self._tutorial.step)
        else:
            ending, offers = self._puzzles.ending if self._puzzles.current else self._ending()
            ending = ending._replace(detail="\n".join(filter(None, (ending.detail, remark))))
            standing = ""
        before = self.now
        self.now = Situation(
            standing, tuple(offers), remark, is_warning, ending, lesson, self._score(), comment
        )
        if self.now != before:
            self.changed.emit()

    def _score(self) -> Score | None:
        controller, rules, state = self._controller, self._controller.rules, self._controller.state
        if not (rules.has_points and self._preferences.show_score):
            return None
        bonus = rules.bonus(controller.played_states[-2:][0], state)
        return Score(rules.points(state), state.chain, bonus, rival_note(self._rivalry))

    def _standing_message(self) -> tuple[str, Sequence[Offer]]:
        controller, coach = self._controller, self._coach
        rules, state = controller.rules, controller.state
        if (player := self._line_player).shown_move:
            back = [Offer.GO_BACK] if coach.way_back is not None else []
            return f"{player.progress}: {player.steps[player.place].words}.", back
        if coach.is_offering_solution:
            text = _("Once you see the solution, a win on this deal will not count as yours.")
            return text, [Offer.ACCEPT_SOLUTION, Offer.DECLINE_SOLUTION]
        if self._puzzles.current and (self._puzzles.message[0] or not rules.finishing_moves(state)):
            return self._puzzles.message
        if rules.finishing_moves(state):
            return _("The win is certain."), [Offer.FINISH]
        is_retry = controller.mode is Mode.PRACTICE and not self._tutorial.is_on_table
        move_on = Offer.LEAVE_PRACTICE if is_retry else Offer.NEW_DEAL
        if coach.outlook and coach.outlook.verdict is Verdict.UNWINNABLE:
            return verdict_text(coach), [move_on if coach.way_back is None else Offer.GO_BACK]
        if is_retry:
            text = _("This is practice. It does not count in your results.")
            return verdict_text(coach) or text, [Offer.LEAVE_PRACTICE]
        if self._journal.can_take_back:
            return _("You left a game unfinished."), [Offer.TAKE_BACK]
        if controller.record.cursor == 0:
            return self._opening_message()
        return verdict_text(coach), []

    def _opening_message(self) -> tuple[str, Sequence[Offer]]:
        rules, rival, target = (
            self._controller.rules,
            self._rivalry.rival,
            self._rivalry.shown_points,
        )
        if self._tutorial.is_on_offer:
            return _("New to {game}? A short guided game shows you how.").format(
                game=rules.title
            ), [Offer.TUTORIAL]
        goal = [rules.summary] if rules.play_decides else []
        if rules.play_decides and rival and target is not None:
            race = _("The {rival} made {points} with these cards.")
            return " ".join([*goal, race.format(rival=rival.word, points=target)]), []
        return " ".join([*goal, rules.pairing.words.brief]), []

    def _ending(self) -> tuple[Ending, Sequence[Offer]]:
        """Its lines and buttons stay put when the review arrives: a click may be on its way."""
        controller, rules = self._controller, self._controller.rules
        offers, lines = [Offer.NEW_DEAL, Offer.REVIEW], []
        if controller.status is Status.WON:
            offers.append(Offer.COPY_RESULT)
        else:
            lines.append(endings.why_lost(controller))
            if rules.play_decides:
                offers.append(Offer.RESTART)
            if self._preferences.deals(rules) == "any":
                offers.append(Offer.DEAL_WINNABLE)
        lines.append(endings.race_line(controller, self._rivalry))
        if is_own(controller.notes.help) or controller.status is Status.LOST:
            lines.append(endings.verdict_on_play(controller, self._coach.review))
        lines.append(self.result)
        if self._tutorial.is_on_table:
            offers = [Offer.LEAVE_GUIDE, Offer.REVIEW]
        elif controller.mode is Mode.PRACTICE:
            lines.append(_("This is practice. It does not count in your results."))
            offers = [Offer.LEAVE_PRACTICE, Offer.RESTART, Offer.NEW_DEAL]
        elif controller.status is Status.WON and not is_own(controller.notes.help):
            lines.append(_("It does not count as your own win."))
        title = endings.title_of(controller, self._rivalry.bests, self._clock.elapsed_ms)
        return Ending(title, "\n".join(filter(None, lines))), offers


def _why_not_own(help: Help) -> str:
    if Help.SOLUTION in help:
        return _("You have seen this deal's solution, so a win will not count as yours.")
    if Help.IMPORTED in help:
        return _("A file gave you moves for this deal, so a win will not count as yours.")
    return ""
