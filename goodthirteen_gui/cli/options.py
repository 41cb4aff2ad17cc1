"""The options that the window and the subcommands share."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import NoReturn

from goodthirteen_gui.engine.cards import Deck
from goodthirteen_gui.engine.deals import parse_deal_number
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _


class Parser(ArgumentParser):
    """Reports a mistake in one message, like any other bad input."""

    def error(self, message: str) -> NoReturn:
        raise InputError(
            _("{message}. See '{name} --help'.").format(message=message, name=self.prog)
        )


def add_rules(parser: Parser) -> None:
    parser.add_argument("--game", choices=GAMES, help=_("the game to play"))


def add_deck(parser: Parser, *, required: bool = True) -> None:
    source = parser.add_mutually_exclusive_group(required=required)
    source.add_argument("--deal", metavar="N", help=_("a deal number, as in PySolFC"))
    source.add_argument(
        "--deck", metavar="FILE", help=_("a text file of 52 cards, or - for standard input")
    )


def chosen_rules(args: Namespace) -> Rules | None:
    return GAMES[args.game]() if args.game else None


def chosen_record(args: Namespace, rules: Rules) -> Record:
    """An unplayed game from `--deal` or `--deck`."""
    if args.deal is not None:
        return Record.of_deal(rules, parse_deal_number(args.deal))
    return Record(rules, _read_deck_file(args.deck))


def _read_deck_file(name: str) -> Deck:
    # Late, because most launches have no deck and the scanner compiles its patterns on import.
    from goodthirteen_gui.engine.deck_reader import MAX_BYTES, read_deck

    if not name:
        raise InputError(_("--deck needs a file name, or - for standard input."))
    label = _("standard input") if name == "-" else name
    try:
        if name == "-":
            return read_deck(sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b"")
        with Path(name).open("rb") as file:
            return read_deck(file.read(MAX_BYTES + 1))
    except OSError as error:
        message = _("Cannot read {file}: {reason}.")
        raise InputError(message.format(file=label, reason=error.strerror)) from error
    except InputError as error:
        raise InputError(f"{label}: {error}") from error
