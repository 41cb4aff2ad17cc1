"""The colours and fonts in use. Widgets get the window's colours from their QPalette."""

from dataclasses import dataclass
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontInfo,
    QIcon,
    QPainter,
    QPalette,
    QPixmap,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from goodthirteen_gui.assets import resource_path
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


TABLE = TableColours(
    *map(QColor, ("#f2f5f1", "#ffb4a2", "#111a18", "#4a5854", "#f0c35e", "#7fdcff", "#1d2027"))
)
USUAL_TEXT_PIXELS = 14
_LEAST_POINT_SIZE = 10.5
_ICON_INK = "#e8efe9"  # As drawn in the files.
ICON_SIZE = 18  # With the usual text.
# A widget's `scale` property picks one, and the style sheet gives it that share of the text size.
_SCALES = {"small": 0.88, "heading": 0.82, "lead": 1.12, "title": 1.25, "figure": 2.05}


@dataclass(frozen=True)
class Theme:
    """A change of look makes another one."""

    scheme: Scheme
    felt: Felt
    text_percent: int

    @classmethod
    def chosen_in(cls, preferences: Preferences) -> "Theme":
        name, felt = scheme_name(preferences), FELTS.get(preferences.felt, FELTS["green"])
        text_percent = min(200, max(100, preferences.text_percent))
        return cls(SCHEMES[name], CONTRAST_FELT if name == "contrast" else felt, text_percent)


def current_theme() -> Theme:
    theme: Theme = _application().property("theme")
    return theme


def app_icon() -> QIcon:
    return QIcon(str(resource_path("icons/app.svg")))


def icon(name: str) -> QIcon:
    """A line icon in the colour of the text."""
    drawing = resource_path(f"icons/{name}.svg").read_text(encoding="utf-8")
    ink = current_theme().scheme.text
    renderer = QSvgRenderer(QByteArray(drawing.replace(_ICON_INK, ink).encode()))
    result = QIcon()
    size = ICON_SIZE * text_pixels() / USUAL_TEXT_PIXELS
    for pixels in {round(size * screen.devicePixelRatio()) for screen in QApplication.screens()}:
        pixmap = QPixmap(pixels, pixels)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        result.addPixmap(pixmap)
    return result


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


def apply_theme(theme: Theme) -> None:
    app, scheme = _application(), theme.scheme
    app.setProperty("theme", theme)
    text = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    text.setPointSizeF(max(text.pointSizeF(), _LEAST_POINT_SIZE) * theme.text_percent / 100)
    pixels = QFontInfo(text).pixelSize()
    tick = "light" if QColor(scheme.on_accent).lightness() > 128 else "dark"
    sheet = Template(resource_path("style.qss").read_text(encoding="utf-8")).substitute(
        scheme._asdict(),
        **{f"table_{role}": colour.name() for role, colour in TABLE._asdict().items()},
        check_mark=resource_path(f"icons/check-{tick}.svg").as_posix(),
    )
    sheet += _scales(pixels)
    if (sheet, text) != (app.styleSheet(), app.font()):
        # While a style sheet is set, widgets keep the font and palette that they had.
        app.setStyleSheet("")
        app.setFont(text)
        app.setPalette(_palette(scheme))
        app.setStyleSheet(sheet)


def sizes_sheet(pixels: int) -> str:
    """A style sheet that enlarges the text in a part of the window. It never makes it smaller."""
    return f"* {{ font-size: {pixels}px; }}{_scales(pixels)}" if pixels > text_pixels() else ""


def _scales(pixels: int) -> str:
    rule = '*[scale="{}"] {{ font-size: {}px; }}'
    return "".join(rule.format(scale, round(share * pixels)) for scale, share in _SCALES.items())


def _application() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


def _palette(scheme: Scheme) -> QPalette:
    palette, role = QPalette(QColor(scheme.button), QColor(scheme.panel)), QPalette.ColorRole
    for text_role in (role.WindowText, role.Text, role.ButtonText, role.ToolTipText):
        palette.setColor(text_role, scheme.text)
        palette.setColor(QPalette.ColorGroup.Disabled, text_role, scheme.disabled)
    for other_role, colour in (
        (role.Base, scheme.chrome),
        (role.AlternateBase, scheme.panel),
        (role.ToolTipBase, scheme.chrome),
        (role.Midlight, scheme.button_hover),
        (role.Highlight, scheme.accent),
        (role.Accent, scheme.accent),
        (role.Link, scheme.accent),
        (role.HighlightedText, scheme.on_accent),
        (role.PlaceholderText, scheme.muted),
    ):
        palette.setColor(other_role, colour)
    return palette


def disabled_text(palette: QPalette) -> QColor:
    return palette.color(QPalette.ColorGroup.Disabled, QPalette.ColorRole.Text)
