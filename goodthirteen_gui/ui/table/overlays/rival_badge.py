"""The other player, at the table."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QWidget

from goodthirteen_gui.models.messages import Race
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.art.emblems import face_icon
from goodthirteen_gui.ui.widgets import height_at, plain_label, section, set_fitting_font


class RivalBadge(QFrame):
    """A face, a name, and how the race stands. Its tooltip gives the ladder's next step."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("rival")
        self.face, self.name = QLabel(), plain_label()
        self.standing = plain_label(tone="quiet", wrap=True)
        self.standing.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.standing.setBuddy(self)  # Or Orca reads it, with no name, on reaching the table.
        self._race = Race(None, "", "")
        self._row = QHBoxLayout(self)
        self._row.addWidget(self.face)
        words = section(self.name, self.standing, spacing=0)
        self._row.addWidget(words, 1, Qt.AlignmentFlag.AlignVCenter)

    def show_race(self, race: Race) -> None:
        self._race = race
        self.name.setText(race.name)
        self.standing.setText(race.text)
        self.setToolTip(race.ladder)
        self.setAccessibleName(race.name)
        self.setAccessibleDescription(race.ladder)

    def fit(self, width: int, pixels: int) -> int:
        """Return the height that it needs, which does not change from move to move."""
        face, margin = round(2.7 * pixels), round(0.35 * pixels)
        size, ratio = QSize(face, face), self.devicePixelRatioF()
        self.face.setPixmap(face_icon(self._race.rival).pixmap(size, ratio))
        self._row.setContentsMargins(*[margin] * 4)
        self._row.setSpacing(margin)
        room = width - face - 3 * margin - 2 * self.frameWidth()
        set_fitting_font(self.name, 0.95 * pixels, room, self._race.name, bold=True)
        self.standing.setFont(theme.font(0.82 * pixels))
        return max(face + 2 * margin, height_at(self, width))
