import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goodthirteen_gui.engine.cards import FULL_DECK
from goodthirteen_gui.engine.deals import LAST_DEAL, deck_for, parse_deal_number
from goodthirteen_gui.engine.errors import NotationError
from tests.support.reference import rows


@pytest.mark.parametrize("row", rows("deals.tsv"), ids=lambda row: row["deal"])
def test_deals_are_those_of_pysolfc(row):
    assert " ".join(map(str, deck_for(int(row["deal"])))) == row["deck"]


@settings(derandomize=True, deadline=None)
@given(st.integers(1, LAST_DEAL))
def test_every_number_is_read_back_and_deals_a_whole_deck(number):
    assert parse_deal_number(f" #{number} ") == number
    assert sorted(deck_for(number)) == sorted(FULL_DECK)


@pytest.mark.parametrize(
    "text", ["", "0", "-1", "1.5", "1e3", "²", "four", str(10**20), "9" * 5000]
)
def test_other_text_is_not_a_deal_number(text):
    with pytest.raises(NotationError, match="not a deal number"):
        parse_deal_number(text)


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1])
def test_numbers_out_of_range_have_no_deck(number):
    with pytest.raises(NotationError, match="not a deal number"):
        deck_for(number)
