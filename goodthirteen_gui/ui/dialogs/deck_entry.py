"""Typing in a deck, with the cards laid out as they come."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from goodthirteen_gui.engine.cards import FULL_DECK, Deck
from goodthirteen_gui.engine.deck_reader import (
    MAX_BYTES,
    cards_so_far,
    missing_cards,
    mistakes,
    read_deck,
)
from goodthirteen_gui.engine.deck_scanner import scan_deck
from goodthirteen_gui.engine.errors import NotationError
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.ui.access.speech import announce
from goodthirteen_gui.ui.dialogs.rules_box import rules_box
from goodthirteen_gui.ui.table.picture import TablePicture
from goodthirteen_gui.ui.widgets import plain_label, size_dialog, small_print


class DeckEntry(QDialog):
    entered = Signal(object, bool)  # The game, and whether to step through its solution.

    def __init__(self, parent: QWidget, rules: Rules, text: str = "") -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Enter a deck"))
        self.game = rules_box(rules)
        self.field = QPlainTextEdit(text, tabChangesFocus=True)
        self.field.setAccessibleName(_("Cards"))
        self.field.setPlaceholderText("KS QC 3D 10h …")
        self.field.moveCursor(QTextCursor.MoveOperation.End)
        self.picture = TablePicture(Record(rules, FULL_DECK))
        self.picture.setAccessibleName(_("The cards typed so far, laid out"))
        self.stock = small_print()
        self.missing = plain_label(wrap=True)
        self.problem = plain_label(tone="warning", wrap=True)
        buttons = QDialogButtonBox()
        self.play = buttons.addButton(_("Play"), QDialogButtonBox.ButtonRole.ActionRole)
        self.solve = buttons.addButton(
            _("Show the solution"), QDialogButtonBox.ButtonRole.ActionRole
        )
        buttons.addButton(_("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self.play.setDefault(True)
        self.play.clicked.connect(partial(self._enter, solve=False))
        self.solve.clicked.connect(partial(self._enter, solve=True))
        buttons.rejected.connect(self.reject)

        typing = QVBoxLayout()
        typing.addWidget(self.game)
        advice = _("Type the table row by row, then the stock from its top. Ranks alone will do.")
        self.field.setAccessibleDescription(advice)
        typing.addWidget(small_print(advice))
        typing.addWidget(self.field, 1)
        laid_out = QVBoxLayout()
        laid_out.addWidget(self.picture, 1)
        laid_out.addWidget(self.stock)
        sides = QHBoxLayout()
        sides.addLayout(typing, 2)
        sides.addLayout(laid_out, 3)
        column = QVBoxLayout(self)
        column.addLayout(sides, 1)
        for widget in (self.missing, self.problem, buttons):
            column.addWidget(widget)

        self.game.currentIndexChanged.connect(self._read)
        self.field.textChanged.connect(self._read)
        self._read()
        self.field.setFocus()
        size_dialog(self, parent, 920, 580)

    @property
    def _rules(self) -> Rules:
        rules: Rules = self.game.currentData()
        return rules

    def _read(self) -> None:
        text = self.field.toPlainText()
        scan = scan_deck(text if len(text) <= MAX_BYTES else "")
        cards, missing = cards_so_far(scan), missing_cards(scan)
        distinct = tuple(dict.fromkeys(cards))
        record = Record(self._rules, (*distinct, *missing))
        self.picture.show_game(record, face_down=missing)
        self.picture.setAccessibleDescription(", ".join(card.name for card in distinct))
        in_stock = tuple(card for card in reversed(record.state().stock) if card not in missing)
        self.stock.setText(_("Stock: {cards}").format(cards=_in_symbols(in_stock) or "–"))
        self.missing.setText(_still_missing(missing))
        try:
            read_deck(text)
            fault = ""
        except NotationError as error:
            fault = str(error)
        problem = fault if len(text) > MAX_BYTES else mistakes(scan)
        if problem != self.problem.text():
            announce(self, problem)
        if not fault and not self.play.isEnabled():
            announce(self, self.missing.text())
        self.problem.setText(problem)
        self.play.setEnabled(not fault)
        self.solve.setEnabled(not fault)

    def _enter(self, *, solve: bool) -> None:
        record = Record(self._rules, read_deck(self.field.toPlainText()))
        self.accept()
        self.entered.emit(record, solve)


def _in_symbols(cards: Deck) -> str:
    return "  ".join(card.symbols for card in cards)


def _still_missing(missing: Deck) -> str:
    if not missing:
        return _("All 52 cards are there.")
    text = ngettext("{n} card is missing: {cards}", "{n} cards are missing: {cards}", len(missing))
    return text.format(n=len(missing), cards=_in_symbols(missing))
