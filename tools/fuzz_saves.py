"""Fuzz the save reader: `python3 run.py tool fuzz_saves CORPUS`. Needs atheris."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["goodthirteen_gui"]):
    from goodthirteen_gui.engine.errors import InputError
    from goodthirteen_gui.engine.games import RULE_SETS
    from goodthirteen_gui.engine.record import Record
    from goodthirteen_gui.storage.save_format import decode_save, encode_save

ODD_VALUES = [None, True, 0, -1, 2, 2.0, 10**30, "", "draw", "recycle", "KS@0", "\ud800", [], {}]


def check(data):
    try:
        record = decode_save(data)
    except InputError as error:
        message = str(error)
    else:
        record.state()
        assert decode_save(encode_save(record)) == record
        return
    assert message.isprintable()
    assert len(message) < 1000


def mutate(data, most, seed):
    """Half the time change one value, since changed bytes seldom get past the JSON parser."""
    random = Random(seed)
    if random.random() < 0.5:
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            fields = json.loads(data)
            part = fields.get(random.choice(["", "rules", "deck", "moves"]), fields)
            key = random.choice(list(part) if isinstance(part, dict) else range(len(part)))
            part[key] = random.choice(random.choice([ODD_VALUES, fields["moves"], fields["deck"]]))
            return json.dumps(fields).encode()[:most]
    return atheris.Mutate(data, most)


def write_seeds(corpus):
    for deal, rules in enumerate(RULE_SETS, start=1):
        record, random = Record.of_deal(rules, deal), Random(deal)
        while record.cursor < 20 and (moves := rules.legal_moves(record.state())):
            record = record.then([random.choice(moves)])
        (corpus / f"seed-{deal}").write_bytes(encode_save(record))


if __name__ == "__main__":
    write_seeds(Path(sys.argv[1]))
    atheris.Setup(sys.argv, check, custom_mutator=mutate)
    atheris.Fuzz()
