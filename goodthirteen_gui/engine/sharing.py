"""A short result to send to a friend, and finding the deal in one that was sent."""

import re

from goodthirteen_gui.engine.deals import parse_deal_number
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.games import all_options, make_rules
from goodthirteen_gui.engine.options import Option
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.i18n import _

# The last line is the command that opens the deal. It reads the same in every language.
# Chat programs turn "--" into a dash, and mail programs wrap and quote lines.
_OPTION = r"[\s>]+(?:--|[–—])"
_SPACE = r"[\s>]+"


def share_text(record: Record, result: str) -> str:
    """Names no card and no move."""
    if record.deal is None:
        raise InputError(_("A typed-in deck has no deal number. Save the game and send the file."))
    rules, flags = record.rules, [f"--game {record.rules.name}"]
    for option in rules.options():
        if option.name in rules.settings:
            flags += option.arguments(rules.settings[option.name])
    title = _("{game}, deal {deal}").format(game=record.rules.full_title, deal=record.deal)
    command = " ".join(["goodthirteen", *flags, f"--deal {record.deal}"])
    return "\n".join(filter(None, (title, result, command)))


def shared_game(text: str) -> Record | None:
    """The unplayed game that a shared text names, or None if the text is not one."""
    options = {option.name: option for option in all_options()}
    flags = "|".join(map(_pattern, options.values()))
    command = (
        rf"goodthirteen{_OPTION}game{_SPACE}(?P<game>[a-z-]+)"
        rf"(?:{_OPTION}(?:{flags})){{0,{len(options)}}}{_OPTION}deal{_SPACE}(?P<deal>[0-9]+)"
    )
    found = re.search(command, text, re.IGNORECASE)
    if not found:
        return None
    given = {name: options[name].read(found[name].lower()) for name in options if found[name]}
    rules = make_rules(found["game"].lower(), **given)
    return Record.of_deal(rules, parse_deal_number(found["deal"]))


def _pattern(option: Option) -> str:
    word = option.flag.removeprefix("--")
    if option.is_switch:
        return f"(?P<{option.name}>{word})"
    return f"{word}{_SPACE}(?P<{option.name}>[0-9a-z]{{1,20}})"
