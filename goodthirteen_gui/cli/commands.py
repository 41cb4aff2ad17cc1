"""The command line. A subcommand is one module and one line in `COMMANDS`."""

import os
from argparse import Namespace, RawDescriptionHelpFormatter
from typing import TYPE_CHECKING, Protocol

from goodthirteen_gui import __version__
from goodthirteen_gui.cli import (
    coach,
    deal,
    hint,
    history,
    options,
    puzzles,
    replay,
    review,
    solve,
    survey,
)
from goodthirteen_gui.cli.console import PROGRAM
from goodthirteen_gui.engine import flags
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _

if TYPE_CHECKING:
    from goodthirteen_gui.analysis.puzzle_book import Puzzle


class Command(Protocol):
    """What the module of a subcommand provides."""

    SUMMARY: str

    def add_arguments(self, parser: flags.Parser) -> None: ...

    def run(self, args: Namespace) -> None: ...


COMMANDS: dict[str, Command] = {
    "deal": deal,
    "replay": replay,
    "solve": solve,
    "hint": hint,
    "coach": coach,
    "review": review,
    "survey": survey,
    "history": history,
    "puzzles": puzzles,
}


def run_command(name: str, arguments: list[str]) -> None:
    command = COMMANDS[name]
    parser = flags.Parser(f"{PROGRAM} {name}", description=command.SUMMARY, allow_abbrev=False)
    command.add_arguments(parser)
    command.run(parser.parse_args(arguments))


def window_request(arguments: list[str]) -> "tuple[Rules | None, Record | Puzzle | None, bool]":
    """The game, the deal or puzzle, and whether today's is wanted. None lets the window choose."""
    parser = _window_parser()
    args, extra = parser.parse_known_args(arguments)
    if args.save is not None and not _is_file_name(args.save):
        extra.append(args.save)
    if extra:
        parser.error(_why_unexpected(next((word for word in arguments if word in extra), extra[0])))
    if args.puzzle is not None:
        from goodthirteen_gui.analysis.puzzle_book import puzzle_named

        if args.save is not None or flags.chosen_rules(args):
            parser.error(_("a puzzle has its own rules and cards"))
        return None, puzzle_named(args.puzzle), False
    if args.save is not None:
        if args.deal is not None or args.deck is not None or args.daily:
            parser.error(_("SAVE is not allowed with --deal, --deck or --daily"))
        record = options.saved_game(args)
        return record.rules, record, False
    rules = flags.chosen_rules(args)
    if args.deal is None and args.deck is None:
        return rules, None, args.daily
    return rules, options.chosen_record(args, rules or DEFAULT_RULES), False


def _is_file_name(word: str) -> bool:
    """A bare word that names no file is more likely a mistyped command."""
    if word in COMMANDS:
        return False
    return not word.isalnum() or os.path.lexists(word)


def _window_parser() -> flags.Parser:
    commands = [f"  {name:<10}{command.SUMMARY}" for name, command in COMMANDS.items()]
    parser = flags.Parser(
        PROGRAM,
        description=_("Good Thirteen, a patience game. With no command, the window opens."),
        epilog="\n".join([_("commands (each has its own --help):"), *commands]),
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    flags.add_rules(parser)
    options.add_deck(parser, daily=True)
    # Outside that group, so that a command in the wrong place is reported as one.
    parser.add_argument("save", metavar="SAVE", nargs="?", help=options.SAVE_HELP)
    return parser


def _why_unexpected(word: str) -> str:
    if word in COMMANDS:
        return _("the command {word!r} must come before the options").format(word=word)
    if word.startswith("-"):
        return _("{word!r} is not an option of the window").format(word=word)
    if _is_file_name(word):
        return _("{word!r} is one too many: open one saved game at a time").format(word=word)
    message = _("{word!r} is not a command (choose from {commands})")
    return message.format(word=word, commands=", ".join(COMMANDS))
