"""Which windows are open, so that none takes up a game that another is playing."""

import os
from contextlib import suppress

from PySide6.QtCore import QLockFile

from goodthirteen_gui.storage.folders import data_folder


class InstanceLock:
    """The lock file that a window holds while it is open."""

    def __init__(self) -> None:
        self.name = os.urandom(8).hex()
        self._folder = data_folder() / "windows"
        self._lock = QLockFile(str(self._folder / self.name))

    def announce(self) -> None:
        # Where this fails the history cannot be written either, and that is reported.
        if not self._lock.isLocked():
            with suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
                self._lock.tryLock(0)

    def leave(self) -> None:
        self._lock.unlock()

    def other_windows(self) -> set[str]:
        """Locks that no process holds are removed, whatever computer or process they name."""
        others = (path for path in self._folder.glob("*") if path.name != self.name)
        return {path.name for path in others if not QLockFile(str(path)).removeStaleLockFile()}
