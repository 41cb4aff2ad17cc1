"""Puts a theme on the widgets: as their font, their palette and a style sheet."""

from string import Template

from PySide6.QtGui import QColor, QFontDatabase, QFontInfo, QPalette

from goodthirteen_gui.assets import resource_path
from goodthirteen_gui.ui.theme import TABLE, Theme, application, text_pixels
from goodthirteen_gui.ui.theme.schemes import Scheme

_LEAST_POINT_SIZE = 10.5
_SHEETS = "window", "table", "pages"
# A widget's `scale` property picks one, and the style sheet gives it that share of the text size.
_SCALES = {"small": 0.88, "heading": 0.82, "lead": 1.12, "title": 1.25, "figure": 2.05}


def apply_theme(theme: Theme) -> None:
    app, scheme = application(), theme.scheme
    app.setProperty("theme", theme)
    text = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    least = _LEAST_POINT_SIZE * theme.screen_scale
    text.setPointSizeF(max(text.pointSizeF(), least) * theme.text_percent / 100)
    pixels = QFontInfo(text).pixelSize()
    parts = (resource_path(f"styles/{name}.qss").read_text(encoding="utf-8") for name in _SHEETS)
    sheet = Template("".join(parts)).substitute(
        scheme._asdict(),
        **{f"table_{role}": colour.name() for role, colour in TABLE._asdict().items()},
        check_mark=_icon_path("check", scheme.on_accent),
        arrow=_icon_path("arrow", scheme.text),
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


def _icon_path(name: str, ink: str) -> str:
    shade = "light" if QColor(ink).lightness() > 128 else "dark"
    return resource_path(f"icons/{name}-{shade}.svg").as_posix()


def _scales(pixels: int) -> str:
    rule = '*[scale="{}"] {{ font-size: {}px; }}'
    return "".join(rule.format(scale, round(share * pixels)) for scale, share in _SCALES.items())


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
