"""The rules of the current game, and the About box."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QMessageBox, QTextBrowser, QVBoxLayout, QWidget

from goodthirteen_gui import __version__
from goodthirteen_gui.assets import resource_path
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _


class HelpDialog(QDialog):
    def __init__(self, parent: QWidget, rules: Rules) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("How to play"))
        pages = (resource_path(f"help/{name}.md") for name in (rules.name, "controls"))
        self.page = QTextBrowser()
        self.page.document().setDocumentMargin(18)
        self.page.setMarkdown("\n".join(page.read_text(encoding="utf-8") for page in pages))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.page)
        self.resize(600, min(680, parent.height()))


def show_about(parent: QWidget) -> None:
    text = _(
        "Good Thirteen {version}\n\nA patience game of pairs that total 13.\n"
        "Free software under the MIT licence, built with Qt for Python (LGPL 3)."
    ).format(version=__version__)
    box = QMessageBox(QMessageBox.Icon.NoIcon, _("About Good Thirteen"), text, parent=parent)
    box.setIconPixmap(parent.windowIcon().pixmap(72))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
