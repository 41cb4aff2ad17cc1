"""`goodthirteen puzzles`."""

import json
from argparse import Namespace

from goodthirteen_gui.engine import flags
from goodthirteen_gui.engine.games import GAMES
from goodthirteen_gui.i18n import _

SUMMARY = _("List the puzzles. Open one with goodthirteen --puzzle ID.")


def add_arguments(parser: flags.Parser) -> None:
    parser.add_argument("--game", choices=GAMES, help=_("only this game's"))
    parser.add_argument("--json", action="store_true", help=_("print one JSON object a puzzle"))


def run(args: Namespace) -> None:
    # Late, because the window's launch imports this module too.
    from goodthirteen_gui.analysis.puzzle_book import puzzles

    for puzzle in puzzles().values():
        if args.game in (None, puzzle.rules.name):
            level = _("level {level}").format(level=puzzle.level)
            theme = puzzle.theme.words.title if puzzle.theme else "-"
            line = f"{puzzle.id:<8}{puzzle.rules.title:<18}{theme:<21}{level}  {puzzle.goal.words}"
            print(json.dumps(puzzle.fields()) if args.json else line)
