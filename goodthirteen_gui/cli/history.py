"""`goodthirteen history`."""

import csv
import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING

from goodthirteen_gui.engine import flags
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.options import spelled_out
from goodthirteen_gui.i18n import _

if TYPE_CHECKING:
    from goodthirteen_gui.storage.listing import Summary

SUMMARY = _("List the games played, newest first.")

Game = tuple["Summary", list[str], list[str]]

_FIELDS = (
    *("game", "options", "deal", "status", "started", "elapsed_ms", "cleared", "score", "par"),
    *("verdict", "help", "deck", "moves", "points", "accuracy", "medal"),
)
_FORMULA_SIGNS = ("=", "+", "-", "@")
_SPREADSHEET_DIGITS = 15


def add_arguments(parser: flags.Parser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=_("print one JSON object a game"))
    form.add_argument("--csv", action="store_true", help=_("print a table for a spreadsheet"))


def run(args: Namespace) -> None:
    # Late, because every other command imports this module too.
    from goodthirteen_gui.storage.errors import StorageError
    from goodthirteen_gui.storage.folders import history_path
    from goodthirteen_gui.storage.listing import every_game
    from goodthirteen_gui.storage.read_only import copy_in_memory

    show = _print_json if args.json else _print_csv if args.csv else _print_table
    if not history_path().exists():
        show([])
        return
    try:
        with copy_in_memory(history_path()) as db:
            show(every_game(db))
    except StorageError as error:
        raise InputError(str(error)) from error


def _fields(game: Game) -> dict[str, object]:
    summary, deck, moves = game
    return {
        "game": summary.rules.name,
        "options": summary.rules.settings,
        "deal": summary.deal and str(summary.deal),
        "status": summary.status,
        "started": summary.started and summary.started.astimezone().isoformat(),
        "elapsed_ms": summary.elapsed_ms,
        "cleared": summary.cleared,
        "score": summary.score,
        "par": summary.par,
        "verdict": summary.verdict,
        # Scripts know six kinds. Moves from a file have always been listed as a replay.
        "help": [str(kind.name).lower() for kind in summary.help & ~Help.IMPORTED],
        "deck": deck,
        "moves": moves,
        "points": summary.points,
        "accuracy": summary.accuracy,
        "medal": summary.medal and summary.medal.name.lower(),
    }


def _print_json(games: Iterable[Game]) -> None:
    for game in games:
        print(json.dumps(_fields(game)))


def _print_csv(games: Iterable[Game]) -> None:
    if not sys.stdout:  # Closed, or the windowed program's. Only `print` can do without.
        return
    writer = csv.DictWriter(sys.stdout, _FIELDS, lineterminator="\n")
    writer.writeheader()
    for game in games:
        writer.writerow({name: _cell(value) for name, value in _fields(game).items()})


def _cell(value: object) -> str:
    """Text that a spreadsheet neither runs nor rounds."""
    if isinstance(value, dict):
        value = spelled_out(value)
    text = " ".join(value) if isinstance(value, list) else "" if value is None else str(value)
    if text.isdigit() and len(text) > _SPREADSHEET_DIGITS:
        return f"#{text}"  # As `--deal` and the window accept it.
    return f"'{text}" if text.lstrip().startswith(_FORMULA_SIGNS) else text


def _print_table(games: Iterable[Game]) -> None:
    from goodthirteen_gui.storage.listing import result_names

    line = "{:<18}{:<28}{:>10}  {:<15}{:<8}{:>7}{:>7}{:>5}  {}"
    names = _("Started"), _("Game"), _("Deal"), _("Result"), _("Medal")
    figures = _("Cleared"), _("Points"), _("Par")
    results, is_empty = result_names(), True
    for game, _deck, _moves in games:
        if is_empty:
            print(line.format(*names, *figures, _("Help")))
            is_empty = False
        cells = (
            f"{game.started:%Y-%m-%d %H:%M}" if game.started else "",
            game.rules.full_title,
            game.deal or _("own deck"),
            results.get(game.result, ""),
            game.medal.word if game.medal else "",
            *("" if count is None else count for count in (game.cleared, game.points, game.par)),
            game.help.words,
        )
        print(line.format(*cells).rstrip())
    if is_empty:
        print(_("No games have been played yet."))
