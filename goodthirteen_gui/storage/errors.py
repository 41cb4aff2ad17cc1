"""What can go wrong with the disk. Each error's text is fit to show a player."""

import errno
import os
import sqlite3
from pathlib import Path

from goodthirteen_gui.i18n import _

READ_ONLY = (errno.EACCES, errno.EPERM, errno.EROFS)
_FAILED_WRITE = (
    sqlite3.SQLITE_IOERR_WRITE,
    sqlite3.SQLITE_IOERR_SHMOPEN,
    sqlite3.SQLITE_IOERR_SHMSIZE,
)


class StorageError(OSError):
    """Stored data cannot be read or written just now. Nothing on disk has been lost."""


class UnwritableError(StorageError):
    """The history is locked, or its disk is full or read-only. It may still be read."""


class ForeignFileError(Exception):
    """A sound database, but not ours."""


def refuse_if_read_only(path: Path) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def is_damage(error: Exception) -> bool:
    # The decoding error is Python's, on a message in which SQLite quotes a garbled schema.
    is_garbled = primary_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return is_garbled or isinstance(error, ForeignFileError | UnicodeDecodeError)


def explained(error: Exception, path: Path) -> StorageError:
    """Why the history at a path cannot be used."""
    code = primary_code(error)
    kind: type[StorageError] = UnwritableError
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
        message = _("The history in {path} cannot be written: it or its folder is read-only.")
    elif code == sqlite3.SQLITE_FULL:
        message = _("The history in {path} cannot be written: the disk is full.")
    elif getattr(error, "sqlite_errorcode", 0) in _FAILED_WRITE:
        message = _("The history in {path} cannot be written: the disk is full or failing.")
    elif code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        message = _("The history in {path} is locked by another program.")
    else:
        message, kind = _("The history in {path} cannot be used: {reason}."), StorageError
    return kind(message.format(path=path, reason=getattr(error, "strerror", None) or error))


def primary_code(error: Exception) -> int:
    """SQLite's primary result code, or its equal for an error of the system."""
    if isinstance(error, OSError) and error.errno in READ_ONLY:
        return sqlite3.SQLITE_READONLY
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
