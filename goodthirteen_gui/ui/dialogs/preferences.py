"""The preferences. Each takes effect at once, so the dialog leaves the table in use."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from goodthirteen_gui.i18n import LANGUAGES, _
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.ui.art.choice import back_choices, deck_choices
from goodthirteen_gui.ui.theme import scheme_name
from goodthirteen_gui.ui.widgets import small_print


class PreferencesDialog(QDialog):
    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Preferences"))
        self._preferences = preferences
        self.controls: dict[str, QWidget] = {}
        self.tabs = QTabWidget()
        self.tabs.setObjectName("pages")
        self.tabs.setAccessibleName(_("Preferences"))
        self.tabs.setUsesScrollButtons(False)
        self._add_window_page()
        self._add_cards_page()
        self._add_play_page()
        buttons = QDialogButtonBox()
        buttons.addButton(_("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addWidget(self.tabs)
        column.addWidget(buttons)
        self._wording = preferences.language, preferences.text_percent
        preferences.changed.connect(self._show_values)
        preferences.changed.connect(self._reword, Qt.ConnectionType.QueuedConnection)
        self._show_values()

    def _add_window_page(self) -> None:
        form = self._add_page(_("Window"))
        system = _("Same as the system")
        schemes = {"light": _("Light"), "dark": _("Dark"), "contrast": _("High contrast")}
        felts = {"green": _("Green"), "blue": _("Blue"), "wine": _("Wine"), "slate": _("Slate")}
        sizes = {size: _("{number}%").format(number=size) for size in (100, 125, 150, 200)}
        self._add_choice(form, _("&Colours:"), "scheme", {"": system} | schemes)
        self._add_choice(form, _("&Felt:"), "felt", felts)
        self._add_choice(form, _("&Text size:"), "text_percent", sizes)
        self._add_choice(form, _("&Language:"), "language", {"": system} | LANGUAGES)
        self._add_switch(form, _("Show the clock"), "show_clock")
        self._add_switch(form, _("Show the score"), "show_score")

    def _add_cards_page(self) -> None:
        form = self._add_page(_("Cards"))
        self._add_choice(form, _("&Deck:"), "deck", deck_choices())
        self._add_choice(form, _("&Back:"), "back", back_choices())
        self._add_switch(form, _("Four colours, one for each suit"), "four_colours")
        self._add_switch(form, _("Print 1, 11, 12 and 13 on A, J, Q and K"), "card_values")

    def _add_play_page(self) -> None:
        form = self._add_page(_("Play"))
        paces = {175: _("Slow"), 100: _("Normal"), 55: _("Fast"), 0: _("None")}
        self._add_choice(form, _("&Animation:"), "motion_percent", paces)
        self._add_switch(form, _("Mark the partners of the selected card"), "partner_marks")
        self._add_switch(form, _("Play sounds"), "sound")
        self._add_switch(form, _("Remove Kings automatically"), "auto_kings")
        form.addRow(
            small_print(
                _("This can cost points, and so a medal: a King can carry a chain, or break it.")
            )
        )

    def _add_page(self, title: str) -> QFormLayout:
        page = QWidget()
        self.tabs.addTab(page, title)
        form = QFormLayout(page)
        form.setVerticalSpacing(10)
        return form

    def _add_switch(self, form: QFormLayout, text: str, name: str) -> None:
        switch = self.controls[name] = QCheckBox(text)
        switch.toggled.connect(partial(setattr, self._preferences, name))
        form.addRow(switch)

    def _add_choice(
        self,
        form: QFormLayout,
        text: str,
        name: str,
        choices: Mapping[str, str] | Mapping[int, str],
    ) -> None:
        box = self.controls[name] = QComboBox()
        for value, label in choices.items():
            box.addItem(label, value)
        box.activated.connect(lambda index: setattr(self._preferences, name, box.itemData(index)))
        form.addRow(text, box)

    def _reword(self) -> None:
        """Make way for a dialog in the new language or size, with the focus where it was."""
        preferences, parent = self._preferences, self.parentWidget()
        if (
            parent
            and self.isVisible()
            and self._wording != (preferences.language, preferences.text_percent)
        ):
            changed = "text_percent" if self._wording[0] == preferences.language else "language"
            self.close()
            show_preferences(parent, preferences).controls[changed].setFocus()

    def _show_values(self) -> None:
        for name, control in self.controls.items():
            value = getattr(self._preferences, name)
            if isinstance(control, QCheckBox):
                control.setChecked(value)
            elif isinstance(control, QComboBox):
                control.setCurrentIndex(max(0, control.findData(value)))
        # High contrast has a black table of its own.
        self.controls["felt"].setEnabled(scheme_name(self._preferences) != "contrast")


def show_preferences(parent: QWidget, preferences: Preferences) -> PreferencesDialog:
    """Raise the dialog if it is open already."""
    shown = (dialog for dialog in parent.findChildren(PreferencesDialog) if dialog.isVisible())
    dialog = next(shown, None) or PreferencesDialog(parent, preferences)
    dialog.show()
    dialog.activateWindow()
    return dialog
