"""The exact value of every move, from a table. docs/reference/value-table.md describes both."""

import lzma
from functools import cache, lru_cache
from itertools import accumulate
from zipfile import BadZipFile, ZipFile

from goodthirteen_gui.analysis.findings import MissingDataError
from goodthirteen_gui.analysis.good_thirteen.gaps import Gap, gap_after
from goodthirteen_gui.assets import resource_path
from goodthirteen_gui.engine.good_thirteen import GoodThirteen, chain_after
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.rules import State
from goodthirteen_gui.i18n import _

FILE = "good-thirteen-values.zip"
MEAN = "mean"
STEPS_IN_A_POINT = 4
BASE = 128  # Of the two digits that hold a gap's first value.

_RULES = GoodThirteen()


def move_values(state: State) -> dict[Move, float]:
    """For each legal move, the mean final score of best play over the orders that can be won."""
    values: dict[Move, float] = {}
    for move in _RULES.removals(state):
        chain = chain_after(state, move)
        values[move] = state.score + chain + points_to_come(gap_after(state, move), chain)
    return values


def points_to_come(gap: Gap, chain: int) -> float:
    if not gap.block.stock:
        return gap.block.removals_left  # Nothing will be new again, so each scores 1.
    column = memoryview(_read(gap.block.name)).cast("b")[gap.place :: gap.block.size]
    high, low, *bends = column[: chain + 1]
    return (BASE * high + low + sum(accumulate(bends))) / STEPS_IN_A_POINT


def typical_score() -> float:
    """The mean score of best play on the deals that can be won."""
    return float(_read(MEAN))


@lru_cache(maxsize=8)
def _read(name: str) -> bytes:
    try:
        return _archive().read(name)
    except (OSError, BadZipFile, KeyError, EOFError, RuntimeError, lzma.LZMAError) as error:
        _archive.cache_clear()
        message = _("The coach's file {file} is missing or damaged. Reinstall the game to mend it.")
        raise MissingDataError(message.format(file=FILE)) from error


@cache
def _archive() -> ZipFile:
    return ZipFile(resource_path(FILE))
