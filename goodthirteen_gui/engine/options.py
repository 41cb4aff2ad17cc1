"""The options of a game. Keys, saves, flags, shared text and the chooser all follow from these."""

from collections.abc import Callable, Mapping
from dataclasses import field
from typing import Any, NamedTuple, TypeVar

Value = bool | int | str
_V = TypeVar("_V", bound=Value)


class Option(NamedTuple):
    """The declaration of an option: `passes: int = PASSES.field(default=2)` gives it to a game."""

    name: str
    choices: tuple[Value, ...]  # Of a switch, the usual state comes first.
    title: Callable[[], str]  # Called late, because the language can change.
    words: Callable[[Any], str]  # One choice, as it reads after the game's name.
    help: str  # For the flag, and so in English.
    # Only for the first release's options. A later one must leave older keys as they were.
    is_written_at_default: bool = False

    def field(self, default: _V) -> _V:
        return field(default=default, metadata={Option: self})

    @property
    def is_switch(self) -> bool:
        return isinstance(self.choices[0], bool)

    @property
    def flag(self) -> str:
        """A switch's flag turns it away from its usual state: `--no-gaps`."""
        return ("--no-" if self.choices[0] is True else "--") + self.name.replace("_", "-")

    def arguments(self, value: Value) -> list[str]:
        """What a command says to ask for a value."""
        if self.is_switch:
            return [] if value == self.choices[0] else [self.flag]
        return [self.flag, str(value)]

    def read(self, argument: str = "") -> Value:
        """What the flag asks for. The value need not be one of the choices."""
        if self.is_switch:
            return not self.choices[0]
        try:
            return int(argument)
        except ValueError:
            return argument


class Preset(NamedTuple):
    title: str
    summary: str
    settings: Mapping[str, Value]  # An option that it leaves out stays as the player has it.


def spelled_out(settings: Mapping[str, Value]) -> list[str]:
    """Each setting as in a key: "gaps=1"."""
    return [
        f"{name}={int(value) if isinstance(value, bool) else value}"
        for name, value in settings.items()
    ]
