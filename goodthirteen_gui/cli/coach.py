"""`goodthirteen coach`."""

import json
from argparse import Namespace
from functools import partial
from textwrap import fill

from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.cli import options
from goodthirteen_gui.engine import flags
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.goals import outcome
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.i18n import _

SUMMARY = _("Play deals by following every hint.")


def add_arguments(parser: flags.Parser) -> None:
    flags.add_rules(parser)
    options.add_decks(parser)
    options.add_jobs(parser)
    parser.add_argument("--json", action="store_true", help=_("print one JSON object a deal"))


def run(args: Namespace) -> None:
    # Late, because the window's launch imports this module too.
    from goodthirteen_gui.cli.pool import usable_cores, work_through
    from goodthirteen_gui.cli.progress import bar_beside_answers

    games = options.chosen_games(args, flags.chosen_rules(args) or DEFAULT_RULES)
    with bar_beside_answers(args.deal) as bar:

        def show(answer: str) -> None:
            print(answer, flush=True)
            bar.update()

        work_through(partial(_play, args.json), games, usable_cores(args.jobs), show, batch_size=1)


def _play(as_json: bool, game: tuple[str, Record]) -> str:
    from goodthirteen_gui.analysis.coach.hints import coach_line

    heading, record = game
    line, end = coach_line(record.rules, record.state(), Budget())
    status, points = outcome(record.rules, end), record.rules.points(end)
    moves = list(map(str, line))
    if as_json:
        deal = record.deal and str(record.deal)
        return json.dumps({"deal": deal, "line": moves, "status": status, "points": points})
    result = _("won") if status is Status.WON else _("lost")
    title = _("{game}: {result}, {points} points").format(
        game=heading, result=result, points=points
    )
    return f"{title}\n{fill(' '.join(moves), 80, initial_indent='  ', subsequent_indent='  ')}"
