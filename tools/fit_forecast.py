"""Fit the weights behind Good Thirteen's hints, and print their module.

python3 run.py tool fit_forecast > goodthirteen_gui/analysis/good_thirteen/forecast_weights.py

The fit works back from the empty stock. For each size of stock, least squares matches the
estimate to a look-ahead that rests on the weights already found for smaller stocks.
"""

import textwrap
from collections import defaultdict
from operator import mul
from random import Random

from goodthirteen_gui.analysis.good_thirteen.forecast import features, gap_after, points_to_come
from goodthirteen_gui.analysis.good_thirteen.odds import chain_chance
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.good_thirteen import GoodThirteen, chain_after

RULES = GoodThirteen()
# Far from the deals that strategies.py reports on.
DEALS = range(1_000_001, 1_003_001)
GAPS_PER_STOCK_SIZE = 1200
# Some features coincide when few cards are left, and this keeps their weights finite.
RIDGE = 0.01


def sample_gaps(random):
    """Every choice met by a decent player, who strays now and then to widen the sample."""
    gaps = defaultdict(list)
    for deal in DEALS:
        state = RULES.start(deck_for(deal))
        while state.stock and (moves := RULES.legal_moves(state)):
            gaps[len(state.stock)] += [gap_after(state, move) for move in moves]
            state = RULES.apply(state, max(moves, key=lambda move: appeal(state, move, random)))
    return gaps


def appeal(state, move, random):
    is_king = len(move.cards) == 1
    return chain_after(state, move) + chain_chance(state, move) + 0.15 * (is_king + random.random())


def least_squares(rows, targets):
    """Solve the normal equations by Gauss-Jordan elimination."""
    columns = list(zip(*rows, strict=True))
    matrix = [[sum(map(mul, a, b)) for b in (*columns, targets)] for a in columns]
    for index, row in enumerate(matrix):
        row[index] += RIDGE
    for index, pivot in enumerate(matrix):
        for row in matrix:
            if row is not pivot:
                factor = row[index] / pivot[index]
                row[:] = [a - factor * b for a, b in zip(row, pivot, strict=True)]
    return [row[-1] / row[index] for index, row in enumerate(matrix)]


def fit():
    random = Random(13)
    weights = {}
    for left, gaps in sorted(sample_gaps(random).items()):
        sample = random.sample(gaps, min(len(gaps), GAPS_PER_STOCK_SIZE))
        targets = [points_to_come(gap, weights) for gap in sample]
        weights[left] = [round(w, 2) for w in least_squares(map(features, sample), targets)]
    return weights


def main():
    print('"""The weights of `forecast.features`. Written by tools/fit_forecast.py."""\n')
    print("WEIGHTS: dict[int, tuple[float, ...]] = {")
    for left, row in fit().items():
        print(
            textwrap.fill(
                f"{left}: {tuple(row)},", 100, initial_indent=" " * 4, subsequent_indent=" " * 8
            )
        )
    print("}  # fmt: skip")


if __name__ == "__main__":
    main()
