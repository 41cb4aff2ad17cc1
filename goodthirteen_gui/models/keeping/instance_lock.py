"""Which windows are open, so that none takes up a game that another is playing."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from goodthirteen_gui.storage.folders import data_folder


class InstanceLock:
    """Each window holds a lock file. Qt knows a lock whose process has died, and removes it."""

    def __init__(self) -> None:
        self.name = os.urandom(8).hex()
        self._folder = data_folder() / "windows"
        self._lock = _lock_at(self._folder / self.name)

    def announce(self) -> None:
        # Where this fails the history cannot be written either, and that is reported.
        if not self._lock.isLocked():
            with suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
                self._lock.tryLock(0)

    def leave(self) -> None:
        self._lock.unlock()

    def open_windows(self) -> set[str]:
        return {path.name for path in self._folder.glob("*") if _is_held(path)}


def _lock_at(path: Path) -> QLockFile:
    lock = QLockFile(str(path))
    lock.setStaleLockTime(0)  # A window may stay open for days.
    return lock


def _is_held(path: Path) -> bool:
    lock = _lock_at(path)
    if lock.tryLock(0):
        lock.unlock()
        return False
    return True
