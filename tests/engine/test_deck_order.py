"""A text that says where its cards lie is read that way or refused, and never as another deal."""

import json
from random import Random

import pytest

from goodthirteen_gui.engine.cards import FULL_DECK
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.deck_order import Written
from goodthirteen_gui.engine.deck_reader import read_deck
from goodthirteen_gui.engine.errors import NotationError
from tests.support.reference import DATA, DEAL_4

SAMPLES = DATA / "decks-2"
CARDS = DEAL_4.split()
ROWS = [" ".join(CARDS[row * (row + 1) // 2 :][: row + 1]) for row in range(7)]
STOCK = " ".join(CARDS[28:])
PYRAMID = "\n".join(ROWS)
GERMAN_RANKS = ["Ass", *map(str, range(2, 11)), "Bube", "Dame", "König"]
GERMAN_SUITS = {"C": "Kreuz", "D": "Karo", "H": "Herz", "S": "Pik"}
WITH_SUITS = [
    str,
    lambda card: card.symbols,
    lambda card: f"{card.suit}{card.rank.index}".lower(),
    lambda card: f"{card.rank.value}{card.suit}",
    lambda card: card.symbols.replace("J", "B").replace("Q", "D"),
    lambda card: card.name,
    lambda card: f"{GERMAN_SUITS[card.suit]} {GERMAN_RANKS[card.rank - 1]}",
    lambda card: chr(0x1F0A0 + 16 * "SHDC".index(card.suit) + card.rank + (card.rank > 11)),
]
WITHOUT = [
    lambda card: card.rank.letter,
    lambda card: str(card.rank.value),
    lambda card: card.rank.letter.replace("A", "1").replace("T", "0").lower(),
    lambda card: card.rank.index.replace("J", "B").replace("Q", "D"),
    lambda card: GERMAN_RANKS[card.rank - 1].replace("Ass", "As"),
]


def ranks(deck):
    return [card.rank for card in deck]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("ok-*")), ids=lambda path: path.stem)
def test_each_good_sample_is_deal_4(path):
    deck = read_deck(path.read_bytes())
    assert ranks(deck) == ranks(deck_for(4))
    assert deck == deck_for(4) or "ranks-only" in path.name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("bottom-first", "7, 6 … 1 cards.*--bottom-first"),
        ("waste", "game under way.*at the start"),
        ("partly-played", "game under way"),
        ("unknown-cards", "19 cards are unknown. Draw through the stock"),
    ],
)
def test_each_bad_sample_is_refused(name, cause):
    with pytest.raises(NotationError, match=cause):
        read_deck((SAMPLES / f"bad-{name}.txt").read_bytes())


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ((SAMPLES / "bad-bottom-first.txt").read_text(), Written(bottom_first=True)),
        ((SAMPLES / "stock-top-last.txt").read_text(), Written(reverse_stock=True)),
        (" ".join(CARDS[:10] + CARDS[:9:-1]), Written(reverse_stock=True)),
        (" ".join(ROWS[::-1] + CARDS[:27:-1]), Written(True, True, 28)),
        (f"Deck: {STOCK}\nPyramid: {PYRAMID}", Written()),
        (f"My deck:\n{PYRAMID}\nThe rest: {STOCK}", Written()),
        (f"{PYRAMID}\nStock: {STOCK}\nWaste: empty", Written()),
        (f"Talon\n{STOCK}\nPyramide\n{PYRAMID}", Written()),
        (f"Deal: 12\n{' '.join(CARDS)}", Written()),
        (
            f"http://example.org/?id=4&stock={STOCK}&table={' '.join(ROWS)}".replace(" ", "%20"),
            Written(),
        ),
    ],
)
def test_more_ways_to_write_deal_4(text, written):
    assert read_deck(text, written) == deck_for(4)


@pytest.mark.parametrize(
    "text",
    [
        f"Stock: {STOCK}\n{PYRAMID}",
        f"Deck: {STOCK}\n\n{' '.join(ROWS)}",
        f"{STOCK}\n{PYRAMID}",
        f"{' / '.join(ROWS[::-1])} / {STOCK}",
        " ".join("".join(card[0] for card in row.split()) for row in [*ROWS[::-1], STOCK]),
        f"{PYRAMID}\nStock (top card last): {STOCK}",
        f"Bottom row: {CARDS[5:10]}\nTop row: {CARDS[:5]}\nStock: {CARDS[10:]}",
        "".join(f"Column {n + 1}: {CARDS[n]} {CARDS[n + 5]}\n" for n in range(5))
        + " ".join(CARDS[10:]),
        "".join(f"Row {7 - n}: {row}\n" for n, row in enumerate(ROWS[::-1])) + STOCK,
        "".join(f"Row {n}: {row}\n" for n, row in enumerate(ROWS[::-1], start=1)) + STOCK,
        f"Table: {ROWS[0]}\nStock: {STOCK}\nMore: {' '.join(ROWS[1:])}",
    ],
    ids=range(11),
)
def test_an_order_in_doubt_is_refused(text):
    with pytest.raises(NotationError, match=r"in doubt|bottom-first"):
        read_deck(text)


def written_at_random(chance, deck):
    """The text, whether it has suits, and whether its labels leave no doubt."""
    spell = chance.choice(WITH_SUITS + WITHOUT)
    words, gap = list(map(spell, deck)), chance.choice([" ", ", ", "\t", ";"])
    rows = [words[row * (row + 1) // 2 :][: row + 1] for row in range(7)]
    row_word, table_word, stock_word = chance.choice(
        [("Row", "Pyramid", "Stock"), ("row", "Table", "Deck"), ("Reihe", "Pyramide", "Talon")]
    )
    if has_row_labels := chance.random() < 0.4:
        table = [(f"{row_word} {n}", [row]) for n, row in enumerate(rows, start=1)]
        chance.shuffle(table)
    else:
        table = [(chance.choice([table_word, ""]), rows[:: chance.choice([1, 1, -1])])]
    width = chance.choice([24, 12, 8])
    stock = (
        chance.choice([stock_word] * 3 + [""]),
        [words[at : at + width] for at in range(28, 52, width)],
    )
    parts = chance.choice([[*table, stock], [stock, *table]])
    is_labelled = all(label for label, _lines in parts)
    if is_labelled and chance.random() < 0.25:
        text = json.dumps(dict(parts), ensure_ascii=False, indent=chance.choice([None, 2]))
    else:
        after = chance.choice([": ", ":\n", "\n"])
        text = "\n".join(
            label + after * bool(label) + "\n".join(map(gap.join, lines)) for label, lines in parts
        )
    return text, spell in WITH_SUITS, is_labelled and (has_row_labels or table[0][1] == rows)


def test_any_mix_of_spelling_labels_and_lines_is_read_rightly_or_refused():
    chance, read = Random(13), 0
    for _ in range(600):
        deck = tuple(chance.sample(FULL_DECK, 52))
        text, has_suits, is_clear = written_at_random(chance, deck)
        try:
            found = read_deck(text)
        except NotationError:
            assert not is_clear, text
        else:
            assert found == deck if has_suits else ranks(found) == ranks(deck), text
            read += 1
    assert read > 300
