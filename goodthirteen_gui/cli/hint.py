"""`goodthirteen hint`."""

import json
from argparse import Namespace
from collections.abc import Mapping

from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.cli import options, text
from goodthirteen_gui.engine import flags
from goodthirteen_gui.engine.moves import Move, describe
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _

SUMMARY = _("Give the best move by the cards seen, and the reason.")


def add_arguments(parser: flags.Parser) -> None:
    flags.add_rules(parser)
    options.add_deck(parser, save=True)
    options.add_moves(parser)
    parser.add_argument("--json", action="store_true", help=_("print one JSON object"))


def run(args: Namespace) -> None:
    # Late, because the window's launch imports this module too.
    from goodthirteen_gui.analysis.coach.hints import hint

    record = options.played_game(args)
    rules, state = record.rules, record.state()
    move, reason, _outlook, cards = hint(rules, state, Budget())
    exact = analysis_of(rules).values
    values = exact.of_moves(state) if exact else {}
    if args.json:
        fields: dict[str, object] = {"move": move and str(move), "reason": text.plain(reason)}
        fields["cards"] = list(map(str, cards))
        if exact:
            fields["values"] = {str(each): value for each, value in values.items()}
        print(json.dumps(fields))
        return
    advice = f"{move}: {describe(move)}.\n{reason}" if move else reason
    sections = (
        text.heading(record),
        text.table(rules, state),
        text.plain(advice),
        _table(rules, values),
    )
    print("\n\n".join(filter(None, sections)))


def _table(rules: Rules, values: Mapping[Move, float]) -> str:
    moves = sorted(values, key=lambda move: -values[move])
    heading, digits = _("Mean final score with best play:"), 2
    if rules.is_stock_open:
        heading, digits = _("Best final score:"), 0
    lines = [f"  {move!s:<8}{values[move]:>7.{digits}f}" for move in moves]
    return "\n".join([heading, *lines]) if lines else ""
