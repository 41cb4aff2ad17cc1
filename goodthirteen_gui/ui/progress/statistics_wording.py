"""The statistics in words. Each label says what its figure counts."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLocale

from goodthirteen_gui.engine.medals import BRONZE_ACCURACY, SILVER_ACCURACY, Medal
from goodthirteen_gui.engine.race import Ladder
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _, ngettext, percent
from goodthirteen_gui.models.table.contest import names_of
from goodthirteen_gui.models.times import format_day, format_time
from goodthirteen_gui.models.wording import next_step
from goodthirteen_gui.storage.statistics import Statistics, Stretch, Tally, ratio
from goodthirteen_gui.ui.progress.statistics_charts import Bar, Point

_MINUTE_MS = 60_000
_RECENT_STRETCHES = 3


class Headline(NamedTuple):
    title: str
    figure: str
    detail: str


def duration(milliseconds: float | None) -> str:
    return "–" if milliseconds is None else format_time(int(milliseconds))


class Measure(NamedTuple):
    """Something to follow over time."""

    name: str
    of: Callable[[Tally], float | None]
    write: Callable[[float | None], str] = percent
    step: float = 1  # The chart's top is a multiple of this.
    marks: tuple[tuple[str, float], ...] = ()  # Named lines to set beside it.

    def point(self, stretch: Stretch) -> Point:
        day, value, games = format_day(stretch.began), self.of(stretch.tally), stretch.tally.games
        words = ngettext(
            "{n:,} game from {day}: {figure}", "{n:,} games from {day}: {figure}", games
        )
        return Point(day, value, words.format(n=games, day=day, figure=self.write(value)))

    def top(self, points: list[Point]) -> float:
        highest = max(
            [*(point.value or 0 for point in points), *(mark for _name, mark in self.marks), 0]
        )
        return self.step * max(1, ceil(highest / self.step))


def measures(rules: Rules) -> list[Measure]:
    """The one that shows skill comes first."""
    won = [Measure(_("Games won"), lambda t: ratio(t.wins, t.games))]
    if rules.play_decides:
        won.append(Measure(_("Winnable deals won"), lambda t: ratio(t.wins, t.winnable)))
    time = Measure(
        _("Average time of a win"),
        lambda t: ratio(t.winning_ms, t.timed_wins),
        duration,
        _MINUTE_MS,
    )
    return [skill_measure(rules), *won, time]


def skill_measure(rules: Rules) -> Measure:
    if not rules.is_scored:
        return Measure(_("Mistakes a game"), lambda t: ratio(t.mistakes, t.judged), _decimal, 2)
    marks = (Medal.BRONZE.word, BRONZE_ACCURACY), (Medal.SILVER.word, SILVER_ACCURACY)
    return Measure(_("Accuracy"), lambda t: ratio(t.accuracy, t.rated), _whole, 100, marks)


def _whole(number: float | None) -> str:
    return "–" if number is None else str(int(number))


def _decimal(number: float | None) -> str:
    return "–" if number is None else QLocale().toString(float(number), "f", 1)


def headlines(rules: Rules, figures: Statistics, puzzles: tuple[int, int]) -> list[Headline]:
    total, skill = figures.total, skill_measure(rules)
    judged = [each.tally for each in figures.stretches if skill.of(each.tally) is not None]
    lately = sum(judged[-_RECENT_STRETCHES:], Tally())
    won = ngettext("{wins:,} of {n:,} game", "{wins:,} of {n:,} games", total.games)
    streak = _("In a row: {now:,} (record: {best:,})")
    solved = Headline(_("Puzzles solved"), str(puzzles[0]), _("of {n}").format(n=puzzles[1]))
    return [
        Headline(skill.name, skill.write(skill.of(lately)), _("In your latest games")),
        Headline(
            _("Best score") if rules.has_points else _("Most cards cleared"),
            str(figures.best_score or "–"),
            _("Fastest win: {time}").format(time=duration(figures.fastest_ms)),
        ),
        Headline(
            _("Games won"),
            percent(ratio(total.wins, total.games)),
            won.format(wins=total.wins, n=total.games)
            + "\n"
            + streak.format(now=figures.streak, best=figures.longest_streak),
        ),
        *([solved] if puzzles[1] else []),
    ]


def medal_bars(total: Tally) -> list[Bar]:
    """Each medal's count, on a bar as long as its share of the wins."""
    medals = total.medals.items()
    return [Bar(medal.word, f"{n:,}", ratio(n, total.wins)) for medal, n in medals]


def ladder_note(ladder: Ladder) -> str:
    rival = _("You have climbed to {rival}.").format(rival=names_of(ladder.rival).object)
    if ladder.rival is Ladder().rival:
        rival = _("The ladder begins with the Beginner.")
    return f"{rival} {next_step(ladder)}"


def progress_note(rules: Rules, figures: Statistics) -> str:
    if rules.is_scored:
        meaning = _("Best play has an accuracy of 100, and random play about 0.")
    else:
        meaning = _("A mistake is a move that clearly lowers your chance to win.")
    games = round(figures.total.games / max(1, len(figures.stretches)))
    each = ngettext("Each dot is a game.", "Each dot covers about {n:,} games.", games)
    return " ".join([meaning, each.format(n=games)])


def footnote(total: Tally) -> str:
    sentences = [_("Games in progress are not counted. Only games without help set a best.")]
    if count := total.abandoned:
        abandoned = ngettext(
            "{n:,} abandoned game counts as played and not won.",
            "{n:,} abandoned games count as played and not won.",
            count,
        )
        sentences.append(abandoned.format(n=count))
    if count := total.shown:
        shown = ngettext(
            "{n:,} game that was solved for you counts as played and not won.",
            "{n:,} games that were solved for you count as played and not won.",
            count,
        )
        sentences.append(shown.format(n=count))
    if count := total.helped:
        helped = ngettext("{n:,} game had help.", "{n:,} games had help.", count)
        sentences.append(helped.format(n=count))
    return " ".join(sentences)
