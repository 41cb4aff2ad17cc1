"""Fuzz the deck reader: `python3 run.py tool fuzz_decks CORPUS tests/data/decks`. Needs atheris."""

import sys
from itertools import product

import atheris

with atheris.instrument_imports(include=["goodthirteen_gui"]):
    from goodthirteen_gui.engine.cards import FULL_DECK
    from goodthirteen_gui.engine.deck_order import Written
    from goodthirteen_gui.engine.deck_reader import cards_so_far, missing_cards, read_deck
    from goodthirteen_gui.engine.deck_scanner import scan_deck
    from goodthirteen_gui.engine.errors import InputError

SWITCH = False, True
WAYS = [Written(*way) for way in product(SWITCH, SWITCH, (5, 10, 28), SWITCH)]


def check(data):
    written = WAYS[len(data) % len(WAYS)]
    # The deck entry shows every text as it is typed, however wrong.
    scan = scan_deck(data.decode(errors="replace"), written)
    assert {*cards_so_far(scan), *missing_cards(scan)} == set(FULL_DECK)
    try:
        deck = read_deck(data, written)
    except InputError as error:
        message = str(error)
    else:
        assert sorted(deck) == sorted(FULL_DECK)
        assert read_deck(" ".join(map(str, deck))) == deck
        return
    assert message.isprintable()
    assert len(message) < 2000


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
