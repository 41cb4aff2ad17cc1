"""The registry of games and their options."""

from dataclasses import asdict
from itertools import product

from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.good_thirteen import GoodThirteen
from goodthirteen_gui.engine.options import Option
from goodthirteen_gui.engine.pyramid import Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _

GAMES: dict[str, type[Rules]] = {}
BY_KEY: dict[str, Rules] = {}  # Each game under each choice of its options.


def register(*games: type[Rules]) -> None:
    for game in games:
        GAMES[game.name] = game
        names = [option.name for option in game.options()]
        choices = product(*(option.choices for option in game.options()))
        every = (game(**dict(zip(names, values, strict=True))) for values in choices)
        BY_KEY.update((r.key, r) for r in sorted(every, key=lambda rules: rules.has_house_rules))


register(GoodThirteen, Baroness, Pyramid, RelaxedPyramid)
RULE_SETS: tuple[Rules, ...] = tuple(r for r in BY_KEY.values() if not r.has_house_rules)
# Programs count on finding only Relaxed Pyramid here. BY_KEY has the open stock too.
HOUSE_RULE_SETS: tuple[Rules, ...] = tuple(
    r for r in BY_KEY.values() if r.has_house_rules and not r.is_stock_open
)
DEFAULT_RULES: Rules = GoodThirteen()
OPEN_RULES: Rules = GoodThirteen(open_stock=True)


def editions() -> dict[str, Rules]:
    """What players choose among by name, each with the options of its daily deal."""
    return {rules.edition: rules for game in GAMES.values() for rules in game.editions()}


def all_options() -> list[Option]:
    """Each once, though several games may share it: with the most choices that any allows."""
    options = [option for game in GAMES.values() for option in game.options()]
    return list({o.name: o for o in sorted(options, key=lambda o: len(o.choices))}.values())


def make_rules(game: str, **options: object) -> Rules:
    """A game with the given options, and the default for the others."""
    if game not in GAMES:
        raise InputError(_("{game!r} is not a game.").format(game=game[:40]))
    default = GAMES[game]()
    for option in options.keys() - asdict(default).keys():
        message = _("{game} has no option {option!r}.")
        raise InputError(message.format(game=default.title, option=option[:40]))
    for rules in BY_KEY.values():
        if rules.name == game and asdict(rules) == asdict(default) | options:
            return rules
    given = ", ".join(f"{option} = {value!r:.20}" for option, value in options.items())
    raise InputError(
        _("{game} cannot be played with {given}.").format(game=default.title, given=given)
    )
