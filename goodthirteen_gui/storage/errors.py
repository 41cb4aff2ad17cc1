"""What can go wrong with the disk. Each error's text is fit to show a player."""


class StorageError(OSError):
    """Stored data cannot be read or written just now. Nothing on disk has been lost."""
