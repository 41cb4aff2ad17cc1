"""A table that does not fit the game is refused with the cause, and never read as another deal."""

import json
import re
from itertools import accumulate, pairwise

import pytest

from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.deck_order import AS_DEALT, Written
from goodthirteen_gui.engine.deck_reader import read_deck
from goodthirteen_gui.engine.errors import NotationError
from tests.support.reference import DATA, DEAL_4

SAMPLES = DATA / "decks-3"
CARDS = DEAL_4.split()
GOOD_THIRTEEN, BARONESS, PYRAMID = (Written(table=size, must_fit=True) for size in (10, 5, 28))
SEVEN_ROWS = [1, 2, 3, 4, 5, 6, 7]
GAMES = [(GOOD_THIRTEEN, [5, 5]), (BARONESS, [5]), (PYRAMID, SEVEN_ROWS)]


def lines(sizes, start=0, label=""):
    """Deal 4's cards from `start` on, in lines of these sizes. A label may number them."""
    ends = pairwise(accumulate(sizes, initial=start))
    return "\n".join(
        label.format(number) + " ".join(CARDS[first:last])
        for number, (first, last) in enumerate(ends, start=1)
    )


def stock_after(rows):
    return " ".join(CARDS[sum(rows) :])


def layouts(rows):
    """The same table and stock, in each way that shows where the table ends."""
    table, stock = lines(rows), stock_after(rows)
    return [
        f"{table}\nStock: {stock}",
        f"Talon: {stock}\nTisch:\n{table}",
        f"Table:\n{table}\nThe rest: {stock}",
        f"{lines(rows, label='Row {}: ')}\nDraw: {stock}",
        f"{table}\n\n{stock}",
        f"{table}\n{stock}",
        json.dumps({"table": [row.split() for row in table.splitlines()], "deck": stock.split()}),
    ]


def refusal(text, written):
    with pytest.raises(NotationError) as error:
        read_deck(text, written)
    return str(error.value)


@pytest.mark.parametrize("name", ["german-stock-first", "rows-in-both-parts"])
@pytest.mark.parametrize("written", [AS_DEALT, GOOD_THIRTEEN])
def test_each_good_sample_is_deal_4(name, written):
    assert read_deck((SAMPLES / f"ok-{name}.txt").read_bytes(), written) == deck_for(4)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nine-rows", "has 9 rows, but seven are needed"),
        ("six-rows", "has 6 rows, but seven are needed"),
        ("long-row-number", "in doubt"),
    ],
)
@pytest.mark.parametrize("written", [AS_DEALT, PYRAMID])
def test_each_bad_sample_is_refused(name, cause, written):
    assert cause in refusal((SAMPLES / f"bad-{name}.txt").read_bytes(), written)


@pytest.mark.parametrize(("written", "rows"), GAMES)
def test_a_game_s_own_table_is_read_and_so_is_any_when_no_game_is_named(written, rows):
    for text in layouts(rows):
        assert read_deck(text, written) == read_deck(text) == deck_for(4), text


@pytest.mark.parametrize("height", [5, 6, 8, 9])
@pytest.mark.parametrize("is_bottom_first", [False, True])
def test_a_pyramid_of_another_height_is_refused_with_its_rows(height, is_bottom_first):
    rows = sorted(range(1, height + 1), reverse=is_bottom_first)
    for text in layouts(rows):
        message = refusal(text, PYRAMID._replace(bottom_first=is_bottom_first))
        assert f"has {height} rows, but seven" in message, text


@pytest.mark.parametrize(
    ("written", "rows", "cause"),
    [
        (GOOD_THIRTEEN, SEVEN_ROWS, "laid out as a pyramid"),
        (BARONESS, SEVEN_ROWS, "laid out as a pyramid"),
        (GOOD_THIRTEEN, [28], "28 cards, not 10"),
        (GOOD_THIRTEEN, [5], "5 cards, not 10"),
        (GOOD_THIRTEEN, [5, 5, 5], "15 cards, not 10"),
        (AS_DEALT, [6, 6], "12 cards, not 10"),
        (BARONESS, [5, 5], "10 cards, not 5"),
        (PYRAMID, [5, 5], "10 cards, not 28"),
        (Written(bottom_first=True), [5, 5], "10 cards, not 28"),
        (PYRAMID, [1, 2, 3, 5, 4, 6, 7], "are 1, 2, 3, 5, 4, 6, 7, but must be 1, 2, 3, 4,"),
        (PYRAMID, [1, 2, 3, 4, 5, 6, 6], "are 1, 2, 3, 4, 5, 6, 6, but"),
        (PYRAMID, [2, 3, 4, 5, 6, 7], "are 2, 3, 4, 5, 6, 7"),
    ],
)
def test_another_table_is_refused_with_the_cause(written, rows, cause):
    for text in layouts(rows):
        assert cause in refusal(text, written), text


@pytest.mark.parametrize("stock", ["Stock: ", ""])
def test_rows_that_are_labelled_must_have_the_game_s_lengths(stock):
    text = f"{lines([4, 6], label='Row {}: ')}\n{stock}{lines([14, 14, 14], 10)}"
    assert "are 4, 6, but must be 5, 5" in refusal(text, GOOD_THIRTEEN)


@pytest.mark.parametrize(("written", "rows"), GAMES)
@pytest.mark.parametrize(
    ("stock", "table"),
    [("Stapel", "Tisch"), ("Ziehstapel", "Feld"), ("Stock", "Layout"), ("Deck", "Tableau")],
)
def test_a_stock_that_is_named_may_come_first(written, rows, stock, table):
    text = f"{stock}: {stock_after(rows)}\n{table}:\n{lines(rows)}"
    assert read_deck(text, written) == deck_for(4)


@pytest.mark.parametrize(("written", "rows"), GAMES)
@pytest.mark.parametrize("stock", ["Hand: ", "Rest:\n", ""])
@pytest.mark.parametrize("table", ["Feld:\n", "Table: ", "\n", ""])
def test_a_stock_that_only_its_size_shows_to_come_first_is_refused(written, rows, stock, table):
    text = f"{stock}{stock_after(rows)}\n{table}{lines(rows)}"
    assert re.search("in doubt|where the stock begins", refusal(text, written))


@pytest.mark.parametrize(
    "sizes", [[24, 1, 2, 3, 5, 4, 6, 7], [28, 14, 5, 5], [*[5] * 8, 2, 5, 5]], ids=str
)
def test_a_table_below_a_stock_with_no_label_is_refused(sizes):
    assert "in doubt" in refusal(lines(sizes), AS_DEALT)


@pytest.mark.parametrize("written", [AS_DEALT, GOOD_THIRTEEN, BARONESS, PYRAMID])
def test_ragged_lines_draw_no_table(written):
    for text in (lines([1, 2, 3, 5, 3, 3, 7, 9, 19]), f"{lines([10, 7])}\n\n{lines([11, 24], 17)}"):
        assert read_deck(text, written) == deck_for(4), text


ROW = "Row {}: "


@pytest.mark.parametrize(
    ("written", "text"),
    [
        (GOOD_THIRTEEN, f"Stock:\n{lines([21, 21], 10, ROW)}\nTable:\n{lines([5, 5], 0, ROW)}"),
        (GOOD_THIRTEEN, f"Feld:\n{lines([5, 5], 0, ROW)}\nRest:\n{lines([21, 21], 10, ROW)}"),
        (GOOD_THIRTEEN, f"Waste:\n{lines([5, 5], 0, ROW)}\nStock: {stock_after([10])}"),
        (GOOD_THIRTEEN, f"Stapel\n{stock_after([10])}\nTisch\n{lines([5, 5])}"),
        (GOOD_THIRTEEN, f"Table:\n{lines([8, 2])}\nStock:\n{lines([8] * 6, 10)}"),
        (GOOD_THIRTEEN, f"Row 117: {DEAL_4}"),
        (GOOD_THIRTEEN, f"Deal {'9' * 5000}: {DEAL_4}"),
        (BARONESS, f"Stapel: {lines([5])}\nTalon: {stock_after([5])}"),
        (BARONESS, f"{lines([1] * 5, 0, 'Stapel {}: ')}\nTalon: {stock_after([5])}"),
        (BARONESS, f"Piles: {lines([5])}\nStock: {lines([45], 5)}\nReserves: {lines([2], 50)}"),
        (PYRAMID, lines([*SEVEN_ROWS, 8, 8, 8])),
        (PYRAMID, lines([1, 2, 3, 4, 4, 1, 4, 2, 4, 3, *[4] * 6])),
        (PYRAMID, f"{lines(SEVEN_ROWS[:6])}\n# The base\n{lines([7, 24], 21)}"),
    ],
    ids=lambda value: "text" if isinstance(value, str) else value.table,
)
def test_more_ways_to_lay_out_deal_4(written, text):
    assert read_deck(text, written) == deck_for(4)


@pytest.mark.parametrize("written", [GOOD_THIRTEEN, BARONESS, PYRAMID])
@pytest.mark.parametrize("label", ["", ROW, "{}: "])
def test_lines_of_one_width_draw_no_table(written, label):
    for width in [*range(1, 27), 52]:
        text = lines([width] * -(-len(CARDS) // width), label=label)
        assert read_deck(text, written) == deck_for(4), text
