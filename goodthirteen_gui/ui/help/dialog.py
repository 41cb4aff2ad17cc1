"""How to play the current game, and the About box."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QMessageBox, QTabWidget, QVBoxLayout, QWidget

from goodthirteen_gui import __version__
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _
from goodthirteen_gui.ui.help.advice import write_comparison, write_strategy
from goodthirteen_gui.ui.help.controls import write_controls
from goodthirteen_gui.ui.help.page import HelpPage
from goodthirteen_gui.ui.help.rules import write_rules
from goodthirteen_gui.ui.sizes import size_dialog

_PICTURE_SHARE = 0.74  # Of the dialog's first width.


class HelpDialog(QDialog):
    """Not modal, so that it can stay open beside the table."""

    def __init__(self, parent: QWidget, rules: Rules, actions: QObject) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("How to play"))
        size_dialog(self, parent, 658, 756)
        picture_width = round(_PICTURE_SHARE * self.width())
        self.setMinimumWidth(picture_width + 64)
        self.tabs = QTabWidget()
        self.tabs.setObjectName("pages")
        self.tabs.setAccessibleName(_("Help topics"))
        titles = _("Rules"), _("Strategy"), _("Games"), _("Controls")
        self.pages = [HelpPage(title) for title in titles]
        self.page, strategy, games, controls = self.pages
        write_rules(self.page, rules, picture_width)
        write_strategy(strategy, rules)
        write_comparison(games, rules)
        write_controls(controls, rules, actions.findChildren(QAction))
        for title, page in zip(titles, self.pages, strict=True):
            page.finish()
            self.tabs.addTab(page, title)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 4, 0, 0)
        column.addWidget(self.tabs)
        self.page.setFocus()


def show_about(parent: QWidget) -> None:
    text = _(
        "Good Thirteen {version}\n\nA patience game of pairs that total 13.\n"
        "Free software under the MIT licence, built with Qt for Python (LGPL 3)."
    ).format(version=__version__)
    box = QMessageBox(QMessageBox.Icon.NoIcon, _("About Good Thirteen"), text, parent=parent)
    box.setIconPixmap(parent.windowIcon().pixmap(72))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
