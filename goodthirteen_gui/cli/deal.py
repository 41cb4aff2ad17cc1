"""`goodthirteen deal`."""

from argparse import Namespace

from goodthirteen_gui.cli import options
from goodthirteen_gui.engine import flags
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.i18n import _

SUMMARY = _("Print the 52 cards of a deal or a deck on one line.")


def add_arguments(parser: flags.Parser) -> None:
    flags.add_rules(parser)
    options.add_deck(parser)


def run(args: Namespace) -> None:
    print(*options.chosen_record(args, flags.chosen_rules(args) or DEFAULT_RULES).deck)
