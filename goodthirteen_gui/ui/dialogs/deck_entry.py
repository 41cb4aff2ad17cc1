"""Entering a deck by typing or by clicking ranks, with the cards laid out as they come."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QPlainTextEdit,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from goodthirteen_gui.engine.cards import FULL_DECK, Deck, Rank
from goodthirteen_gui.engine.deck_order import UpsideDownError, Written
from goodthirteen_gui.engine.deck_reader import (
    cards_so_far,
    check_deck,
    missing_cards,
    mistakes,
)
from goodthirteen_gui.engine.deck_scanner import Scan, scan_deck
from goodthirteen_gui.engine.errors import NotationError
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.ui.access.speech import announce
from goodthirteen_gui.ui.dialogs.deck_preview import DeckPreview
from goodthirteen_gui.ui.dialogs.rules_box import rules_box
from goodthirteen_gui.ui.sizes import ems, size_dialog
from goodthirteen_gui.ui.widgets import plain_label, small_print

_MOST_NAMED = 8  # Of the missing cards.
_LONGEST_REMEMBERED = 5000


class DeckEntry(QDialog):
    """The text is the deck: each click edits it. Given no text, it shows the last deck."""

    entered = Signal(object, bool)  # The game, and whether to step through its solution.

    def __init__(
        self, parent: QWidget, rules: Rules, preferences: Preferences, text: str | None
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Enter a deck"))
        self._preferences = preferences
        self._picked: int | None = None  # The card that the next rank corrects.
        self.game = rules_box(rules)
        self.advice = small_print()
        self.field = QPlainTextEdit(preferences.last_deck if text is None else text)
        self.field.setTabChangesFocus(True)
        self.field.setAccessibleName(_("Cards"))
        self.field.setPlaceholderText("KS QC 3D 10h …")
        self.field.moveCursor(QTextCursor.MoveOperation.End)
        self.bottom_first = QCheckBox(_("Yes, bottom row first"))
        self.reverse_stock = QCheckBox(_("Reverse the stock"))
        self.bottom_first.setChecked(text is None and preferences.last_deck_is_bottom_first)
        self.reverse_stock.setChecked(text is None and preferences.last_deck_is_reversed)
        self.preview = DeckPreview(rules)
        self.preview.setAccessibleName(_("The cards typed so far, laid out"))
        self.ranks = {rank: _key(rank.index, rank.word) for rank in Rank}
        self.erase = _key("⌫", _("Take back the last card"))
        self.missing = plain_label(wrap=True)
        self.problem = plain_label(tone="warning", wrap=True)
        buttons, role = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        self.clear = buttons.addButton(_("Start again"), role.ResetRole)
        self.play = buttons.addButton(_("Play"), role.ActionRole)
        self.solve = buttons.addButton(_("Show the solution"), role.ActionRole)
        buttons.addButton(_("Cancel"), role.RejectRole)
        self._lay_out(buttons)
        self.play.setDefault(True)
        self.play.clicked.connect(partial(self._enter, solve=False))
        self.solve.clicked.connect(partial(self._enter, solve=True))
        self.clear.clicked.connect(partial(self._rewrite, []))
        buttons.rejected.connect(self.reject)
        for rank, button in self.ranks.items():
            button.clicked.connect(partial(self._put, rank))
        self.erase.clicked.connect(self._take_back)
        self.preview.picked.connect(self._pick)
        self.game.currentIndexChanged.connect(self._read)
        for signal in (
            self.field.textChanged,
            self.bottom_first.toggled,
            self.reverse_stock.toggled,
        ):
            signal.connect(self._read)
        self.finished.connect(self._remember)
        self._read()
        self.field.setFocus()
        size_dialog(self, parent, 1000, 680)

    def _lay_out(self, buttons: QWidget) -> None:
        typing = QVBoxLayout()
        for widget in (self.field, self.missing, self.bottom_first, self.reverse_stock):
            typing.addWidget(widget)
        sides, keys = QHBoxLayout(), QHBoxLayout()
        sides.addLayout(typing, 1)
        sides.addWidget(self.preview, 2)
        keys.setSpacing(3)
        for key in (*self.ranks.values(), self.erase):
            keys.addWidget(key, 1)
        column = QVBoxLayout(self)
        column.addWidget(self.game)
        column.addLayout(sides, 1)
        column.addLayout(keys)
        for part in (self.advice, self.problem, buttons):
            column.addWidget(part)
        # Room for the longest, so that the ranks stay under the pointer.
        for label in (self.advice, self.problem):
            label.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
            label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.field.setMinimumHeight(ems(3))

    @property
    def _rules(self) -> Rules:
        rules: Rules = self.game.currentData()
        return rules

    @property
    def _written(self) -> Written:
        is_reversed = self.reverse_stock.isChecked() and self._rules.has_stock
        is_bottom_first = self.bottom_first.isChecked()
        return Written(is_bottom_first, is_reversed, self._rules.table_size, must_fit=True)

    def _scan(self, written: Written) -> Scan:
        return scan_deck(self.field.toPlainText(), written)

    def _read(self) -> None:
        scan, fault = self._scan(self._written), ""
        try:
            check_deck(scan)
        except NotationError as error:
            fault = str(error)
        problem = mistakes(scan)
        if is_asking := isinstance(scan.objection, UpsideDownError):
            scan = self._scan(self._written._replace(bottom_first=True))
            problem = _(
                "These rows run from 7 cards down to 1. Does the preview show your table? If not, "
                "they may be diagonals: enter the rows from the top instead."
            )
        self.advice.setText(_advice(self._rules))
        self.field.setAccessibleDescription(self.advice.text())
        self.reverse_stock.setVisible(self._rules.has_stock)
        self.bottom_first.setVisible(is_asking or self.bottom_first.isChecked())
        cards = cards_so_far(scan)[: len(FULL_DECK)]
        following = len(cards) if len(cards) < len(FULL_DECK) else None
        self._picked = None
        self.preview.show_cards(self._rules, cards, following)
        self.missing.setText(_still_missing(missing_cards(scan), scan))
        if problem != self.problem.text():
            announce(self, problem)
        if not fault and not self.play.isEnabled():
            announce(self, self.missing.text())
        self.problem.setText(problem)
        self.advice.setHidden(bool(problem))
        self.problem.setVisible(bool(problem))
        self.play.setEnabled(not fault)
        self.solve.setEnabled(not fault)

    def _pick(self, place: int) -> None:
        self._read()
        if place < len(self.preview.cards):
            self._picked = place
            self.preview.show_cards(self._rules, self.preview.cards, place)

    def _put(self, rank: Rank) -> None:
        words = self._words()
        if self._picked is not None and self._picked < len(words):
            words[self._picked] = rank.index
        elif len(words) < len(FULL_DECK):
            words.append(rank.index)
        self._rewrite(words, only_if_read=True)

    def _take_back(self) -> None:
        self._rewrite(self._words()[:-1], only_if_read=True)

    def _words(self) -> list[str]:
        return [card.rank.index + (card.suit or "") for card in self._scan(self._written).cards]

    def _rewrite(self, words: list[str], *, only_if_read: bool = False) -> None:
        """Write the cards in dealing order, a row a line. Ctrl+Z brings the old text back."""
        scan = self._scan(self._written)
        if only_if_read and (scan.unknown or scan.objection):
            return  # What was not understood would be lost.
        if len(scan.cards) == len(FULL_DECK):  # Only then have they been applied.
            self.bottom_first.setChecked(False)
            self.reverse_stock.setChecked(False)
        rows = _dealt_rows(self._rules)
        lines = groupby(enumerate(words), lambda word: rows[word[0] : word[0] + 1])
        cursor = self.field.textCursor()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText("\n".join(" ".join(word for _at, word in line) for _row, line in lines))

    def _remember(self) -> None:
        if len(text := self.field.toPlainText()) <= _LONGEST_REMEMBERED:
            self._preferences.last_deck = text
            self._preferences.last_deck_is_bottom_first = self.bottom_first.isChecked()
            self._preferences.last_deck_is_reversed = self.reverse_stock.isChecked()

    def _enter(self, *, solve: bool) -> None:
        record = Record(self._rules, check_deck(self._scan(self._written)))
        self.accept()
        self.entered.emit(record, solve)


def _advice(rules: Rules) -> str:
    if rules.has_stock:
        return _(
            "Type or click the table row by row, then the stock from its top. Ranks alone will "
            "do. To correct a card, click it and then its rank."
        )
    return _(
        "Type or click the table row by row. Ranks alone will do. To correct a card, click it and "
        "then its rank."
    )


def _dealt_rows(rules: Rules) -> list[object]:
    """For each card of the table in dealing order, a value that only those of its row share."""
    rows = {
        card: (slot.kind, slot.row, depth)
        for slot, pile in zip(rules.slots, rules.start(FULL_DECK).piles, strict=True)
        for depth, card in enumerate(pile)
    }
    return [rows[card] for card in FULL_DECK[: rules.table_size]]


def _key(text: str, name: str) -> QToolButton:
    """A button that enters or erases a card. Typing does the same, so it takes no focus."""
    button = QToolButton()
    button.setText(text)
    button.setAccessibleName(name)
    button.setToolTip(name)
    button.setObjectName("rank")
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return button


def _still_missing(missing: Deck, scan: Scan) -> str:
    if not missing:
        return _("All 52 cards are there.")
    has_suits = any(card.suit for card in scan.cards)
    names = [card.symbols if has_suits else card.rank.index for card in missing[:_MOST_NAMED]]
    text = ngettext("{n} card is missing: {cards}", "{n} cards are missing: {cards}", len(missing))
    return text.format(n=len(missing), cards="  ".join(names + ["…"] * (len(missing) > len(names))))
