"""How long sorting the history and a migration take. A benchmark, not a test: run it on its own.

python3 run.py tool bench_history [GAMES]
"""

import random
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import Qt

from goodthirteen_gui.analysis.games import win_rate
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import BY_KEY, DEFAULT_RULES, RULE_SETS
from goodthirteen_gui.engine.moves import Remove, Turn
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.keeping.history import COLUMNS, HistoryModel
from goodthirteen_gui.storage import schema
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.entry import Entry, deck_text

_GAMES_PLAYED_OUT = 40


def casual_game(rules, chance):
    record = Record.of_deal(rules, chance.randint(1, 999_999_999))
    state, line = record.state(), []
    while len(line) < 150 and (moves := rules.legal_moves(state)):
        removals = [move for move in moves if isinstance(move, Remove)]
        line.append(chance.choice(removals or [m for m in moves if isinstance(m, Turn)] or moves))
        state = rules.apply(state, line[-1])
    return Entry(record.then(line), state, is_given_up=True).columns()


def fill(folder, count, rule_sets=RULE_SETS):
    """Store ended games that replay. A few hundred recur, with made-up times and ratings."""
    chance = random.Random(13)
    played = [casual_game(rules, chance) for rules in rule_sets for _ in range(_GAMES_PLAYED_OUT)]
    step = min(6 * 3600, 10 * 365 * 86400 // count)
    first = int(time.time()) - count * step

    def row(number):
        game = chance.choice(played)
        could_win = game["score"] is None and chance.random() < (
            win_rate(BY_KEY[game["rules"]]) or 0
        )
        skill = 0.55 + 0.3 * number / count + chance.uniform(-0.1, 0.1)
        return game | {
            "started": first + number * step + chance.randrange(step),
            "elapsed_ms": chance.randint(1500, 5000) * game["move_count"],
            "help": chance.choice([0] * 8 + [1, 1, 2, 3, 16]),
            "known_winnable": game["status"] == "won" and chance.random() < 0.1,
            "verdict": "winnable" if game["status"] == "won" or could_win else "unwinnable",
            "par": game["score"] and round(game["score"] / skill),
            "window": "0123456789abcdef",
            "accuracy": round(100 * skill) if game["status"] == "won" and game["score"] else None,
            "mistakes": round(12 * (1 - skill)),
            "medal": chance.choice([None, 1, 2, 3]) if game["status"] == "won" else None,
            # For the migrations, which read format 3's races.
            **{name: chance.randrange(200) for name in ("beginner", "regular", "coach")},
            "rival": chance.randint(1, 3),
        }

    database = database_in(folder)
    names = list(row(0))
    marks = ", ".join(f":{name}" for name in names)
    with database.use() as db, db:
        db.execute("BEGIN")
        insert = f"INSERT INTO games ({', '.join(names)}) VALUES ({marks})"
        db.executemany(insert, map(row, range(count)))
    database.close()


def give_own_decks(db, count):
    """Make the oldest games' decks all differ, as a real history's do. They then replay no more."""
    db.create_function("deck_of", 1, lambda number: deck_text(deck_for(number)))
    db.execute("UPDATE games SET deck = deck_of(id) WHERE id <= ?", [count])


def database_in(folder):
    database = Database()
    database.path = Path(folder) / database.path.name
    return database


def report(name, runs):
    walls, cpus = zip(*runs, strict=True)
    print(
        f"  {name:<18} first {walls[0]:4.0f} ms (CPU {cpus[0]:3.0f})"
        f"   median {statistics.median(walls):4.0f} ms (CPU {statistics.median(cpus):3.0f})"
    )


def timed(action, *arguments):
    wall, cpu = time.perf_counter(), time.process_time()
    action(*arguments)
    return 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)


def sort(folder):
    with closing(database_in(folder)) as database:
        model = HistoryModel(database)
        for place, column in enumerate(COLUMNS):
            runs = [timed(model.sort, place, order) for order in Qt.SortOrder]
            report(f"sort by {column.title()}", runs)


def migrate(folder, version):
    """The same games in an older format, opened as at a launch. The backup is included."""
    filled = database_in(folder).path
    with tempfile.TemporaryDirectory() as other:
        with (
            patch.object(schema, "MIGRATIONS", schema.MIGRATIONS[:version]),
            closing(database_in(other)) as old,
            old.use() as db,
        ):
            names = ", ".join(row["name"] for row in db.execute("PRAGMA table_info(games)"))
            db.execute("ATTACH ? AS filled", [str(filled)])
            db.execute(f"INSERT INTO games SELECT {names} FROM filled.games")
            give_own_decks(db, sys.maxsize)
        with closing(database_in(other)) as database:
            report(f"migrate format {version}", [timed(database.checkpoint)])


def main(count):
    for name, rule_sets in (("all rule sets", RULE_SETS), ("one rule set", [DEFAULT_RULES])):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            fill(folder, count, rule_sets)
            print(f"{count:,} games of {name}")
            sort(folder)
            for version in range(1, len(schema.MIGRATIONS)):
                migrate(folder, version)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
