"""Asks for a deal number."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QLineEdit, QVBoxLayout, QWidget

from goodthirteen_gui.engine.deals import parse_deal_number
from goodthirteen_gui.engine.errors import NotationError
from goodthirteen_gui.i18n import _, pgettext
from goodthirteen_gui.ui.access.speech import announce
from goodthirteen_gui.ui.widgets import plain_label


class DealNumberDialog(QDialog):
    chosen = Signal(object)  # Deal numbers outgrow a C++ integer.

    def __init__(self, parent: QWidget, current: int | None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Deal by number"))
        self.setMinimumWidth(27 * self.fontInfo().pixelSize())
        self.field = QLineEdit(str(current or ""))
        self.field.selectAll()
        prompt = QLabel(_("Deal &number:"))
        prompt.setBuddy(self.field)
        note = plain_label(
            _("A number always gives the same cards, here and in PySolFC."), tone="muted", wrap=True
        )
        self.problem = plain_label(tone="warning", wrap=True)
        self.problem.hide()
        buttons = QDialogButtonBox()
        deal = pgettext("verb", "Deal")
        buttons.addButton(deal, QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.addButton(_("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self._deal)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.setSpacing(10)
        for widget in (prompt, self.field, self.problem, note, buttons):
            column.addWidget(widget)

    def _deal(self) -> None:
        try:
            number = parse_deal_number(self.field.text())
        except NotationError as error:
            self.problem.setText(str(error))
            self.problem.show()
            announce(self, str(error))
            self.adjustSize()
            self.field.selectAll()
        else:
            self.accept()
            self.chosen.emit(number)
