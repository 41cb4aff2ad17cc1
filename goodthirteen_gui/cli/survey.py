"""`goodthirteen survey`."""

import json
from argparse import Namespace
from collections import Counter
from functools import partial

from goodthirteen_gui.analysis.intervals import win_rate_interval
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.cli import options
from goodthirteen_gui.cli.sources import DealList
from goodthirteen_gui.engine import flags
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _, ngettext

SUMMARY = _("Count how many of a list of deals can be won.")


def add_arguments(parser: flags.Parser) -> None:
    flags.add_rules(parser)
    parser.add_argument("--deal", metavar="LIST", required=True, help=options.DEAL_LIST_HELP)
    options.add_jobs(parser)
    options.add_time_limit(parser)
    parser.add_argument("--json", action="store_true", help=_("print one JSON object"))


def run(args: Namespace) -> None:
    # Late, because the window's launch imports this module too.
    from goodthirteen_gui.cli.pool import usable_cores, work_through
    from goodthirteen_gui.cli.progress import is_watched, progress_bar

    rules = flags.chosen_rules(args) or DEFAULT_RULES
    deals = DealList(args.deal)
    counts: Counter[Verdict] = Counter()
    with progress_bar(deals.count, shown=is_watched() or not args.json) as bar:

        def count(verdict: Verdict) -> None:
            counts[verdict] += 1
            bar.update()

        work_through(partial(_judge, rules, args.time_limit), deals, usable_cores(args.jobs), count)
    print(json.dumps(_fields(counts)) if args.json else _summary(rules, counts))


def _judge(rules: Rules, seconds: float, deal: int) -> Verdict:
    from goodthirteen_gui.analysis.solvers import verdict

    return verdict(rules, rules.start(deck_for(deal)), Budget(seconds))


def _fields(counts: Counter[Verdict]) -> dict[str, object]:
    return {
        "deals": counts.total(),
        **{verdict.value: counts[verdict] for verdict in Verdict},
        "rate": counts[Verdict.WINNABLE] / counts.total(),
        "interval": [round(end, 6) for end in win_rate_interval(counts)],
    }


def _summary(rules: Rules, counts: Counter[Verdict]) -> str:
    deals = counts.total()
    won, lost, unknown = (counts[verdict] for verdict in Verdict)
    low, high = win_rate_interval(counts)
    heading = ngettext("{game}, {deals:,} deal", "{game}, {deals:,} deals", deals)
    tally = _("Winnable {won:,}   Unwinnable {lost:,}   Unknown {unknown:,}")
    rate = _("Win rate {rate:.1%} with perfect play (95% interval: {low:.1%} to {high:.1%})")
    lines = [
        heading.format(game=rules.full_title, deals=deals),
        tally.format(won=won, lost=lost, unknown=unknown),
        rate.format(rate=won / deals, low=low, high=high),
    ]
    if unknown:
        lines.append(_("The interval allows for the unknown deals going either way."))
    return "\n".join(lines)
