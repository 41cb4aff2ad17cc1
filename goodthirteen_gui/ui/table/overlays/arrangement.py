"""Shares the table between the cards and the widgets on the felt.

Words go under the cards, unless the cards would be clearly larger with the words beside them.
Lengths are in text heights.
"""

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, QSizeF
from PySide6.QtWidgets import QAbstractButton, QWidget

from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.i18n import _
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.table.layouts import Room
from goodthirteen_gui.ui.table.overlays.footer import Footer
from goodthirteen_gui.ui.table.overlays.rival_badge import RivalBadge
from goodthirteen_gui.ui.table.overlays.score_board import ScoreBoard
from goodthirteen_gui.ui.table.overlays.task_card import TaskCard
from goodthirteen_gui.ui.table.overlays.tracker import Tracker
from goodthirteen_gui.ui.table.scene import TableScene
from goodthirteen_gui.ui.widgets import set_fitting_font

if TYPE_CHECKING:
    from goodthirteen_gui.ui.table.overlays.result_card import ResultCard

    Part = TaskCard | Footer | ResultCard | ScoreBoard | RivalBadge | Tracker

_RAIL, _COLUMN, _GAP, _SOUND = 10.5, 18, 0.5, 2
_WIDEST_WORDS, _WIDEST_TASK, _WIDEST_RESULT = 40, 54, 37
# The usual heights choose the arrangement, so that it does not change with each message.
_USUAL_FOOTER, _USUAL_RESULT = 3.4, 14
_USUAL_TASK, _USUAL_LESSON, _USUAL_PILE = 5, 7.5, 2.5
_TALL_RAIL, _RESULT_COLUMN = 19, 26
_CLEARLY = 1.15
_AMPLE = 7  # Cards this wide can spare the rail.
_LEAST_TEXT_PIXELS = 10


class Parts(NamedTuple):
    """The widgets that have something to show."""

    sound_button: QAbstractButton
    task: TaskCard | None
    footer: Footer | None
    result: "ResultCard | None"
    score: ScoreBoard | None
    rival: RivalBadge | None
    tracker: Tracker | None
    draw_button: QAbstractButton | None
    has_panel: bool  # Then the cards come before the score.

    @property
    def words(self) -> "Footer | ResultCard | None":
        return self.result or self.footer


def text_size_for(size: QSize) -> int:
    """The size of text on a table, which keeps up with the cards in a large window."""
    return max(theme.text_pixels(), round(min(size.width() / 62, size.height() / 44)))


def arrange(table: TableScene, size: QSize, parts: Parts) -> list[QWidget]:
    """Lay out the cards, place the parts, and return those for which there is room."""
    return _Arrangement(table, size.expandedTo(QSize(10, 8) * theme.text_pixels()), parts).placed


class _Arrangement:
    def __init__(self, table: TableScene, size: QSize, parts: Parts) -> None:
        self._table, self._size, self._parts = table, size, parts
        self._text = text = text_size_for(size)
        self._gap, self._sound = round(_GAP * text), _SOUND * text
        self.placed: list[QWidget] = []
        if parts.result and table.tableau.status is Status.WON:
            self._centre_result(parts.result)
        elif (column := self._column_width()) > 0:
            self._words_beside(column)
        else:
            self._words_below()
        self._place_buttons()

    def _card_width(self, room: Room, column: int = 0) -> float:
        """The cards of an open stock count as much as those in play."""
        room = room._replace(has_tracker=bool(self._parts.tracker))
        layout = self._table.layout_for(QSizeF(self._size) - QSizeF(column, 0), room)
        in_strip = layout.strip.rect(0, 1).width() if layout.strip else layout.card_width
        return math.sqrt(layout.card_width * in_strip)

    def _usual_room(self) -> Room:
        parts, text, top = self._parts, self._text, 0.0
        if task := parts.task and parts.task.task:
            top = (
                _USUAL_LESSON if task.keeps_height else _USUAL_TASK + len(task.shown) * _USUAL_PILE
            )
        footer = (_USUAL_RESULT if parts.result else _USUAL_FOOTER) if parts.words else 0
        room = Room(top * text, footer * text, _RAIL * text)
        bare = room._replace(rail=0)
        if parts.score and not parts.has_panel:
            return room
        is_cheap = self._card_width(room) > min(self._card_width(bare) / _CLEARLY, _AMPLE * text)
        return room if is_cheap and (parts.score or parts.rival) else bare

    def _column_width(self) -> int:
        """The width of the words beside the cards, or 0 where they are better below."""
        column, below = _COLUMN * self._text, self._card_width(self._usual_room())
        is_better = self._card_width(Room(), column) > _CLEARLY * below
        if self._parts.result:  # Its buttons need more, and the game is over.
            column = min(_RESULT_COLUMN * self._text, self._size.width() // 2 + 2 * self._text)
        return column if self._parts.words and is_better and column < self._size.width() else 0

    def _words_below(self) -> None:
        task, words, gap = self._parts.task, self._parts.words, self._gap
        whole, height = self._size.width(), self._size.height()
        task_width = min(_WIDEST_TASK * self._text, whole - 2 * gap)
        width = min(_WIDEST_WORDS * self._text, whole - 2 * self._sound)
        top = gap + self._fit(task, task_width, 0.42 * height) if task else 0
        below = self._fit(words, width, 0.55 * height) if words else 0
        footer = below + gap if self._parts.result else below
        self._lay_cards(self._usual_room()._replace(top=top, footer=footer))
        grid = self._table.layout.grid
        if task:
            self._put(task, QRect((whole - task_width) // 2, gap, task_width, top - gap))
        if words:
            left = round(grid.stage.center().x() - width / 2)
            left = max(gap, min(left, whole - self._sound - width))
            # A result stands on the table's edge, so that its buttons stay put as it grows.
            at = height - footer if self._parts.result else round(grid.footer.top())
            self._put(words, QRect(left, at, width, below))
        if score := self._parts.score:
            score.is_compact = grid.rail.height() < _TALL_RAIL * self._text
        if grid.rail.width():
            self._stack(grid.rail.toRect(), self._extras(), least=bool(self._parts.score))

    def _words_beside(self, column: int) -> None:
        task, words, gap = self._parts.task, self._parts.words, self._gap
        self._lay_cards(Room(), column)
        area = QRect(self._size.width() - column, gap, column - gap, 0)
        area.setBottom(self._size.height() - gap)
        score = [self._parts.score] if self._parts.score else []
        for board in score:
            board.is_compact = bool(task)
        needed: list[Part] = [*([task] if task else []), *score]
        assert words
        if not self._parts.result:
            area.setBottom(self._size.height() - self._sound)

        def needed_at(pixels: int) -> int:
            return sum(part.fit(area.width(), pixels) + gap for part in (*needed, words)) - gap

        self._text = self._largest_text(needed_at, area.height())
        height = words.fit(area.width(), self._text)
        rest = area.adjusted(0, 0, 0, -height - gap)
        self._put(words, QRect(area.left(), area.bottom() - height, area.width(), height))
        extras = [] if self._parts.result else self._extras()[len(score) :]
        self._stack(rest, [*needed, *extras], least=len(needed))

    def _centre_result(self, result: "ResultCard") -> None:
        """Over the fanned deck. It stands on a fixed line, so that its buttons stay put."""
        self._lay_cards(Room())
        whole, room = self._size.width(), self._size.height() - 2 * self._gap
        # With the cards gone it has the table to itself.
        self._text = max(self._text, round(min(whole / 52, room / 33)))
        width = min(_WIDEST_RESULT * self._text, whole - 2 * self._sound)
        result.is_compact = False
        if result.fit(width, self._text) > room:
            result.is_compact = True
        if result.fit(width, self._text) > room:
            width = min(2 * width, whole - 2 * self._gap)
        height = self._fit(result, width, room)
        usual = (23 if result.ending.award else 11) * self._text
        foot = self._gap + min(room, max(height, round(0.72 * (room - usual)) + usual))
        self._put(result, QRect((whole - width) // 2, foot - height, width, height))

    def _lay_cards(self, room: Room, column: int = 0) -> None:
        tracker = self._parts.tracker
        self._table.fit(QSizeF(self._size), room._replace(has_tracker=bool(tracker)), column)
        if tracker and (place := self._table.layout.tracker):
            pixels = min(self._text, max(theme.USUAL_TEXT_PIXELS - 1, round(0.26 * place.height())))
            tracker.fit(round(place.width()), pixels, in_one_row=True)
            self._put(tracker, place.adjusted(0, 0, 0, 0.12 * place.height()).toRect())

    def _extras(self) -> "list[Part]":
        """What the rail shows while there is room, the most wanted first."""
        parts, tracker = self._parts, self._parts.tracker
        if self._table.layout.tracker or not (tracker and any(tracker.unseen.values())):
            tracker = None
        return [part for part in (parts.score, parts.rival, tracker) if part]

    def _stack(self, area: QRect, parts: "Sequence[Part]", least: int) -> None:
        """Place parts one under another: the first `least`, and then those that fit."""
        heights: list[tuple[Part, int]] = []
        spare = area.height()
        for number, part in enumerate(parts):
            height = part.fit(area.width(), self._text)
            if number < least or height <= spare:
                heights.append((part, height))
                spare -= height + self._gap
        top, gap = area.top(), self._gap + max(0, min(self._text, spare // max(1, len(heights))))
        for part, height in heights:
            self._put(part, QRect(area.left(), top, area.width(), height))
            top += height + gap

    def _fit(self, part: "Part", width: int, most: float) -> int:
        """Return a part's height, with smaller text if it would be too tall."""
        return part.fit(width, self._largest_text(lambda pixels: part.fit(width, pixels), most))

    def _largest_text(self, height_at: Callable[[int], int], most: float) -> int:
        sizes = range(self._text, _LEAST_TEXT_PIXELS, -1)
        return next((pixels for pixels in sizes if height_at(pixels) <= most), _LEAST_TEXT_PIXELS)

    def _place_buttons(self) -> None:
        sound, draw, side = self._parts.sound_button, self._parts.draw_button, self._sound
        corner = QRect(self._size.width() - side, self._size.height() - side, side, side)
        if not any(part.geometry().intersects(corner) for part in self.placed):
            sound.setIconSize(corner.size() * 0.6)
            self._put(sound, corner)
        if draw and (place := self._table.layout.draw_button):
            pixels = min(text_size_for(self._size), 0.6 * place.height())
            longest = max(_("Draw"), _("Recycle"), key=len)
            set_fitting_font(draw, pixels, 0.9 * place.width(), longest, bold=True)
            self._put(draw, QRectF(place).toRect())

    def _put(self, part: QWidget, place: QRect) -> None:
        part.setGeometry(place)
        self.placed.append(part)
