"""The colours and fonts in use. Colours change in place, so whoever holds one stays current."""

from string import Template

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
from goodthirteen_gui.ui.theme.schemes import CONTRAST_FELT, FELTS, SCHEMES

# The window, set from a scheme.
CHROME, PANEL, BUTTON, BUTTON_HOVER, EDGE = (QColor() for _ in range(5))
TEXT, MUTED, DISABLED, GOLD, INK, WARNING = (QColor() for _ in range(6))

# The table. Every felt is dark, so what lies on it is the same in all schemes.
FELT_LIT, FELT_EDGE = QColor(), QColor()
FELT_TEXT = QColor("#f2f5f1")
FELT_WARNING = QColor("#ffb4a2")
TAB = QColor("#111a18")
TAB_EDGE = QColor("#4a5854")
MARK = QColor("#f0c35e")
HINT = QColor("#7fdcff")
MARK_INK = QColor("#1d2027")

USUAL_TEXT_PIXELS = 14
_LEAST_POINT_SIZE = 10.5
_ICON_INK = "#e8efe9"  # As drawn in the files.
_ICON_PIXELS = (18, 27, 36, 72)


def app_icon() -> QIcon:
    return QIcon(str(resource_path("icons/app.svg")))


def icon(name: str) -> QIcon:
    """A line icon in the colour of the text."""
    drawing = resource_path(f"icons/{name}.svg").read_text(encoding="utf-8")
    renderer = QSvgRenderer(QByteArray(drawing.replace(_ICON_INK, TEXT.name()).encode()))
    result = QIcon()
    for pixels in _ICON_PIXELS:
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


def apply_felt(preferences: Preferences) -> None:
    felt = FELTS.get(preferences.felt, FELTS["green"])
    lit, edge = CONTRAST_FELT if scheme_name(preferences) == "contrast" else felt
    FELT_LIT.setRgb(QColor(lit).rgb())
    FELT_EDGE.setRgb(QColor(edge).rgb())


def apply_theme(preferences: Preferences) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    colours = {name: value for name, value in globals().items() if isinstance(value, QColor)}
    for name, value in SCHEMES[scheme_name(preferences)]._asdict().items():
        colours[name.upper()].setRgb(QColor(value).rgb())
    text = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    scale = min(200, max(100, preferences.text_percent)) / 100
    text.setPointSizeF(max(text.pointSizeF(), _LEAST_POINT_SIZE) * scale)
    check_mark = resource_path(f"icons/check-{'light' if INK.lightness() > 128 else 'dark'}.svg")
    sheet = Template(resource_path("style.qss").read_text(encoding="utf-8")).substitute(
        {name: colour.name() for name, colour in colours.items()}, CHECK_MARK=check_mark.as_posix()
    )
    if (sheet, text) != (app.styleSheet(), app.font()):
        # While a style sheet is set, widgets keep the font and palette that they had.
        app.setStyleSheet("")
        app.setFont(text)
        app.setPalette(_palette())
        app.setStyleSheet(sheet)


def _palette() -> QPalette:
    palette, role = QPalette(BUTTON, PANEL), QPalette.ColorRole
    for text_role in (role.WindowText, role.Text, role.ButtonText, role.ToolTipText):
        palette.setColor(text_role, TEXT)
        palette.setColor(QPalette.ColorGroup.Disabled, text_role, DISABLED)
    for other_role, colour in (
        (role.Base, CHROME),
        (role.AlternateBase, PANEL),
        (role.ToolTipBase, CHROME),
        (role.Highlight, GOLD),
        (role.Accent, GOLD),
        (role.Link, GOLD),
        (role.HighlightedText, INK),
        (role.PlaceholderText, MUTED),
    ):
        palette.setColor(other_role, colour)
    return palette
