"""A short result to send to a friend, and finding the deal in one that was sent."""

import re
from dataclasses import asdict

from goodthirteen_gui.engine.deals import parse_deal_number
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.games import make_rules
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.i18n import _

# The last line is the command that opens the deal. It reads the same in every language.
# Chat programs turn "--" into a dash, and mail programs wrap and quote lines.
_OPTION = r"[\s>]+(?:--|[–—])"
_COMMAND = re.compile(
    rf"goodthirteen{_OPTION}game[\s>]+(?P<game>[a-z-]+)"
    rf"(?:{_OPTION}passes[\s>]+(?P<passes>[0-9]{{1,3}}))?"
    rf"(?P<no_gaps>{_OPTION}no-gaps)?"
    rf"{_OPTION}deal[\s>]+(?P<deal>[0-9]+)",
    re.IGNORECASE,
)


def share_text(record: Record, result: str) -> str:
    """Names no card and no move."""
    if record.deal is None:
        raise InputError(_("A typed-in deck has no deal number. Save the game and send the file."))
    options = asdict(record.rules)
    flags = [f"--game {record.rules.name}"]
    flags += [f"--passes {options['passes']}"] if "passes" in options else []
    flags += ["--no-gaps"] if options.get("gaps") is False else []
    title = _("{game}, deal {deal}").format(game=record.rules.full_title, deal=record.deal)
    command = " ".join(["goodthirteen", *flags, f"--deal {record.deal}"])
    return "\n".join(filter(None, (title, result, command)))


def shared_game(text: str) -> Record | None:
    """The unplayed game that a shared text names, or None if the text is not one."""
    found = _COMMAND.search(text)
    if not found:
        return None
    options: dict[str, object] = {"passes": int(found["passes"])} if found["passes"] else {}
    if found["no_gaps"]:
        options["gaps"] = False
    rules = make_rules(found["game"].lower(), **options)
    return Record.of_deal(rules, parse_deal_number(found["deal"]))
