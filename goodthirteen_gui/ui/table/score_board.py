"""The points, with the chain or a row's bonus."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QWidget

from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.messages import Score
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.table.pill import Pill
from goodthirteen_gui.ui.widgets import plain_label

HEIGHT_IN_TEXT = 3


class ScoreBoard(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("score")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.points = plain_label()
        self._unit = plain_label()
        self.badge = Pill(theme.TABLE.mark, theme.TABLE.on_mark)
        self.par = plain_label()
        self.rival = plain_label()
        self._look = (0, False)
        self._line = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._line.setContentsMargins(0, 0, 0, 0)
        self._line.addStretch()
        for widget in (self.points, self._unit, self.par, self.badge, self.rival):
            self._line.addWidget(widget, alignment=Qt.AlignmentFlag.AlignCenter)
        self._line.addStretch(1)

    def show_score(self, score: Score, *, with_rival: bool) -> None:
        self.rival.setText(score.rival)
        self.rival.setVisible(with_rival and bool(score.rival))
        self.par.setText(_("par {par}").format(par=score.par))
        self.par.setVisible(score.par is not None)
        self.points.setText(str(score.points))
        self._unit.setText(ngettext("point", "points", score.points))
        badge = _("row +{bonus}") if score.bonus else _("chain ×{chain}")
        self.badge.setText(badge.format(chain=score.chain, bonus=score.bonus))
        self.badge.setVisible(bool(score.chain or score.bonus))

    def arrange(self, pixels: int, *, upright: bool) -> None:
        """In a row above the footer, or upright in a corner of the table."""
        if (pixels, upright) == self._look:
            return
        self._look, ways = (pixels, upright), QBoxLayout.Direction
        self._line.setDirection(ways.TopToBottom if upright else ways.LeftToRight)
        self._line.setSpacing(0 if upright else 8)
        self._line.setStretch(0, 0 if upright else 1)
        self.points.setFont(theme.font((1.7 if upright else 2.3) * pixels, bold=True))
        self._unit.setFont(theme.font(pixels))
        self.par.setFont(theme.font(pixels, bold=True))
        self.par.setContentsMargins(0, 0, 0, pixels // 3)
        self.rival.setFont(theme.font((0.85 if upright else 1) * pixels))
        margins = (0, 0, 0, pixels // 3) if upright else (0, round(0.85 * pixels), pixels // 2, 0)
        self._unit.setContentsMargins(*margins)
        self.badge.setFont(theme.font((0.85 if upright else 1) * pixels, bold=True))

    def forget_fonts(self) -> None:
        self._look = (0, False)
