"""Fuzz the deck reader: `python3 run.py tool fuzz_decks CORPUS tests/data/decks`. Needs atheris."""

import sys

import atheris

with atheris.instrument_imports(include=["goodthirteen_gui"]):
    from goodthirteen_gui.engine.cards import FULL_DECK
    from goodthirteen_gui.engine.deck_reader import cards_so_far, missing_cards, read_deck
    from goodthirteen_gui.engine.deck_scanner import scan_deck
    from goodthirteen_gui.engine.errors import InputError


def check(data):
    # The deck entry shows every text as it is typed, however wrong.
    scan = scan_deck(data.decode(errors="replace"))
    assert {*cards_so_far(scan), *missing_cards(scan)} == set(FULL_DECK)
    try:
        deck = read_deck(data)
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
