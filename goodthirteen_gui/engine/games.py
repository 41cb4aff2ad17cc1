"""The registry of games and their options."""

from dataclasses import asdict

from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.good_thirteen import GoodThirteen
from goodthirteen_gui.engine.pyramid import PASS_CHOICES, Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _

RULE_SETS: tuple[Rules, ...] = (
    GoodThirteen(),
    *(Baroness(gaps) for gaps in (True, False)),
    *(Pyramid(passes) for passes in PASS_CHOICES),
    *(RelaxedPyramid(passes) for passes in PASS_CHOICES),
)
GAMES: dict[str, type[Rules]] = {rules.name: type(rules) for rules in RULE_SETS}
DEFAULT_RULES: Rules = GoodThirteen()
BY_KEY = {rules.key: rules for rules in RULE_SETS}


def make_rules(game: str, **options: object) -> Rules:
    """A game with the given options, and the default for the others."""
    if game not in GAMES:
        raise InputError(_("{game!r} is not a game.").format(game=game[:40]))
    default = GAMES[game]()
    for option in options.keys() - asdict(default).keys():
        message = _("{game} has no option {option!r}.")
        raise InputError(message.format(game=default.title, option=option[:40]))
    for rules in RULE_SETS:
        if rules.name == game and asdict(rules) == asdict(default) | options:
            return rules
    given = ", ".join(f"{option} = {value!r:.20}" for option, value in options.items())
    raise InputError(
        _("{game} cannot be played with {given}.").format(game=default.title, given=given)
    )
