"""The registry of games."""

from goodthirteen_gui.engine.good_thirteen import GoodThirteen
from goodthirteen_gui.engine.rules import Rules

GAMES: dict[str, type[Rules]] = {game.name: game for game in (GoodThirteen,)}
DEFAULT_RULES: Rules = GoodThirteen()
