"""`goodthirteen solve`."""

import json
import time
from argparse import Namespace

from goodthirteen_gui.analysis.findings import Aim, BestLine
from goodthirteen_gui.analysis.search import Budget, Solution, Verdict
from goodthirteen_gui.cli import options, text
from goodthirteen_gui.engine import flags
from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, State
from goodthirteen_gui.i18n import _

SUMMARY = _("Say whether a deal or a position can be won, and how.")


def add_arguments(parser: flags.Parser) -> None:
    flags.add_rules(parser)
    options.add_decks(parser)
    options.add_moves(parser)
    parser.add_argument(
        "--goal",
        choices=("win", *map(str, Aim)),
        default="win",
        help=_("any win (the default), the shortest win, or the most points"),
    )
    options.add_time_limit(parser)
    parser.add_argument("--json", action="store_true", help=_("print one JSON object a deal"))


def run(args: Namespace) -> None:
    # Late, because the window's launch imports this module too.
    from goodthirteen_gui.analysis.best_lines import best_line
    from goodthirteen_gui.analysis.solvers import solve
    from goodthirteen_gui.cli.progress import bar_beside_answers

    rules = flags.chosen_rules(args) or DEFAULT_RULES
    moves = parse_moves(args.moves)
    with bar_beside_answers(args.deal) as bar:
        for index, (heading, record) in enumerate(options.chosen_games(args, rules)):
            try:
                state = record.then(moves).state()
            except IllegalMoveError as error:
                raise IllegalMoveError(f"{heading}: {error}") from error
            started = time.process_time()
            if args.goal == "win":
                best, solution = None, solve(rules, state, Budget(args.time_limit))
            else:
                best = best_line(rules, state, Aim(args.goal), Budget(args.time_limit))
                solution = Solution(best.verdict, best.line)
            seconds = time.process_time() - started
            if args.json:
                answer = json.dumps(_fields(record, state, solution, best, seconds))
            else:
                words = _for_people(record, state, solution, best)
                answer = ("\n" if index else "") + f"{heading}\n\n{words}"
            # A script may be waiting for this answer before it sends the next deck.
            print(answer, flush=True)
            bar.update()


def _fields(
    record: Record, state: State, solution: Solution, best: BestLine | None, seconds: float
) -> dict[str, object]:
    fields: dict[str, object] = {
        # A string, since JSON readers round numbers of twenty digits.
        "deal": None if record.deal is None else str(record.deal),
        "verdict": solution.verdict,
        "line": [str(move) for move in solution.line],
        "ms": round(1000 * seconds, 2),
    }
    if record.rules.is_scored:
        # A lost deal has no shortest win to read par from.
        fields["par"] = None if best and not best.line else solution.par(record.rules, state)
    if best:
        fields |= {"points": _points(record.rules, state, best), "proven": best.is_proven}
    return fields


def _points(rules: Rules, state: State, best: BestLine) -> int:
    return rules.points(rules.after(state, best.line))


def _for_people(record: Record, state: State, solution: Solution, best: BestLine | None) -> str:
    from goodthirteen_gui.analysis.tidy import without_needless_moves
    from goodthirteen_gui.engine.steps import has_suits, steps_of

    rules, suits = record.rules, has_suits(record.deck)
    line = best.line if best else without_needless_moves(rules, state, solution.line)
    table, steps = text.table(rules, state), []
    for number, step in enumerate(steps_of(rules, state, line, suits=suits), start=1):
        moves = step.moves
        notation = f"{moves[0]} x{len(moves)}" if len(moves) > 1 else str(moves[0])
        notation = notation if suits else text.without_suits(notation, "")
        steps.append(f"{number:>3}. {notation:<10}{text.plain(step.words)}")
    conclusion = _conclusion(rules, state, solution)
    if best and best.line:
        conclusion += f" {best.claim(_points(rules, state, best))}"
    sections = table if suits else text.without_suits(table, " "), conclusion, "\n".join(steps)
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
    if not (rules.is_scored and solution.line):
        return verdict
    return _("{verdict} Par is {par}.").format(verdict=verdict, par=solution.par(rules, state))
