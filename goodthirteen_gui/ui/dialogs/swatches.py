"""A choice among pictures: of decks, backs or felts."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QFrame, QGroupBox, QHBoxLayout, QRadioButton, QScrollArea, QSizePolicy

from goodthirteen_gui.engine.cards import Card
from goodthirteen_gui.ui.art.choice import Look
from goodthirteen_gui.ui.art.deck import CARD_HEIGHT, CARD_WIDTH
from goodthirteen_gui.ui.sizes import ems
from goodthirteen_gui.ui.table.felt import felt_light
from goodthirteen_gui.ui.theme.schemes import Felt

_IN_VIEW = 4
_FAN_DEGREES = 9
_FAN_STEP = 0.85  # In card widths.


class Sample(NamedTuple):
    """What a picture shows: a fan of cards on a felt. None is a card's back."""

    felt: Felt
    look: Look
    cards: Sequence[Card | None] = ()


class Swatch(QRadioButton):
    """A picture over its name. Its sample is made only once it is in view."""

    def __init__(self, name: str, sample: Callable[[], Sample]) -> None:
        super().__init__(name.replace("&", "&&"))
        self._sample = sample
        self.setToolTip(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, line = self.palette(), ems(0.15)
        frame = QRectF(self.rect()).adjusted(
            2 * line, line, -2 * line, -self.fontMetrics().height() - line
        )
        picture = frame.adjusted(1.5 * line, 1.5 * line, -1.5 * line, -1.5 * line)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            _paint_sample(painter, picture, self._sample())
            if self.isChecked() or self.hasFocus() or self.underMouse():
                ring = palette.accent() if self.isChecked() else palette.placeholderText()
                painter.setPen(QPen(ring, line))
                painter.drawRoundedRect(frame, ems(0.7), ems(0.7))
            self._paint_name(painter)

    def _paint_name(self, painter: QPainter) -> None:
        font, palette = self.font(), self.palette()
        font.setBold(self.isChecked())
        font.setUnderline(self.hasFocus())
        painter.setFont(font)
        painter.setPen((palette.text() if self.isChecked() else palette.placeholderText()).color())
        elide = Qt.TextElideMode.ElideRight
        name = painter.fontMetrics().elidedText(self.toolTip(), elide, self.width() - ems(0.6))
        painter.drawText(
            self.rect(), Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, name
        )


class Swatches(QScrollArea):
    """A row of swatches, which scrolls if need be. Tab reaches the chosen one; arrows choose."""

    chosen = Signal(str)

    def __init__(
        self, name: str, choices: Mapping[str, str], sample: Callable[[str], Sample]
    ) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(ems(4.2 if len(choices) <= _IN_VIEW else 5))
        self.setMaximumHeight(ems(9))
        self.buttons = {key: Swatch(text, partial(sample, key)) for key, text in choices.items()}
        self._group = QGroupBox()
        self._group.setObjectName("swatches")
        self._group.setAccessibleName(name)
        row = QHBoxLayout(self._group)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for key, button in self.buttons.items():
            row.addWidget(button, 1)
            button.toggled.connect(partial(self._choose, key))
        row.addStretch(max(0, _IN_VIEW - len(choices)))
        self.setWidget(self._group)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._group.setMinimumWidth(self.viewport().width() * len(self.buttons) // _IN_VIEW)
        super().resizeEvent(event)
        if chosen := self.focusProxy():
            self.ensureWidgetVisible(chosen, 0, 0)

    def show_choice(self, key: str) -> None:
        """A choice that is not on offer shows as the first."""
        button = self.buttons.get(key) or next(iter(self.buttons.values()))
        with QSignalBlocker(self):
            button.setChecked(True)
        if button is not self.focusProxy():
            self.setFocusProxy(button)
            self.ensureWidgetVisible(button, 0, 0)
        self._group.update()

    def _choose(self, key: str, is_checked: bool) -> None:
        if is_checked:
            self.chosen.emit(key)


def _paint_sample(painter: QPainter, rect: QRectF, sample: Sample) -> None:
    painter.save()
    painter.setPen(QPen(Qt.GlobalColor.gray, 0.5))
    light = felt_light()
    light.setStops([(place, QColor(colour)) for place, colour in enumerate(sample.felt)])
    painter.setBrush(QBrush(light))
    painter.drawRoundedRect(rect, ems(0.5), ems(0.5))
    painter.setClipRect(rect)
    # In a low picture the cards run off its foot, and so stay large enough to judge.
    scale = min(0.33 * rect.width() / CARD_WIDTH, 1.5 * rect.height() / CARD_HEIGHT)
    top = max(0.14 * rect.height(), (rect.height() - scale * CARD_HEIGHT) / 2)
    for place, card in enumerate(sample.cards):
        offset = place - (len(sample.cards) - 1) / 2
        painter.save()
        painter.translate(rect.center().x(), rect.top() + top)
        painter.scale(scale, scale)
        painter.translate(offset * _FAN_STEP * CARD_WIDTH, CARD_HEIGHT / 2)
        painter.rotate(offset * _FAN_DEGREES)
        painter.translate(-CARD_WIDTH / 2, -CARD_HEIGHT / 2)
        sample.look.paint(painter, card)
        painter.restore()
    painter.restore()
