import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goodthirteen_gui.engine.cards import FULL_DECK
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.deck_reader import MAX_BYTES, cards_so_far, missing_cards, read_deck
from goodthirteen_gui.engine.deck_scanner import LONGEST_DECK, scan_deck
from goodthirteen_gui.engine.errors import NotationError
from tests.support.reference import DEAL_4, DECKS

CARDS = DEAL_4.split()
RANKS = " ".join(card[0] for card in CARDS)
ROWS = [" ".join(CARDS[start : start + 13]) for start in range(0, 52, 13)]

seeded = settings(derandomize=True, deadline=None)


def refusal(source):
    with pytest.raises(NotationError) as error:
        read_deck(source)
    return str(error.value)


@pytest.mark.parametrize("name", ["plain", "commas", "drawn", "labels", "symbols"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
def test_samples_in_each_encoding(name, encoding):
    text = (DECKS / f"ok-{name}.txt").read_text(encoding="utf-8").replace("\n", "\r\n")
    mark = "\ufeff" if "16" in encoding else ""
    assert read_deck((mark + text).encode(encoding)) == deck_for(4)


def test_ranks_alone_take_suits_in_a_fixed_order():
    deck = read_deck((DECKS / "ok-ranks-only.txt").read_bytes())
    assert [card.rank for card in deck] == [card.rank for card in deck_for(4)]
    assert [str(card) for card in deck if card.rank == 13] == ["KC", "KD", "KH", "KS"]
    assert sorted(deck) == sorted(FULL_DECK)


@seeded
@given(
    deck=st.permutations(FULL_DECK),
    ten=st.sampled_from(["T", "10", "0"]),
    signs=st.sampled_from(["CDHS", "♣♦♥♠", "♧♢♡♤", [sign + "\ufe0f" for sign in "♣♦❤♠"]]),
    spelling=st.sampled_from(["{rank}{suit}", "{suit}{rank}"]),
    gap=st.sampled_from(["", " ", "\t", ", ", ";", "\n", "\r", '" "', "][", "\xa0", "-"]),
    case=st.sampled_from([str.upper, str.lower]),
)
def test_every_spelling(deck, ten, signs, spelling, gap, case):
    suits = dict(zip("CDHS", signs, strict=True))
    words = [
        spelling.format(rank=card.rank.letter.replace("T", ten), suit=suits[card.suit])
        for card in deck
    ]
    assert read_deck(case(gap.join(words))) == tuple(deck)


@pytest.mark.parametrize(
    "source",
    [
        f"Deal 4\n{DEAL_4}",
        f"A deck as dealt on 2026-03-04 at 9:45\nby Jack\n\n{DEAL_4}",
        f"Deal: 4\n2026\n{DEAL_4}",
        f"Cards as dealt: {DEAL_4}",
        f"# KS first\n{DEAL_4} # AD last",
        f"Table: {' '.join(CARDS[:10])} Draw pile (42):{' '.join(CARDS[10:])}",
        "\n".join(f"Row {number}: {row}" for number, row in enumerate(ROWS, start=1)),
        "\n".join(f"{number}: {row}" for number, row in enumerate(ROWS, start=1)),
        " ".join("".join(CARDS)),
        json.dumps({"deck": CARDS}, indent=2),
        DEAL_4.replace("3D", "3"),
        f"Café\n{DEAL_4}".encode("cp1252"),
        f"Für Käte\nKönigin: “{DEAL_4.replace(' ', '–')}”".encode("cp1252"),
        "\xa0".join("".join(CARDS)).encode("cp1252"),
    ],
)
def test_titles_labels_and_comments_hold_no_cards(source):
    assert read_deck(source) == deck_for(4)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\n".join(ROWS).replace("5D", "5H"), "5H appears twice (lines 1 and 3); 5D is missing."),
        (DEAL_4.replace("AD", "JS"), "JS appears twice (line 1, cards 4 and 52); AD is missing."),
        (" ".join(CARDS[:50]), "There are 50 cards, not 52; AD and 4S are missing."),
        (DEAL_4 + "\nKS", "There are 53 cards, not 52; KS appears twice (lines 1 and 2)."),
        (RANKS[:-1] + "\nK", "King appears 5 times (lines 1 and 2); one Ace is missing."),
        ("Kz\n" + DEAL_4[3:], "line 1 was read as a title; KS is missing."),
        (DEAL_4.replace("KS", "Joker"), "'Joker' on line 1 is not a card."),
        (DEAL_4.replace("JS", "Jock"), "'Jock' on line 1 is not a card."),
        (RANKS.replace("A", "X"), "'X' on line 1 is not a card."),
        (DEAL_4 + "\nThe end", "'The' on line 2 is not a card."),
        (ROWS[0].replace("QC", "QX") + " Stock: 9D", "'QX' on line 1 is not a card."),
        ("".join(CARDS).replace("4S", "4X"), "'4XAD' on line 1 is not a card."),
        ("# nothing\n", "There are no cards."),
        (b"PK\x03\x04\x00\x00", "not plain text"),
    ],
)
def test_a_refusal_names_the_cards_and_lines(source, message):
    assert message in refusal(source)


def test_size_is_limited_and_so_is_the_message():
    assert "over 1 MiB" in refusal(b" " * (MAX_BYTES + 1))
    assert len(refusal((DEAL_4 + "\n") * 50)) < 1000
    assert "There are 2600 cards" in refusal((DEAL_4 + "\n") * 50)


@pytest.mark.parametrize(
    "text",
    ["a:" * 500_000, "Some prose.\n" * 80_000, "ﷺ" * 1000, DEAL_4.ljust(LONGEST_DECK + 1)],
    ids=len,
)
def test_a_text_far_longer_than_a_deck_is_not_scanned(text):
    assert "far too long for a deck" in refusal(text)
    assert scan_deck(text).cards == ()


def test_comment_lines_and_empty_rows_do_not_count_towards_the_length():
    padding = "# A note\n,,,,\n\n" * LONGEST_DECK
    assert read_deck(padding + DEAL_4 + "\n" + padding) == deck_for(4)
    assert f"on line {3 * LONGEST_DECK + 1} " in refusal(f"{padding}{DEAL_4} Joker")


def test_an_unfinished_deck_shows_what_is_read_and_what_is_missing():
    scan = scan_deck("kc k\n3d x")
    assert [str(card) for card in cards_so_far(scan)] == ["KC", "KD", "3D"]
    assert set(missing_cards(scan)) == set(FULL_DECK) - set(cards_so_far(scan))
    assert scan.unknown == (("x", 2),)


@seeded
@given(st.integers(0, len(DEAL_4)), st.integers(0, 4), st.text(max_size=4))
def test_any_slip_gives_a_whole_deck_or_a_refusal(start, length, typed):
    try:
        deck = read_deck(DEAL_4[:start] + typed + DEAL_4[start + length :])
    except NotationError:
        return
    assert sorted(deck) == sorted(FULL_DECK)
