"""Solves Good Thirteen, and writes the table of values.

docs/reference/value-table.md has the method.

python3 run.py tool value_table [FILE]

Without FILE it rewrites the table in resources/. Every run gives the same bytes.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_LZMA, ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from goodthirteen_gui.analysis.good_thirteen.gaps import ALL_KINGS, ALL_PAIRS, SHAPES, Block
from goodthirteen_gui.analysis.good_thirteen.values import BASE, FILE, MEAN, STEPS_IN_A_POINT
from goodthirteen_gui.engine.good_thirteen import TABLE_SIZE

Array = NDArray[Any]

RANK_PAIRS, SUITS = 6, 4
# Ranks 2n and 2n + 1 are partners, so half a rank names its kind of removal.
KING = 2 * RANK_PAIRS
SHAPE_TABLE = np.array(SHAPES)
# A prime for each shape, so that the product of six is a key that ignores their order.
PRIMES = [n for n in range(2, 150) if all(n % factor for factor in range(2, n))]
PRIME_OF = np.zeros((SUITS + 1,) * 3, np.int64)
for (pairs, more, fewer), prime in zip(SHAPES, PRIMES, strict=True):
    PRIME_OF[pairs, more, fewer] = PRIME_OF[pairs, fewer, more] = prime


class Tables(NamedTuple):
    """Many positions, a row each, without their Kings."""

    pairs: Array  # Still to remove, of each rank pair.
    cards: Array  # On the table, of each rank.

    def where(self, rows: Array) -> "Tables":
        return Tables(self.pairs[rows], self.cards[rows])

    def keys(self) -> Array:
        primes: Array = PRIME_OF[self.pairs, self.cards[:, ::2], self.cards[:, 1::2]]
        return np.asarray(primes.prod(axis=1))


class Solved(NamedTuple):
    """For each position, the chance to win and, by the chain's length, the points to come."""

    chance: Array
    points: Array


@cache
def rows_by_totals() -> dict[tuple[int, int], list[tuple[int, ...]]]:
    """Every sorted row of six shapes that fits the table, in order, by its pairs and open cards."""
    rows = defaultdict(list)

    def extend(row: tuple[int, ...], pairs: int, cards: int) -> None:
        if len(row) == RANK_PAIRS:
            rows[pairs, cards].append(row)
            return
        for index in range(row[-1] if row else 0, len(SHAPES)):
            shape = SHAPES[index]
            if (total := cards + shape.more + shape.fewer) <= TABLE_SIZE:
                extend((*row, index), pairs + shape.pairs, total)

    extend((), 0, 0)
    return dict(rows)


@cache
def tables_with(pairs: int, open_cards: int) -> Tables:
    shapes = SHAPE_TABLE[np.array(rows_by_totals()[pairs, open_cards])]
    return Tables(shapes[:, :, 0], shapes[:, :, 1:].reshape(-1, KING))


@cache
def sorted_keys(pairs: int, open_cards: int) -> tuple[Array, Array]:
    keys = tables_with(pairs, open_cards).keys()
    return np.sort(keys), np.argsort(keys)


def look_up(block: Block, gaps: Tables) -> Solved:
    keys, places = sorted_keys(block.pairs, block.open_cards)
    rows = places[np.searchsorted(keys, gaps.keys())]
    chance, points = solve(block)
    return Solved(chance[rows], points[rows])


def removals(block: Block, tables: Tables) -> Iterator[tuple[int, Array, Solved]]:
    """Each kind of removal, the rows that allow it, and the gaps that it leaves there."""
    if block.open_kings:
        after = block._replace(open_kings=block.open_kings - 1)
        yield KING // 2, np.arange(len(tables.pairs)), look_up(after, tables)
    after = block._replace(pairs=block.pairs - 1, open_cards=block.open_cards - 2)
    for kind in range(RANK_PAIRS):
        ranks = slice(2 * kind, 2 * kind + 2)
        rows = np.flatnonzero(tables.cards[:, ranks].all(axis=1))
        if len(rows):
            gaps = tables.where(rows)
            gaps.pairs[:, kind] -= 1
            gaps.cards[:, ranks] -= 1
            yield kind, rows, look_up(after, gaps)


def best_play(block: Block, tables: Tables, fresh: set[int]) -> Solved:
    """Full tables, with the kinds that a new card belongs to. A jam has no chance."""
    chains = np.arange(block.longest_chain + 1)
    chance, best = np.zeros(len(tables.pairs)), np.zeros((len(tables.pairs), len(chains)))
    for kind, rows, gaps in removals(block, tables):
        chance[rows] = gaps.chance  # The same for every removal.
        points = chains + 1 + gaps.points[:, 1:] if kind in fresh else 1 + gaps.points[:, 1:2]
        best[rows] = np.maximum(best[rows], points)
    return Solved(chance, best)


@cache
def solve(block: Block) -> Solved:
    """The gaps of a block: the mean over their refills, each weighted by its chance to win."""
    gaps = tables_with(block.pairs, block.open_cards)
    count, chains = len(gaps.pairs), block.longest_chain + 1
    if not block.stock:
        return Solved(np.ones(count), np.full((count, chains), float(block.removals_left)))
    kings = np.full(count, block.unseen_kings)
    unseen = np.column_stack([gaps.pairs.repeat(2, axis=1) - gaps.cards, kings])
    drawn = min(TABLE_SIZE - block.open_cards - block.open_kings, block.stock)
    weights, points = np.zeros(count), np.zeros((count, chains))
    for refill in combinations_with_replacement(range(KING + 1), drawn):
        ways = unseen[:, refill].prod(axis=1)
        if drawn == 2 and refill[0] == refill[1]:
            ways = (ways - unseen[:, refill[0]]) // 2
        if len(rows := np.flatnonzero(ways)):
            full, tables = refilled(block, gaps.where(rows), refill)
            after = best_play(full, tables, {rank // 2 for rank in refill})
            weight = ways[rows] * after.chance
            weights[rows] += weight
            points[rows] += weight[:, None] * after.points
    return Solved(weights / comb(block.stock, drawn), points / weights[:, None])


def refilled(block: Block, gaps: Tables, refill: tuple[int, ...]) -> tuple[Block, Tables]:
    kings = refill.count(KING)
    cards = gaps.cards + np.bincount(refill, minlength=KING + 1)[:KING]
    open_cards = block.open_cards + len(refill) - kings
    full = Block(block.pairs, open_cards, block.open_kings + kings, block.unseen_kings - kings)
    return full, Tables(gaps.pairs, cards)


def mean_before_the_deal() -> float:
    weights = points = 0.0
    for kings in range(ALL_KINGS + 1):
        block = Block(ALL_PAIRS, TABLE_SIZE - kings, kings, ALL_KINGS - kings)
        opening = best_play(block, tables_with(ALL_PAIRS, block.open_cards), set())
        rows = rows_by_totals()[ALL_PAIRS, block.open_cards]
        for row, chance, (score,) in zip(rows, *opening, strict=True):
            weight = comb(ALL_KINGS, kings) * hands_like(row) * chance
            weights, points = weights + weight, points + weight * score
    return points / weights


def hands_like(row: tuple[int, ...]) -> int:
    """How many sets of real cards make this row of shapes at the opening."""
    orders = factorial(RANK_PAIRS) // prod(map(factorial, Counter(row).values()))
    return orders * prod(
        comb(SUITS, more) * comb(SUITS, fewer) * (1 if more == fewer else 2)
        for _pairs, more, fewer in map(SHAPES.__getitem__, row)
    )


def blocks() -> list[Block]:
    """Those that a removal can leave with cards in the stock, latest in the game first."""
    kings = range(ALL_KINGS + 1)
    found = [
        Block(pairs, TABLE_SIZE - removed - open_kings, open_kings, unseen_kings)
        for pairs, open_kings, unseen_kings, removed in product(
            range(ALL_PAIRS + 1), kings, kings, (1, 2)
        )
        if open_kings + unseen_kings <= ALL_KINGS - (removed == 1)
        and pairs <= ALL_PAIRS - (removed == 2)
    ]
    return [block for block in found if block.stock > 0 and block.size]


def packed(block: Block) -> bytes:
    """A row of bytes for each digit of the first value, the first step, and each later bend."""
    values = np.rint(STEPS_IN_A_POINT * solve(block).points[:, 1:]).astype(np.int64).T
    bends = np.diff(np.diff(values, axis=0), axis=0, prepend=0)
    rows = np.vstack([*np.divmod(values[0], BASE), bends])
    return rows.astype(np.int8, casting="same_value").tobytes()


def write(path: Path) -> None:
    members = {block.name: packed(block) for block in tqdm(blocks(), disable=None)}
    members[MEAN] = f"{mean_before_the_deal():.4f}".encode()
    with ZipFile(path, "w") as archive:
        for name, content in members.items():
            member = ZipInfo(name)  # Which bears a fixed date.
            member.create_system = 0
            archive.writestr(member, content, ZIP_LZMA)
    gaps = sum(block.size for block in blocks())
    print(f"{gaps:,} gaps, mean {members[MEAN].decode()}, {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    write(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "resources" / FILE)
