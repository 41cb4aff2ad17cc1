"""Games to store, and other processes to store them from."""

import sys
from contextlib import closing
from random import Random
from sqlite3 import connect
from textwrap import dedent

from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.storage.entry import Entry

# Everything is imported first, since another user may be unable to read the checkout.
_PRELUDE = """
import os, sys
from pathlib import Path
from tests.support.stored_games import entry, played
from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.errors import StorageError
from goodthirteen_gui.storage.saves import read_save, write_save
from goodthirteen_gui.storage.store import Store

def give_up_root():
    if os.getuid() == 0:
        os.setuid(65534)

def limit_files_to(size):
    import resource
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

def attempt(action, *arguments):
    try:
        action(*arguments)
        print("done")
    except (StorageError, ValueError) as error:
        print(error)
"""


def played(deal=4, moves=3, rules=DEFAULT_RULES):
    """A game played at random for so many moves, or to its end."""
    record, random = Record.of_deal(rules, deal), Random(deal)
    state = record.state()
    while record.cursor < moves and (legal := rules.legal_moves(state)):
        record = record.then([random.choice(legal)])
        state = rules.apply(state, record.moves[-1])
    return record


def entry(deal=4, moves=3, rules=DEFAULT_RULES, **fields):
    record = played(deal, moves, rules)
    return Entry(record, record.state(), **fields)


def sql(path, statement, *values):
    """Reach a database as another program would."""
    with closing(connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def deals_in(path):
    return [int(deal) for (deal,) in sql(path, "SELECT deal FROM games ORDER BY id")]


def script(code):
    return [sys.executable, "-c", _PRELUDE + dedent(code)]
