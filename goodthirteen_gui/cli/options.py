"""The options that the window and the subcommands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from dataclasses import asdict
from typing import NoReturn

from goodthirteen_gui.cli.sources import deck_in
from goodthirteen_gui.engine.deals import parse_deal_number
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.games import DEFAULT_RULES, GAMES, make_rules
from goodthirteen_gui.engine.pyramid import PASS_CHOICES
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _

DEAL_LIST_HELP = _("deal numbers, such as 7, 1-500 or 3,9,20-25")
DECK_HELP = _("a text file of 52 cards, or - for standard input")

_FLAGS = {"passes": "--passes", "gaps": "--no-gaps"}
_DEFAULT_SECONDS = 30.0


class Parser(ArgumentParser):
    """Reports a mistake in one message, like any other bad input."""

    def error(self, message: str) -> NoReturn:
        raise InputError(
            _("{message}. See '{name} --help'.").format(message=message, name=self.prog)
        )


def add_rules(parser: Parser) -> None:
    parser.add_argument("--game", choices=GAMES, help=_("the game to play"))
    parser.add_argument(
        "--passes", type=int, choices=PASS_CHOICES, help=_("passes through a Pyramid game's stock")
    )
    parser.add_argument(
        "--no-gaps",
        dest="gaps",
        action="store_false",
        default=None,
        help=_("in Baroness, forbid moves to empty piles"),
    )


def add_deck(parser: Parser, *, required: bool = True) -> None:
    source = parser.add_mutually_exclusive_group(required=required)
    source.add_argument("--deal", metavar="N", help=_("a deal number, as in PySolFC"))
    source.add_argument("--deck", metavar="FILE", help=DECK_HELP)


def add_moves(parser: Parser) -> None:
    parser.add_argument(
        "--moves", metavar="TEXT", default="", help=_('moves to play first, such as "KS AC+QC"')
    )


def add_time_limit(parser: Parser) -> None:
    parser.add_argument(
        "--time-limit",
        metavar="S",
        type=_seconds,
        default=_DEFAULT_SECONDS,
        help=_("CPU seconds for each deal before its verdict is unknown (default: %(default)g)"),
    )


def chosen_rules(args: Namespace) -> Rules | None:
    """None if neither a game nor an option was asked for."""
    given = {name: value for name in _FLAGS if (value := getattr(args, name)) is not None}
    if not args.game and not given:
        return None
    game = GAMES[args.game]() if args.game else DEFAULT_RULES
    for option in given:
        if option not in asdict(game):
            games = [f"--game {name}" for name in GAMES if option in asdict(GAMES[name]())]
            message = _("{game} has no option {flag}. It goes with {games}.")
            raise InputError(
                message.format(game=game.title, flag=_FLAGS[option], games=_(" or ").join(games))
            )
    return make_rules(game.name, **given)


def chosen_record(args: Namespace, rules: Rules) -> Record:
    """An unplayed game from `--deal` or `--deck`."""
    if args.deal is not None:
        return Record.of_deal(rules, parse_deal_number(args.deal))
    return Record(rules, deck_in(args.deck))


def _seconds(text: str) -> float:
    with suppress(ValueError):
        # False for "nan" too, which as a deadline would never be reached.
        if float(text) >= 0:
            return float(text)
    raise ArgumentTypeError(_("{text!r} is not a number of seconds").format(text=text[:40]))
