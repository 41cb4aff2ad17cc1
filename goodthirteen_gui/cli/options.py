"""The options that the window and the subcommands share."""

from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from goodthirteen_gui.cli.sources import DealList, deck_in, decks_in
from goodthirteen_gui.cli.text import heading
from goodthirteen_gui.engine.deals import parse_deal_number
from goodthirteen_gui.engine.deck_order import Written
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.flags import Parser, chosen_rules, given_options
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _

DEAL_LIST_HELP = _("deal numbers, such as 7, 1-500 or 3,9,20-25")
DECK_HELP = _("a text file of 52 cards, or - for standard input")
SAVE_HELP = _("a saved game: a .thirteen file")

_DEFAULT_SECONDS = 30.0


def add_deck(parser: Parser, *, save: bool = False, daily: bool = False) -> None:
    """Where the cards come from. Only the window, which has `daily`, can do without."""
    source = parser.add_mutually_exclusive_group(required=not daily)
    source.add_argument("--deal", metavar="N", help=_("a deal number, as in PySolFC"))
    source.add_argument("--deck", metavar="FILE", help=DECK_HELP)
    if daily:
        source.add_argument("--daily", action="store_true", help=_("today's deal"))
        source.add_argument("--puzzle", metavar="ID", help=_("a puzzle, such as b414"))
    if save:
        source.add_argument("save", metavar="SAVE", nargs="?", help=SAVE_HELP)
    _add_order(parser)


def add_decks(parser: Parser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--deal", metavar="LIST", help=DEAL_LIST_HELP)
    source.add_argument("--deck", metavar="FILE", help=DECK_HELP)
    source.add_argument("--decks", metavar="FILE", help=_("a text file with one deck a line, or -"))
    _add_order(parser)


def _add_order(parser: Parser) -> None:
    for flag, words in (
        ("--bottom-first", _("the deck lists a pyramid's bottom row first")),
        ("--reverse-stock", _("the deck lists the stock's top card last")),
    ):
        parser.add_argument(flag, action="store_true", help=words)


def add_jobs(parser: Parser) -> None:
    parser.add_argument(
        "--jobs", metavar="N", type=_job_count, help=_("the most cores to use (default: all)")
    )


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


def chosen_record(args: Namespace, rules: Rules) -> Record:
    """An unplayed game from `--deal` or `--deck`."""
    if args.deal is not None:
        return Record.of_deal(rules, parse_deal_number(args.deal))
    return Record(rules, deck_in(args.deck, _written(args, rules)))


def chosen_games(args: Namespace, rules: Rules) -> Iterator[tuple[str, Record]]:
    """Each unplayed game of `add_decks` with its heading, made only when its turn comes."""
    if args.deal is not None:
        for deal in DealList(args.deal):
            record = Record.of_deal(rules, deal)
            yield heading(record), record
    elif args.deck is not None:
        record = Record(rules, deck_in(args.deck, _written(args, rules)))
        yield heading(record), record
    else:
        for line, deck in decks_in(args.decks, _written(args, rules)):
            title = _("{game}, the deck on line {line}").format(game=rules.full_title, line=line)
            yield title, Record(rules, deck)


def saved_game(args: Namespace) -> Record:
    # Late, because most launches have no save.
    from goodthirteen_gui.storage.saves import read_save

    if flags := ["--game"] * bool(args.game) + [option.flag for option in given_options(args)]:
        message = _("A saved game has its own rules. Leave out {flags}.")
        raise InputError(message.format(flags=_(" and ").join(flags)))
    if not args.save:
        raise InputError(_("SAVE needs a file name."))
    return read_save(Path(args.save))


def played_game(args: Namespace) -> Record:
    """A deal, a deck or a save, with `--moves` made at its cursor."""
    if args.save is not None:
        record = saved_game(args)
    else:
        record = chosen_record(args, chosen_rules(args) or DEFAULT_RULES)
    return record.then(parse_moves(args.moves))


def _written(args: Namespace, rules: Rules) -> Written:
    return Written(args.bottom_first, args.reverse_stock, rules.table_size)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        # False for "nan" too, which as a deadline would never be reached.
        if float(text) >= 0:
            return float(text)
    raise ArgumentTypeError(_("{text!r} is not a number of seconds").format(text=text[:40]))


def _job_count(text: str) -> int:
    with suppress(ValueError):
        if int(text) >= 1:
            return int(text)
    raise ArgumentTypeError(_("{text!r} is not a whole number from 1").format(text=text[:40]))
