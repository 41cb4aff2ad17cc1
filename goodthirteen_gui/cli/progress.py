"""A progress bar on standard error, for runs that turn out to be long."""

import sys
import threading
from typing import NoReturn

from tqdm import tqdm

from goodthirteen_gui.cli.sources import DealList
from goodthirteen_gui.i18n import _

_QUIET_SECONDS = 1


def is_watched() -> bool:
    return bool(sys.stderr and sys.stderr.isatty())


def progress_bar(deals: int | None, *, shown: bool) -> "tqdm[NoReturn]":
    # One process draws. tqdm's own lock is a system semaphore, which a kill would leak.
    tqdm.set_lock(threading.RLock())
    # Its monitor thread would take a Ctrl+C that `pool` holds back while a worker starts.
    tqdm.monitor_interval = 0
    return tqdm(
        total=deals,
        unit=" " + _("deals"),
        delay=_QUIET_SECONDS,
        # A log keeps every redraw.
        mininterval=0.1 if is_watched() else 1,
        miniters=1,
        leave=False,
        disable=not (shown and sys.stderr),
    )


def bar_beside_answers(deals: str | None) -> "tqdm[NoReturn]":
    """For a command that prints an answer a deal. On the screen those are their own progress."""
    shown = is_watched() and not (sys.stdout and sys.stdout.isatty())
    return progress_bar(None if deals is None else DealList(deals).count, shown=shown)
