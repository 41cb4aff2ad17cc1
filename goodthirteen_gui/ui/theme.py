"""The colours of the table and of the window around it."""

from string import Template

from PySide6.QtGui import QColor, QFont, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from goodthirteen_gui.assets import resource_path

FELT_LIT = QColor("#1d6f4d")
FELT_EDGE = QColor("#0c3a2b")
CHROME = QColor("#10211b")
PANEL = QColor("#142922")
BUTTON = QColor("#263b33")
BUTTON_HOVER = QColor("#345046")
TEXT = QColor("#f2f5f1")
MUTED = QColor("#b2c6bb")
DISABLED = QColor("#6b7f75")
GOLD = QColor("#f0c35e")
HINT = QColor("#7fdcff")
INK = QColor("#1d2027")
WARNING = QColor("#ffb4a2")

_LEAST_POINT_SIZE = 10.5


def icon(name: str) -> QIcon:
    return QIcon(str(resource_path(f"icons/{name}.svg")))


def font(pixels: float, *, bold: bool = False) -> QFont:
    """The interface font at a size that follows the cards."""
    result = QApplication.font()
    result.setPixelSize(max(1, round(pixels)))
    result.setBold(bold)
    return result


def apply_theme(app: QApplication) -> None:
    app.setStyle("Fusion")
    text = app.font()
    text.setPointSizeF(max(text.pointSizeF(), _LEAST_POINT_SIZE))
    app.setFont(text)
    palette = QPalette(BUTTON, PANEL)
    role = QPalette.ColorRole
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
    app.setPalette(palette)
    colours = {name: value.name() for name, value in globals().items() if isinstance(value, QColor)}
    check_mark = resource_path("icons/check.svg").as_posix()
    sheet = resource_path("style.qss").read_text(encoding="utf-8")
    app.setStyleSheet(Template(sheet).substitute(colours, CHECK_MARK=check_mark))
