"""Games put straight into a test's history."""

from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.storage.entry import Entry

# Values that SQLite accepts in any column, as SQL.
RUBBISH = ("'=1+1'", "x'ff00'", "CAST(x'ff' AS TEXT)", "-7", "9223372036854775807", "1e999", "''")
UNCHECKED_COLUMNS = (
    *("rules", "deal", "started", "elapsed_ms", "help", "known_winnable", "daily", "move_count"),
    *("chosen", "cursor", "cleared", "score", "par", "deck", "moves"),
    *("points", "rival", "beginner", "coach", "choices", "friend", "accuracy", "mistakes"),
    "medal",
)
JUDGED = {"accuracy": 80, "mistakes": 2, "medal": 1}


def add(store, status="won", rules=DEFAULT_RULES, number=4, **columns):
    """Store a game of one move, overwrite the given columns, and return its id."""
    record = Record.of_deal(rules, number)
    record = record.then(rules.legal_moves(record.state())[:1])
    entry = Entry(record, record.state(), started=1_700_000_000)
    store.save(entry)
    columns["status"] = status
    changes = ", ".join(f"{name} = ?" for name in columns)
    with store.database.use() as db:
        db.execute(f"UPDATE games SET {changes} WHERE id = ?", [*columns.values(), entry.id])
    return entry.id


def add_garbled(store):
    """A won game for each kind of rubbish in each column."""
    for column in UNCHECKED_COLUMNS:
        for rubbish in RUBBISH:
            game = add(store, verdict="winnable", par=9, elapsed_ms=5000, **JUDGED)
            with store.database.use() as db:
                db.execute(f"UPDATE games SET {column} = {rubbish} WHERE id = ?", [game])
