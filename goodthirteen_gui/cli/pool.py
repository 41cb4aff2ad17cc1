"""Find the verdicts of many deals on several cores.

Not `multiprocessing.Pool`, which waits for ever on a worker that was killed and leaves the others
searching when the command is.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import verdict
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _

# Enough to hide the cost of a message; few enough that the cores finish together.
_DEALS_IN_A_BATCH = 10
# Windows cannot wait on more pipes at once.
_MOST_WORKERS = 60 if os.name == "nt" else sys.maxsize


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, _MOST_WORKERS)


def judge_deals(
    rules: Rules,
    deals: Iterable[int],
    seconds: float,
    jobs: int,
    report: Callable[[list[Verdict]], object],
) -> None:
    """Report the verdicts in batches, in any order. No worker outlives this call."""
    numbers = iter(deals)
    batches = iter(lambda: list(islice(numbers, _DEALS_IN_A_BATCH)), [])
    workers: dict[Connection, BaseProcess] = {}
    try:
        for batch in islice(batches, jobs):
            with _interrupts_held():
                pipe, process = _start_worker(rules, seconds)
                workers[pipe] = process
            with _expecting_a_worker():
                pipe.send(batch)
        _keep_busy(list(workers), batches, report)
    finally:
        # An impatient second Ctrl+C must not cut this short.
        with _interrupts_held():
            for pipe, process in workers.items():
                process.kill()
                process.join()
                pipe.close()


def _keep_busy(
    busy: list[Connection], batches: Iterator[list[int]], report: Callable[[list[Verdict]], object]
) -> None:
    while busy:
        ready = wait(busy)
        for pipe in [pipe for pipe in busy if pipe in ready]:
            with _expecting_a_worker():
                verdicts = pipe.recv()
                if batch := next(batches, None):
                    pipe.send(batch)
                else:
                    busy.remove(pipe)
            report(verdicts)


def _start_worker(rules: Rules, seconds: float) -> tuple[Connection, BaseProcess]:
    # The one start method that every system has. It also shares no pipe with later workers.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=(theirs, rules, seconds), daemon=True)
    process.start()
    theirs.close()
    return ours, process


def _work(pipe: Connection, rules: Rules, seconds: float) -> None:
    # Ctrl+C reaches every process of the terminal, and only the command should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            states = (rules.start(deck_for(deal)) for deal in pipe.recv())
            # Nothing is sent during a batch, so a readable pipe means that the command is gone.
            pipe.send([verdict(rules, state, Budget(seconds, pipe.poll)) for state in states])


@contextmanager
def _expecting_a_worker() -> Iterator[None]:
    """Tell a dead worker from a reader that closed the output, which raises the same errors."""
    try:
        yield
    except (EOFError, ConnectionError) as error:
        message = _("A worker process was stopped. If memory ran out, try fewer --jobs.")
        raise ChildProcessError(message) from error


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Put Ctrl+C off. A worker inherits this, which covers it while its Python starts."""
    if sys.platform == "win32":
        yield
        return
    # Starting multiprocessing's helper process lifts the mask, so that must come first.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
