"""The card that gives a game's result."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsOpacityEffect, QHBoxLayout, QVBoxLayout, QWidget

from goodthirteen_gui.models.messages import Ending
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.table.overlays import honours
from goodthirteen_gui.ui.widgets import (
    ActionRow,
    centred_label,
    height_at,
    plain_label,
    section,
    unbroken,
)

_ENTRANCE_MS, _PLAIN_ENTRANCE_MS = 2400, 1200
_FADE = 0.15, 0.28  # The part of the entrance in which the card appears.
_LEFT, _CENTRED = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignCenter


class ResultCard(QFrame):
    """One verdict: the medal and the figures, then the race, and the next steps."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("card")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.ending = Ending("", "")
        self.is_compact = False  # Then the pictures give way, so that the words need not.
        self.entrance = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.entrance.valueChanged.connect(self._fade_in)
        self.title = centred_label(tone="accent", wrap=True)
        self.medal, self.medal_name = honours.MedalPicture(self.entrance), centred_label(wrap=True)
        self.figures = [(plain_label(), plain_label(tone="muted")) for _figure in range(2)]
        self.chain, self.verdict = honours.ChainPicture(self.entrance), plain_label(wrap=True)
        self.face, self.race = honours.FacePicture(self.entrance), plain_label(wrap=True)
        self.ladder = plain_label(wrap=True)
        self.notes = centred_label(tone="muted", wrap=True)
        self.steps = ActionRow()
        self._medal = section(self.medal, self.medal_name, spacing=0)
        self._figures = _row(*(section(*labels, spacing=0) for labels in self.figures))
        self._merit = section(self._figures, self.chain, self.verdict)
        self._race = _row(self.face, section(self.race, self.ladder, spacing=0))
        self._rule = QFrame()
        self._rule.setObjectName("rule")
        self._column = QVBoxLayout(self)
        top = _row(self._medal, self._merit)
        for part in (self.title, top, self._rule, self._race, self.notes, self.steps):
            self._column.addWidget(part)
        self._rows = top, self._figures, self._race
        self._confetti = honours.Confetti(self.entrance)
        self._confetti.setParent(self)
        self._confetti.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._fading = QGraphicsOpacityEffect(self)
        self._fading.setEnabled(False)
        self.setGraphicsEffect(self._fading)

    @property
    def is_entering(self) -> bool:
        """Whether it is still too faint to be read or clicked."""
        return self._fading.isEnabled()

    def announce(self, ending: Ending, steps: Sequence[QAction]) -> None:
        self.ending, award, race = ending, ending.award, ending.race
        self.setAccessibleName(ending.title)
        self.setAccessibleDescription(ending.detail)
        self.title.setText(ending.title)
        self.verdict.setText(unbroken(ending.verdict))
        self.verdict.setAlignment((_LEFT if award else _CENTRED) | Qt.AlignmentFlag.AlignTop)
        self.notes.setText("\n".join(ending.notes))
        self.steps.offer(steps)
        for labels, figure in zip_longest(self.figures, award.figures if award else ()):
            for label, text in zip(labels, figure or ("", ""), strict=True):
                label.setText(text)
        if award:
            self.medal.award = self.chain.award = award
            self.medal_name.setText(award.medal_name)
        if race:
            self.face.race = race
            self.race.setText(race.text)
            self.ladder.setText(race.ladder)
        for part, is_wanted in (
            (self._medal, award and award.medal_name),
            (self._figures, award),
            (self.chain, award and award.bars),
            (self._confetti, award and award.is_best),
            (self.verdict, ending.verdict),
            (self._rule, race),
            (self._race, race),
            (self.ladder, race and race.ladder),
            (self.notes, ending.notes),
        ):
            part.setVisible(bool(is_wanted))
        self.update()

    def enter(self, pace: int) -> None:
        """Appear once the last move has been seen. `pace` is a percentage."""
        self.entrance.stop()
        duration = _ENTRANCE_MS if self.ending.award else _PLAIN_ENTRANCE_MS
        self.entrance.setDuration(duration * pace // 100)
        self.entrance.start()
        self._fade_in()

    def settle(self) -> None:
        self.entrance.stop()
        self._fade_in()
        self.update()

    def fit(self, width: int, pixels: int) -> int:
        """Return the height that it needs."""
        is_promotion = bool(self.ending.race and self.ending.race.is_promotion)
        art = pixels * (0.66 if self.is_compact else 1)
        for label, share, bold in (
            (self.title, 1.5 if self.ending.award else 1.25, True),
            (self.medal_name, 1.05, True),
            *((value, 3 * art / pixels, True) for value, _caption in self.figures),
            *((caption, 0.9, False) for _value, caption in self.figures),
            (self.verdict, 1, False),
            (self.race, 0.95, False),
            (self.ladder, 1.1 if is_promotion else 0.9, is_promotion),
            (self.notes, 0.9, False),
        ):
            label.setFont(theme.font(share * pixels, bold=bold))
        for value, _caption in self.figures:
            value.setFixedHeight(round(3.1 * art))
        self.medal.setFixedSize(round(8.6 * art), round(9 * art))
        self.chain.setFixedHeight(round(3 * art))
        self.face.setFixedSize(*[round((5.4 if is_promotion else 3.2) * art)] * 2)
        for row in self._rows:
            if layout := row.layout():
                layout.setSpacing(round((2.4 if row is self._figures else 0.8) * pixels))
        self.verdict.setContentsMargins(0, round(0.2 * art), 0, 0)
        self._column.setContentsMargins(pixels, round(0.6 * pixels), pixels, round(0.9 * pixels))
        self._column.setSpacing(round(0.45 * art))
        self.steps.set_text_size(round(0.95 * pixels))
        self.steps.fit(width - 2 * (pixels + self.frameWidth()))
        return height_at(self, width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._confetti.setGeometry(self.rect())

    def _fade_in(self) -> None:
        opacity = self.medal.progress(*_FADE)
        self._fading.setOpacity(opacity)
        self._fading.setEnabled(opacity < 1)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, opacity < 1)


def _row(first: QWidget, second: QWidget) -> QWidget:
    """Two widgets side by side. The second takes the spare width."""
    whole = QWidget()
    row = QHBoxLayout(whole)
    row.setContentsMargins(0, 0, 0, 0)
    row.addWidget(first)
    row.addWidget(second, 1, Qt.AlignmentFlag.AlignVCenter)
    return whole
