"""The flags that name a game and its options, on the command line or in a pasted command."""

from argparse import ArgumentParser, Namespace
from typing import Any, NoReturn

from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.games import DEFAULT_RULES, GAMES, all_options, make_rules
from goodthirteen_gui.engine.options import Option
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _


class Parser(ArgumentParser):
    """Reports a mistake in one message, like any other bad input."""

    def error(self, message: str) -> NoReturn:
        raise InputError(
            _("{message}. See '{name} --help'.").format(message=message, name=self.prog)
        )


def add_rules(parser: Parser) -> None:
    parser.add_argument("--game", choices=GAMES, help="the game to play")
    for option in all_options():
        how: dict[str, Any] = (
            {"action": "store_const", "const": option.read()}
            if option.is_switch
            else {"type": option.read, "choices": option.choices}
        )
        parser.add_argument(option.flag, dest=option.name, help=option.help, **how)


def chosen_rules(args: Namespace) -> Rules | None:
    """None if neither a game nor an option was asked for."""
    given = given_options(args)
    if not args.game and not given:
        return None
    game = GAMES[args.game]() if args.game else DEFAULT_RULES
    for option in given:
        if not _has(type(game), option):
            games = [f"--game {name}" for name, each in GAMES.items() if _has(each, option)]
            message = _("{game} has no option {flag}. It goes with {games}.")
            raise InputError(
                message.format(game=game.title, flag=option.flag, games=_(" or ").join(games))
            )
    return make_rules(game.name, **{option.name: getattr(args, option.name) for option in given})


def given_options(args: Namespace) -> list[Option]:
    return [option for option in all_options() if getattr(args, option.name) is not None]


def _has(game: type[Rules], option: Option) -> bool:
    return any(own.name == option.name for own in game.options())
