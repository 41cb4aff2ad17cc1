"""`goodthirteen review`."""

import json
from argparse import Namespace
from textwrap import fill

from goodthirteen_gui.analysis.findings import Review
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.cli import options, text
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.i18n import _, percent

SUMMARY = _("Say where a game was lost, or where it dropped points.")

# Cards stay in a notation that `--moves` reads and that every console can show.
_PLAIN = str.maketrans("♣♦♥♠", "CDHS")
_WIDTH = 80
_INDENT = " " * 13


def add_arguments(parser: options.Parser) -> None:
    options.add_rules(parser)
    options.add_deck(parser, save=True)
    options.add_moves(parser)
    options.add_time_limit(parser)
    parser.add_argument("--json", action="store_true", help=_("print one JSON object"))


def run(args: Namespace) -> None:
    # Late, because the window's launch imports this module too.
    from goodthirteen_gui.analysis.coach.review import review

    record = options.played_game(args)
    found = review(record, Budget(args.time_limit))
    if args.json:
        print(json.dumps(_fields(record, found)))
        return
    sections = (
        text.heading(record),
        _moves(record, found),
        text.table(record.rules, record.state()),
        fill(found.summary.translate(_PLAIN), _WIDTH),
    )
    print("\n\n".join(filter(None, sections)))


def _fields(record: Record, found: Review) -> dict[str, object]:
    fields: dict[str, object] = {
        "verdict": found.verdict,
        "losing_move": found.losing_move,
        "summary": found.summary.translate(_PLAIN),
        "better": {number: str(remark.better) for number, remark in found.remarks.items()},
    }
    if found.odds:
        fields |= {
            "score": record.state().score,
            "par": found.par,
            "dropped": {number: remark.dropped for number, remark in found.remarks.items()},
            "odds": found.odds,
        }
    return fields


def _moves(record: Record, found: Review) -> str:
    lines = []
    for number, line in enumerate(text.numbered_moves(record.played).splitlines(), start=1):
        if found.odds:
            lines.append(f"{line:<68}" + _("odds {odds}").format(odds=percent(found.odds[number])))
        else:
            lines.append(line)
        if remark := found.remarks.get(number):
            lines.append(
                fill(remark.text, _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT)
            )
    return "\n".join(lines)
