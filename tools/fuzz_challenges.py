"""Fuzz the reader of pasted challenges: `python3 run.py tool fuzz_challenges CORPUS`.

Needs atheris.
"""

import sys
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["goodthirteen_gui"]):
    from goodthirteen_gui.engine import challenge
    from goodthirteen_gui.engine.errors import InputError
    from goodthirteen_gui.engine.games import BY_KEY
    from goodthirteen_gui.engine.rules import Status
    from goodthirteen_gui.engine.sharing import challenge_text, shared_game, shared_moves
    from tests.support.casual_player import casual_game


def check(data):
    text = data.decode(errors="replace")
    with suppress(InputError):
        if not (deal := shared_game(text)):
            return
        with suppress(InputError):
            check_moves(deal, shared_moves(text, deal))
        # A changed word never passes its check, so the replay gets one that is signed anew.
        body = "".join(filter(challenge._LETTERS.__contains__, text.rpartition("{")[2]))[:-5]
        check_moves(deal, challenge.moves_in(body + challenge._check(deal, body), deal))


def check_moves(deal, moves):
    if moves:
        game = deal.then(moves)
        assert game.status() is not Status.PLAYING
        if word := challenge.word_for(game):
            assert challenge.moves_in(word, deal) == moves


def write_seeds(corpus):
    for deal, rules in enumerate(BY_KEY.values(), start=4):
        text = challenge_text(casual_game(rules, deal), "Won")
        (corpus / f"seed-{deal}").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    write_seeds(Path(sys.argv[1]))
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
