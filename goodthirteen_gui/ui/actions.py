"""The window's commands, with their shortcuts, and the menus that hold them."""

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar, QWidget

from goodthirteen_gui.i18n import _
from goodthirteen_gui.ui.theme import icon

Key = QKeySequence.StandardKey


class Actions:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self.new_deal = self._add(_("&New deal"), Key.New, "F2", picture="new")
        self.restart = self._add(_("&Restart"), "Ctrl+R", picture="restart")
        self.deal_by_number = self._add(_("Deal by n&umber…"), "Ctrl+D", picture="number")
        self.choose_game = self._add(_("Choose a &game…"), "Ctrl+G")
        self.quit = self._add(_("&Quit"), "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.undo = self._add(_("&Undo"), "Ctrl+Z", picture="undo", repeats=True)
        self.redo = self._add(_("&Redo"), "Ctrl+Shift+Z", "Ctrl+Y", picture="redo", repeats=True)
        self.finish = self._add(_("&Finish"), "F", picture="finish")
        self.partner_marks = self._add(_("Mark &partners"))
        self.show_clock = self._add(_("Show &clock"))
        self.how_to_play = self._add(_("&How to play"), "F1")
        self.about = self._add(_("&About Good Thirteen"))
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

    def fill_menus(self, bar: QMenuBar) -> None:
        menus: dict[str, list[QAction | None]] = {
            _("&Game"): [
                self.new_deal,
                self.restart,
                self.deal_by_number,
                None,
                self.choose_game,
                None,
                self.quit,
            ],
            _("&Move"): [self.undo, self.redo, None, self.finish],
            _("&View"): [self.partner_marks, self.show_clock],
            _("&Help"): [self.how_to_play, self.about],
        }
        for title, entries in menus.items():
            menu = bar.addMenu(title)
            for action in entries:
                if action:
                    menu.addAction(action)
                else:
                    menu.addSeparator()

    def _add(
        self,
        text: str,
        *keys: QKeySequence.StandardKey | str,
        picture: str = "",
        repeats: bool = False,
    ) -> QAction:
        action = QAction(text, self._window, autoRepeat=repeats, iconVisibleInMenu=False)
        action.setShortcuts([QKeySequence(key) for key in keys])
        if keys:
            shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{action.iconText()} ({shortcut})")
        if picture:
            action.setIcon(icon(picture))
        return action
