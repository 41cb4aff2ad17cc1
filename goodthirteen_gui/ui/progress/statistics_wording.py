"""The statistics in words. Each label says what its figure counts."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLocale

from goodthirteen_gui.analysis.games import win_rate
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _, ngettext, percent
from goodthirteen_gui.models.table.clock import format_day, format_time
from goodthirteen_gui.storage.statistics import Statistics, Stretch, Tally, ratio
from goodthirteen_gui.ui.progress.statistics_charts import Bar, Point

_MINUTE_MS = 60_000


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

    def point(self, stretch: Stretch) -> Point:
        day, value, games = format_day(stretch.began), self.of(stretch.tally), stretch.tally.games
        words = ngettext(
            "{n:,} game from {day}: {figure}", "{n:,} games from {day}: {figure}", games
        )
        return Point(day, value, words.format(n=games, day=day, figure=self.write(value)))

    def top(self, points: list[Point]) -> float:
        if self.write is percent:
            return 1
        longest = max((point.value or 0 for point in points), default=0)
        return _MINUTE_MS * max(1, ceil(longest / _MINUTE_MS))


def measures(rules: Rules) -> list[Measure]:
    """The one that shows skill comes first."""
    if rules.is_scored:
        skill = Measure(_("Score as a share of par"), lambda t: ratio(t.score, t.par))
    else:
        skill = Measure(_("Winnable deals won"), lambda t: ratio(t.wins, t.winnable))
    return [
        skill,
        Measure(_("Games won"), lambda t: ratio(t.wins, t.games)),
        Measure(_("Average time of a win"), lambda t: ratio(t.winning_ms, t.timed_wins), duration),
    ]


def headlines(rules: Rules, figures: Statistics) -> list[Headline]:
    total = figures.total
    won = ngettext("{wins:,} of {n:,} game", "{wins:,} of {n:,} games", total.games)
    average = duration(ratio(total.winning_ms, total.timed_wins))
    if rules.is_scored:
        best = _("Best score: {score}").format(score=figures.best_score or "–")
        last = Headline(_("Share of par"), percent(ratio(total.score, total.par)), best)
    else:
        cleared = QLocale().toString(ratio(total.cleared, total.games) or 0.0, "f", 1)
        last = Headline(_("Cards cleared"), cleared, _("Average of a game"))
    return [
        Headline(
            _("Games won"),
            percent(ratio(total.wins, total.games)),
            won.format(wins=total.wins, n=total.games),
        ),
        Headline(
            _("Wins in a row"),
            QLocale().toString(figures.streak),
            _("Longest: {n:,}").format(n=figures.longest_streak),
        ),
        Headline(
            _("Fastest win"),
            duration(figures.fastest_ms),
            _("Average: {time}").format(time=average),
        ),
        last,
    ]


def luck_bars(rules: Rules, total: Tally) -> list[Bar]:
    bars = [
        _bar(_("Winnable deals you won"), total.wins, total.winnable, is_players=True),
        _bar(_("Random deals you won"), total.random_wins, total.random_games, is_players=True),
        _bar(
            _("Your random deals that were winnable"),
            total.random_winnable,
            total.random_games,
            is_players=False,
        ),
    ]
    if (perfect := win_rate(rules)) is not None:
        bars.append(Bar(_("Random deals that perfect play wins"), percent(perfect), perfect, False))
    return bars


def luck_note(rules: Rules, total: Tally) -> str:
    if not rules.play_decides:
        skill = _("In this game the deal alone decides the win. Skill shows in the share of par.")
    elif win_rate(rules) is None:
        skill = _("The first bar is your skill.")
    else:
        skill = _("The first bar is your skill. The gap between the last two is your luck.")
    left_out = _("Random deals leave out daily, known-winnable, replayed and hand-picked ones.")
    sentences = [skill, left_out]
    if total.unjudged:
        waiting = ngettext(
            "{n:,} game without a verdict is left out.",
            "{n:,} games without a verdict are left out.",
            total.unjudged,
        )
        sentences.append(waiting.format(n=total.unjudged))
    return " ".join(sentences)


def progress_note(figures: Statistics) -> str:
    if len(figures.stretches) < 2:
        return ""
    games = round(figures.total.games / len(figures.stretches))
    return ngettext(
        "Each point covers about {n:,} game in a row.",
        "Each point covers about {n:,} games in a row.",
        games,
    ).format(n=games)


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


def _bar(label: str, part: int, of: int, *, is_players: bool) -> Bar:
    share = ratio(part, of)
    figure = _("{part:,} of {all:,}  ·  {share}").format(part=part, all=of, share=percent(share))
    return Bar(label, figure if of else percent(None), share, is_players)
