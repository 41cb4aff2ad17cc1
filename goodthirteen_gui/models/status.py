"""What the table says: the message, the offers, the lesson and the ending."""

from enum import StrEnum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from goodthirteen_gui.analysis.findings import Review
from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.analysis.search import Verdict
from goodthirteen_gui.engine.moves import describe
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.ownership import is_own
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.coaching.coach import Coach
from goodthirteen_gui.models.coaching.comments import Comment
from goodthirteen_gui.models.coaching.reviewer import Reviewer
from goodthirteen_gui.models.coaching.tutorial import Step, Tutorial
from goodthirteen_gui.models.keeping.journal import Journal
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.table.change import Cause, Change, Mode
from goodthirteen_gui.models.table.clock import GameClock
from goodthirteen_gui.models.table.controller import GameController
from goodthirteen_gui.models.table.line_player import LinePlayer
from goodthirteen_gui.models.wording import deal_name, result_line, verdict_text


class Offer(StrEnum):
    """A button that goes with a message. Its value names the window's action."""

    NEW_DEAL = auto()
    DEAL_WINNABLE = auto()
    RESTART = auto()
    TAKE_BACK = auto()
    FINISH = auto()
    COPY_RESULT = auto()
    ACCEPT_SOLUTION = auto()
    DECLINE_SOLUTION = auto()
    PAUSE = auto()
    RESUME = auto()
    STEP = auto()
    STOP = auto()
    GO_BACK = auto()
    REVIEW = auto()
    PREVIOUS_MISTAKE = auto()
    NEXT_MISTAKE = auto()
    RETRY = auto()
    CLOSE_REVIEW = auto()
    LEAVE_GUIDE = auto()
    LEAVE_PRACTICE = auto()


class Ending(NamedTuple):
    title: str
    detail: str


class Score(NamedTuple):
    points: int
    chain: int
    bonus: int  # For the row that the latest move cleared.


class Situation(NamedTuple):
    """All that there is to say at one moment. A remark covers the standing message."""

    standing: str = ""
    offers: tuple[Offer, ...] = ()
    remark: str = ""
    is_warning: bool = False
    ending: Ending | None = None
    lesson: Step | None = None
    score: Score | None = None  # Where it is shown.
    comment: Comment | None = None  # In a review, where it is the standing message too.

    @property
    def message(self) -> str:
        return self.remark or self.standing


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
        self._journal = journal
        self._clock = clock
        self._preferences = preferences
        self.now = Situation()
        controller.changed.connect(self._follow_game)
        line_player.changed.connect(self.clear_remark)
        for signal in (coach.changed, reviewer.changed, preferences.changed):
            signal.connect(self._refresh)
        self._refresh()

    @property
    def deal_name(self) -> str:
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
        ending, lesson, comment = None, None, None
        if controller.mode is Mode.REVIEW:
            comment = self._reviewer.comment
            standing = "\n".join(filter(None, comment))
            offers = [Offer.PREVIOUS_MISTAKE, Offer.NEXT_MISTAKE, Offer.RETRY, Offer.CLOSE_REVIEW]
        elif controller.status is Status.PLAYING:
            standing, offers = self._standing_message()
            lesson = None if self._line_player.shown_move else self._tutorial.step
        else:
            standing, (ending, offers) = "", self._ending(remark)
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
        return Score(rules.points(state), state.chain, rules.bonus(controller.state_before, state))

    def _standing_message(self) -> tuple[str, list[Offer]]:
        controller, coach = self._controller, self._coach
        rules, state = controller.rules, controller.state
        if move := self._line_player.shown_move:
            pause = Offer.RESUME if self._line_player.is_paused else Offer.PAUSE
            return _("Next: {move}.").format(move=describe(move)), [pause, Offer.STEP, Offer.STOP]
        if coach.is_offering_solution:
            text = _("Once you see the solution, a win on this deal will not count as yours.")
            return text, [Offer.ACCEPT_SOLUTION, Offer.DECLINE_SOLUTION]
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
            goal = [rules.summary] if rules.play_decides else []
            return " ".join([*goal, rules.pairing.words.brief]), []
        return verdict_text(coach), []

    def _ending(self, remark: str) -> tuple[Ending, list[Offer]]:
        """Its lines and buttons stay put when the review arrives: a click may be on its way."""
        controller, rules = self._controller, self._controller.rules
        offers, lines = [Offer.NEW_DEAL, Offer.REVIEW], []
        if controller.status is Status.WON:
            title = _title_of_win(controller.notes.help)
            offers.append(Offer.COPY_RESULT)
        else:
            title = _("No moves left")
            if rules.legal_moves(controller.state):
                title = _("No removals left")
                lines.append(_("You have seen every card, and no removal can be reached."))
            else:
                lines.append(rules.why_lost())
            if rules.play_decides:
                lines.append(_could_it_be_won(self._coach.review))
                offers.append(Offer.RESTART)
            if not self._preferences.winnable_only(rules):
                offers.append(Offer.DEAL_WINNABLE)
        lines.append(self.result)
        if analysis_of(rules).values:
            lines.append(_cost_of_choices(self._coach.review))
        if self._tutorial.is_on_table:
            offers = [Offer.LEAVE_GUIDE, Offer.REVIEW]
        elif controller.mode is Mode.PRACTICE:
            lines.append(_("This is practice. It does not count in your results."))
            offers = [Offer.LEAVE_PRACTICE, Offer.RESTART, Offer.NEW_DEAL]
        elif controller.status is Status.WON and not is_own(controller.notes.help):
            lines.append(_("It does not count as your own win."))
        return Ending(title, "\n".join(filter(None, [*lines, remark]))), offers


def _why_not_own(help: Help) -> str:
    if Help.SOLUTION in help:
        return _("You have seen this deal's solution, so a win will not count as yours.")
    if Help.IMPORTED in help:
        return _("A file gave you moves for this deal, so a win will not count as yours.")
    return ""


def _title_of_win(help: Help) -> str:
    if is_own(help):
        return _("You won!")
    return _("Solved with Show me") if Help.SOLUTION in help else _("Solved with help from a file")


def _cost_of_choices(review: Review | None) -> str:
    if review is None or review.split is None:
        return _("Checking…") if review is None else " "
    if not review.mistakes:
        return _("You made no mistake.")
    points = round(review.split.errors)
    text = ngettext("Your choices cost {n} point.", "Your choices cost {n} points.", points)
    return text.format(n=points)


def _could_it_be_won(review: Review | None) -> str:
    if review is None:
        return _("Checking…")
    return {
        Verdict.WINNABLE: _("This deal could be won."),
        Verdict.UNWINNABLE: _("This deal could not be won."),
        Verdict.UNKNOWN: _("The search stopped before it could tell whether this deal can be won."),
    }[review.verdict]
