"""The player's settings, kept in an INI file and applied at once."""

import re
from contextlib import suppress
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.engine.deals import parse_deal_number
from goodthirteen_gui.engine.errors import NotationError
from goodthirteen_gui.engine.games import BY_KEY, DEFAULT_RULES, GAMES
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.storage.folders import data_folder

GRADES = ("easy", "medium", "hard")

T = TypeVar("T", bool, int, str)


class Setting(Generic[T]):
    """One preference, stored under its attribute's name."""

    def __init__(self, default: T) -> None:
        self._default: T = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, preferences: "Preferences", owner: Any = None) -> T:
        """A value of the wrong kind, from a file edited by hand, reads as the default."""
        text = str(preferences.file.value(self._name, self._default))
        value: Any = text
        if isinstance(self._default, bool):
            value = {"true": True, "false": False}.get(text.lower(), self._default)
        elif isinstance(self._default, int):
            value = int(text) if re.fullmatch("[0-9]{1,3}", text) else self._default
        return type(self._default)(value)

    def __set__(self, preferences: "Preferences", value: T) -> None:
        if value != self.__get__(preferences):
            preferences.file.setValue(self._name, value)
            preferences.changed.emit()


class Preferences(QObject):
    changed = Signal()

    scheme = Setting("")  # Empty to follow the system, like the language.
    language = Setting("")
    text_percent = Setting(100)
    felt = Setting("green")
    deck = Setting("classic")
    back = Setting("crimson")
    four_colours = Setting(False)
    card_values = Setting(False)
    motion_percent = Setting(100)  # Of the usual duration.
    auto_finish = Setting(True)
    auto_kings = Setting(False)
    one_click = Setting(False)
    sound = Setting(False)
    tutorial_seen = Setting(False)
    open_stock_offered = Setting(False)
    show_score = Setting(True)
    partner_marks = Setting(True)
    show_clock = Setting(True)
    live_verdict = Setting(False)
    rival = Setting("follow")  # Or "none", or a rival's name.
    last_deck = Setting("")  # As it was typed.
    last_deck_is_bottom_first = Setting(False)
    last_deck_is_reversed = Setting(False)
    last_game = Setting(DEFAULT_RULES.name)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.file = QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat, self)

    @property
    def auto_moves(self) -> str:
        """What is played for the player: "none", "finish", or "kings" as well as the finish."""
        return "kings" if self.auto_kings else "finish" if self.auto_finish else "none"

    @auto_moves.setter
    def auto_moves(self, choice: str) -> None:
        self.auto_finish, self.auto_kings = choice != "none", choice == "kings"

    @property
    def last_rules(self) -> Rules:
        return self.rules_for(self.last_game)

    def rules_for(self, game: str) -> Rules:
        """A game with the options that it was last played with."""
        default = GAMES[game]() if game in GAMES else DEFAULT_RULES
        rules = BY_KEY.get(str(self.file.value(f"options/{game}")), default)
        return rules if rules.name == game else default

    def rules_of(self, edition: Rules) -> Rules:
        """An edition with the options that it was last played with."""
        last = self.rules_for(edition.name)
        return last if last.edition == edition.edition else edition

    def remember(self, rules: Rules) -> None:
        for name, value in ((f"options/{rules.name}", rules.key), ("last_game", rules.name)):
            # Qt writes the file and waits for the disk even when a value stays the same.
            if self.file.value(name) != value:
                self.file.setValue(name, value)

    def resumed_game(self, rules: Rules) -> int | None:
        """The game in progress that was last picked from the history, in place of the newest."""
        text = str(self.file.value(f"resumed/{rules.key}"))
        return int(text) if re.fullmatch("[0-9]{1,18}", text) else None

    def note_resumed(self, rules: Rules, game_id: int | None) -> None:
        if game_id != self.resumed_game(rules):
            self.file.setValue(f"resumed/{rules.key}", game_id or "")

    def deals(self, rules: Rules) -> str:
        """Which new deals this game gets: "any", "winnable" or a grade."""
        deals = str(self.file.value(f"deals/{rules.edition}"))
        if rules.is_stock_open:  # Its deals can always be won, and begin easy.
            return deals if deals in (*GRADES, "winnable") else GRADES[0]
        if deals in GRADES:
            return deals if analysis_of(rules).grader else "winnable"
        if deals in ("any", "winnable"):
            return deals
        # Where the deal alone decides, that would take the suspense away.
        return "winnable" if rules.play_decides else "any"

    def choose_deals(self, rules: Rules, deals: str) -> None:
        self.file.setValue(f"deals/{rules.edition}", deals)
        self.changed.emit()

    def prepared_deal(self, shelf: str) -> int | None:
        with suppress(NotationError):
            return parse_deal_number(str(self.file.value(f"prepared/{shelf}")))
        return None

    def keep_prepared_deal(self, shelf: str, deal: int) -> None:
        self.file.setValue(f"prepared/{shelf}", str(deal))

    def take_prepared_deal(self, shelf: str) -> int | None:
        """Take it out of the file itself, so that no crash or other window deals it again."""
        self.file.sync()
        deal = self.prepared_deal(shelf)
        self.file.remove(f"prepared/{shelf}")
        self.file.sync()
        return deal

    def knows(self, rules: Rules) -> bool:
        """Whether this game's guide has been taken, or passed over by playing."""
        return self.file.contains(f"known/{rules.edition}")

    def note_known(self, rules: Rules) -> None:
        if not self.knows(rules):
            self.file.setValue(f"known/{rules.edition}", True)
