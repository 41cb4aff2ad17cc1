"""A short result to send to a friend, and finding the deal in one that was sent."""

import re

from goodthirteen_gui.engine.deals import parse_deal_number
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.games import all_options, make_rules
from goodthirteen_gui.engine.options import Option
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.i18n import _

# A text ends in a tag such as [pyramid passes=2 #3], or in release 0.1.0 in a command. Both read
# the same in every language.
# Chat programs turn "--" into a dash, and mail programs wrap and quote lines.
_OPTION = r"[\s>]+(?:--|[–—])"
_SPACE = r"[\s>]+"


_TAG = re.compile(
    rf"\[(?P<key>[a-z-]{{1,40}}(?:{_SPACE}[a-z_]{{1,20}}=\w{{1,20}}){{0,8}}){_SPACE}#(?P<deal>[0-9]+)\]",
    re.IGNORECASE,
)


def result_text(record: Record, result: str, title: str = "") -> str:
    """Something to send a friend. It names no card and no move."""
    invitation = _("Your turn! Paste this into Good Thirteen: {tag}")
    tag = f"[{record.rules.key} #{record.deal}]"
    lines = title or _title(record), result, invitation.format(tag=tag)
    return "\n".join(filter(None, lines))


def share_text(record: Record, result: str) -> str:
    """The same with a command in place of the tag, for scripts."""
    title = _title(record)
    rules, flags = record.rules, [f"--game {record.rules.name}"]
    for option in rules.options():
        if option.name in rules.settings:
            flags += option.arguments(rules.settings[option.name])
    command = " ".join(["goodthirteen", *flags, f"--deal {record.deal}"])
    return "\n".join(filter(None, (title, result, command)))


def shared_game(text: str) -> Record | None:
    """The unplayed game that a shared text names, or None if the text is not one."""
    options = {option.name: option for option in all_options()}
    if tag := _TAG.search(text):
        game, *settings = re.split(_SPACE, tag["key"].lower())
        named = (setting.split("=") for setting in settings)
        chosen = {name: _value(options.get(name), value) for name, value in named}
        return Record.of_deal(make_rules(game, **chosen), parse_deal_number(tag["deal"]))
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


def _title(record: Record) -> str:
    if record.deal is None:
        raise InputError(_("A typed-in deck has no deal number. Save the game and send the file."))
    return _("{game}, deal {deal}").format(game=record.rules.full_title, deal=record.deal)


def _value(option: Option | None, spelled: str) -> object:
    if option is None:
        return spelled
    return (
        {"0": False, "1": True}.get(spelled, spelled) if option.is_switch else option.read(spelled)
    )


def _pattern(option: Option) -> str:
    word = option.flag.removeprefix("--")
    if option.is_switch:
        return f"(?P<{option.name}>{word})"
    return f"{word}{_SPACE}(?P<{option.name}>[0-9a-z]{{1,20}})"
