"""`goodthirteen replay`."""

import json
from argparse import Namespace

from goodthirteen_gui.analysis.games import analysis_of
from goodthirteen_gui.cli import options, text
from goodthirteen_gui.engine import flags
from goodthirteen_gui.engine.rules import Rules, State
from goodthirteen_gui.i18n import _

SUMMARY = _("Play moves on a deal, a deck or a save and show the position they reach.")


def add_arguments(parser: flags.Parser) -> None:
    flags.add_rules(parser)
    options.add_deck(parser, save=True)
    options.add_moves(parser)
    parser.add_argument("--json", action="store_true", help=_("print one JSON object"))


def run(args: Namespace) -> None:
    record = options.played_game(args)
    rules = record.rules
    state = record.state()
    if args.json:
        print(json.dumps(_fields(rules, state)))
        return
    sections = (
        text.heading(record),
        text.numbered_moves(record.played),
        text.table(rules, state),
        text.odds(rules, state),
        text.outlook(rules, state),
    )
    print("\n\n".join(filter(None, sections)))


def _fields(rules: Rules, state: State) -> dict[str, object]:
    fields: dict[str, object] = {
        "status": rules.status(state),
        "legal": [str(move) for move in rules.legal_moves(state)],
        "cleared": len(state.cleared),
        "points": rules.points(state),
    }
    if rules.is_scored:
        fields |= {"score": state.score, "chain": state.chain}
    if odds := analysis_of(rules).odds:
        fields["odds"] = odds(state)
    return fields
