"""The colours and fonts in use. Widgets get the window's colours from their QPalette."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontInfo
from PySide6.QtWidgets import QApplication

from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.ui.theme.schemes import CONTRAST_FELT, FELTS, SCHEMES, Felt, Scheme


class TableColours(NamedTuple):
    """What lies on the felt. Every felt is dark, so these are the same in all schemes."""

    text: QColor
    warning: QColor
    tab: QColor
    tab_edge: QColor
    mark: QColor
    hint: QColor
    on_mark: QColor
    quiet: QColor


TABLE = TableColours(
    text=QColor("#f2f5f1"),
    warning=QColor("#ffb4a2"),
    tab=QColor("#111a18"),
    tab_edge=QColor("#4a5854"),
    mark=QColor("#f0c35e"),
    hint=QColor("#7fdcff"),
    on_mark=QColor("#1d2027"),
    quiet=QColor("#dbe8e0"),
)
USUAL_TEXT_PIXELS = 14
_USUAL_SCREEN_HEIGHT = 1080


@dataclass(frozen=True)
class Theme:
    """A change of look makes another one."""

    scheme: Scheme
    felt: Felt
    text_percent: int
    screen_scale: float

    @classmethod
    def chosen_in(cls, preferences: Preferences) -> "Theme":
        name, felt = scheme_name(preferences), FELTS.get(preferences.felt, FELTS["green"])
        text_percent = min(200, max(100, preferences.text_percent))
        felt = CONTRAST_FELT if name == "contrast" else felt
        return cls(SCHEMES[name], felt, text_percent, _screen_scale())


def current_theme() -> Theme:
    theme: Theme = application().property("theme")
    return theme


def font(pixels: float, *, bold: bool = False) -> QFont:
    """The interface font at a size that follows the cards."""
    result = QApplication.font()
    result.setPixelSize(max(1, round(pixels)))
    result.setBold(bold)
    return result


def text_pixels() -> int:
    return QFontInfo(QApplication.font()).pixelSize()


def scheme_name(preferences: Preferences) -> str:
    """The scheme that was chosen, or else the system's. One that states none gets the dark."""
    hints = QApplication.styleHints()
    if preferences.scheme in SCHEMES:
        return preferences.scheme
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return "contrast"
    return "light" if hints.colorScheme() == Qt.ColorScheme.Light else "dark"


def _screen_scale() -> float:
    """How much larger than usual even the smallest screen is, in half steps: 2 for unscaled 4K."""
    side = min(
        (min(each.size().width(), each.size().height()) for each in QApplication.screens()),
        default=0,
    )
    return max(1, 2 * side // _USUAL_SCREEN_HEIGHT / 2)


def application() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app
