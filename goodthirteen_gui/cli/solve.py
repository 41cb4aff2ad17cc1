"""`goodthirteen solve`."""

import json
import time
from argparse import Namespace

from goodthirteen_gui.analysis.search import Budget, Solution, Verdict
from goodthirteen_gui.cli import options, text
from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, State
from goodthirteen_gui.i18n import _

SUMMARY = _("Say whether a deal or a position can be won, and how.")


def add_arguments(parser: options.Parser) -> None:
    options.add_rules(parser)
    options.add_decks(parser)
    options.add_moves(parser)
    options.add_time_limit(parser)
    parser.add_argument("--json", action="store_true", help=_("print one JSON object a deal"))


def run(args: Namespace) -> None:
    # Late, because the window's launch imports this module too.
    from goodthirteen_gui.analysis.solvers import solve
    from goodthirteen_gui.cli.progress import bar_beside_answers

    rules = options.chosen_rules(args) or DEFAULT_RULES
    moves = parse_moves(args.moves)
    with bar_beside_answers(args.deal) as bar:
        for index, (heading, record) in enumerate(options.chosen_games(args, rules)):
            try:
                state = record.then(moves).state()
            except IllegalMoveError as error:
                raise IllegalMoveError(f"{heading}: {error}") from error
            started = time.process_time()
            solution = solve(rules, state, Budget(args.time_limit))
            seconds = time.process_time() - started
            if args.json:
                answer = json.dumps(_fields(record, state, solution, seconds))
            else:
                answer = ("\n" if index else "") + _for_people(heading, rules, state, solution)
            # A script may be waiting for this answer before it sends the next deck.
            print(answer, flush=True)
            bar.update()


def _fields(record: Record, state: State, solution: Solution, seconds: float) -> dict[str, object]:
    fields: dict[str, object] = {
        # A string, since JSON readers round numbers of twenty digits.
        "deal": None if record.deal is None else str(record.deal),
        "verdict": solution.verdict,
        "line": [str(move) for move in solution.line],
        "ms": round(1000 * seconds, 2),
    }
    if record.rules.is_scored:
        fields["par"] = solution.par(record.rules, state)
    return fields


def _for_people(heading: str, rules: Rules, state: State, solution: Solution) -> str:
    from goodthirteen_gui.analysis.tidy import without_needless_moves
    from goodthirteen_gui.cli.steps import numbered_steps

    sections = (
        heading,
        text.table(rules, state),
        _conclusion(rules, state, solution),
        numbered_steps(rules, state, without_needless_moves(rules, state, solution.line)),
    )
    return "\n\n".join(filter(None, sections))


def _conclusion(rules: Rules, state: State, solution: Solution) -> str:
    if solution.verdict is Verdict.UNKNOWN:
        return _("Unknown: the search reached its time or memory limit, which proves nothing.")
    if rules.is_won(state):
        return _("Already won.")
    if solution.verdict is Verdict.WINNABLE:
        verdict = _("Winnable.")
    else:
        verdict = _("Unwinnable: no order of moves wins from here.")
    if not rules.is_scored:
        return verdict
    return _("{verdict} Par is {par}.").format(verdict=verdict, par=solution.par(rules, state))
