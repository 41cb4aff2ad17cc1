import re
import statistics
from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from goodthirteen_gui.analysis.findings import MissingDataError
from goodthirteen_gui.analysis.good_thirteen import values
from goodthirteen_gui.analysis.good_thirteen.gaps import Block, Gap
from goodthirteen_gui.analysis.good_thirteen.odds import win_chance
from goodthirteen_gui.analysis.good_thirteen.values import FILE, move_values, typical_score
from goodthirteen_gui.assets import resource_path
from goodthirteen_gui.engine.cards import FULL_DECK
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import STOCK
from tests.support.habits import RULES, breaks, errors_of, games, winnable_openings
from tests.support.random_play import random_positions
from tests.support.reference import rows
from tools import value_table

ROUNDING = 0.125


def refills(state, move):
    """The position after a move, for each set of cards that could refill the table."""
    for cards in combinations(state.stock, min(len(move.cards), len(state.stock))):
        rest = tuple(card for card in state.stock if card not in cards)
        yield RULES.apply(state.with_piles({STOCK: rest + cards}), move)


@cache
def plain_value(state, move):
    """The chance to win and the mean winning score, through the engine and with no symmetry."""
    results = []
    for after in refills(state, move):
        if not after.stock:
            finished = (
                after.score + len(RULES.finishing_moves(after)) + after.chain * bool(after.fresh)
            )
            results.append((RULES.is_won(after) or bool(RULES.legal_moves(after)), finished))
        else:
            choices = (plain_value(after, each) for each in RULES.legal_moves(after))
            results.append(max(choices, key=lambda result: result[1], default=(0, 0)))
    chance = sum(chance for chance, _score in results)
    return chance / len(results), sum(chance * score for chance, score in results) / chance


def test_every_value_of_an_independent_program_is_matched():
    for row in rows("move-values.tsv"):
        state = Record.of_deal(RULES, int(row["deal"])).then(parse_moves(row["moves"])).state()
        expected = {m: float(v) for m, v in (pair.split("=") for pair in row["values"].split())}
        found = {str(move): value for move, value in move_values(state).items()}
        assert found == pytest.approx(expected, abs=ROUNDING + 0.001)


def test_each_sampled_value_is_the_weighted_mean_of_its_successors():
    random = Random(1)
    positions = [state for deal in range(1, 13) for state in random_positions(RULES, deal)[:-1]]
    for state in random.sample(positions, 24):
        move = random.choice(RULES.legal_moves(state))
        later = [(win_chance(after), after) for after in refills(state, move)]
        scores = [max(move_values(after).values(), default=after.score) for _w, after in later]
        mean = statistics.fmean(scores, [weight for weight, _after in later])
        assert move_values(state)[move] == pytest.approx(mean, abs=2 * ROUNDING)


def test_late_positions_agree_with_a_plain_search():
    games_to_the_end = (random_positions(RULES, deal) for deal in range(1, 15))
    late = [s for game in games_to_the_end for s in game[:-1] if 3 <= len(s.stock) <= 5]
    assert len(late) > 8
    for state in late:
        for move, value in move_values(state).items():
            assert value == pytest.approx(plain_value(state, move)[1], abs=ROUNDING + 1e-9)


def test_the_mean_before_the_deal_follows_from_the_openings():
    total = weights = 0
    for kings in range(5):
        for row in value_table.rows_by_totals()[24, 10 - kings]:
            counts = Counter({13: kings})
            for low, index in enumerate(row, start=1):
                _pairs, counts[low], counts[13 - low] = value_table.SHAPES[index]
            table = [c for c in FULL_DECK if "CDHS".index(c.suit) < counts[c.rank]]
            state = RULES.start((*table, *(card for card in FULL_DECK if card not in table)))
            weight = (1, 4, 6, 4, 1)[kings] * value_table.hands_like(row) * win_chance(state)
            total += weight * max(move_values(state).values(), default=0)
            weights += weight
    assert total / weights == pytest.approx(typical_score(), abs=0.03)
    assert round(typical_score(), 2) == 181.27


def test_the_tool_rebuilds_the_late_blocks_and_numbers_their_gaps_alike():
    late = [block for block in value_table.blocks() if block.pairs <= 7]
    assert len(late) > 50
    for block in late:
        assert value_table.packed(block) == values._read(block.name)
    block = Block(12, 8, 0, 2)
    places = [Gap(block, row).place for row in value_table.rows_by_totals()[12, 8]]
    assert places == list(range(block.size))
    assert resource_path(FILE).stat().st_size <= 4_000_000


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: None,
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: (
            bytes(b ^ (at % 61 == 0) for at, b in enumerate(data[:-40_000])) + data[-40_000:]
        ),
    ],
    ids=["missing", "empty", "cut short", "bits flipped"],
)
def test_a_damaged_table_is_named_and_never_misread(value_file, damage):
    value_file(damage(resource_path(FILE).read_bytes()))
    with pytest.raises(MissingDataError, match=f"{FILE} is missing or damaged"):
        list(map(move_values, random_positions(RULES, 4)))


def test_the_help_s_advice_is_what_the_solution_shows(monkeypatch):
    monkeypatch.setattr(values, "_read", cache(values._read))  # So many games need every block.
    figures = [list(map(int, re.findall(r"\d+", tip))) for tip in RULES.manual.tips]
    (best, careless), (by_chain,), (by_partners,), (by_spares, _of), _chains = figures
    openings = winnable_openings(1, 250)
    played = {
        name: games(name, openings) for name in ("any", "chain", "spares", "partners", "best")
    }
    cost = {name: statistics.fmean(errors_of(made) for _s, made in played[name]) for name in played}
    assert best == round(typical_score())
    assert best - cost["any"] == pytest.approx(careless, abs=3)
    assert cost["any"] - cost["chain"] == pytest.approx(by_chain, abs=5)
    assert cost["chain"] - cost["partners"] == pytest.approx(by_partners, abs=3)
    assert cost["chain"] - cost["spares"] == pytest.approx(by_spares, abs=3)
    right = {case: statistics.fmean(cases) for case, cases in breaks(played["best"]).items()}
    assert 0.3 < right[1, True] < 0.7
    assert right[2, True] < 0.2
    assert max(right[3, True], right[3, False]) < 0.01
