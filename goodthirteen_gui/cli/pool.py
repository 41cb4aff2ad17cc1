"""Work through many deals on several cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from multiprocessing import resource_tracker
from typing import TypeVar

from goodthirteen_gui.i18n import _

_Task = TypeVar("_Task")
_Answer = TypeVar("_Answer")

# Enough to hide the cost of a message; few enough that the cores finish together.
_TASKS_IN_A_BATCH = 10
# The other cores work on this far while a slow batch holds up the answers.
_BATCHES_AHEAD = 32
# Windows cannot wait on more pipes at once.
_MOST_WORKERS = 60 if os.name == "nt" else sys.maxsize


def usable_cores(most: int | None = None) -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, most or cores, _MOST_WORKERS)


def work_through(
    job: Callable[[_Task], _Answer],
    tasks: Iterable[_Task],
    cores: int,
    report: Callable[[_Answer], object],
    batch_size: int = _TASKS_IN_A_BATCH,
) -> None:
    """Report the answers in order. Tasks are read as needed, and no worker outlives this call."""
    remaining = iter(tasks)
    pending: deque[Future[list[_Answer]]] = deque()
    with _pool(cores) as pool:
        while True:
            while len(pending) < cores * _BATCHES_AHEAD and (
                batch := list(islice(remaining, batch_size))
            ):
                with _interrupts_held():
                    pending.append(pool.submit(_work, job, batch))
            if not pending:
                return
            for answer in pending.popleft().result():
                report(answer)


@contextmanager
def _pool(cores: int) -> Iterator[ProcessPoolExecutor]:
    # If this process is killed, multiprocessing's helper clears up, and need not complain of it.
    os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"
    with _interrupts_held():
        # The one start method that every system has.
        pool = ProcessPoolExecutor(cores, multiprocessing.get_context("spawn"), _prepare_worker)
    try:
        yield pool
    except BrokenExecutor as error:
        message = _("A worker process was stopped. If memory ran out, try fewer --jobs.")
        raise ChildProcessError(message) from error
    finally:
        # An impatient second Ctrl+C must not cut this short.
        with _interrupts_held():
            for worker in multiprocessing.active_children():
                worker.kill()
            pool.shutdown()


def _work(job: Callable[[_Task], _Answer], batch: list[_Task]) -> list[_Answer]:
    return list(map(job, batch))


def _prepare_worker() -> None:
    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    # Ctrl+C reaches every process of the terminal, and only the command should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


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
