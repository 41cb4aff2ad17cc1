"""What a sample of verdicts says about how often a game can be won."""

from collections import Counter
from math import sqrt

from goodthirteen_gui.analysis.search import Verdict

_Z_FOR_95_PERCENT = 1.959964


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95 % interval. Unlike the usual ± formula, it holds near 0 and 1 and for few trials."""
    z_squared = _Z_FOR_95_PERCENT**2
    centre = successes + z_squared / 2
    reach = _Z_FOR_95_PERCENT * sqrt(successes * (trials - successes) / trials + z_squared / 4)
    scale = trials + z_squared
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)


def win_rate_interval(verdicts: Counter[Verdict]) -> tuple[float, float]:
    """Unknown deals count as lost for the lower end and as won for the upper."""
    won, deals = verdicts[Verdict.WINNABLE], verdicts.total()
    low, _ = wilson_interval(won, deals)
    _, high = wilson_interval(won + verdicts[Verdict.UNKNOWN], deals)
    return low, high
