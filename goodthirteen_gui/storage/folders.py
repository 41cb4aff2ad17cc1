"""Where the game keeps its files."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The folder for all stored data and settings. It may not exist yet."""
    if home := os.environ.get("GOODTHIRTEEN_HOME"):
        return Path(home).expanduser()
    return platformdirs.user_data_path("goodthirteen", appauthor=False)


def history_path() -> Path:
    return data_folder() / "history.sqlite3"
