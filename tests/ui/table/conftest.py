import pytest

from goodthirteen_gui.ui.window.main_window import MainWindow


@pytest.fixture(autouse=True)
def no_worker(monkeypatch):
    """The table needs none, and it would spend a core on rivals and reviews that nobody reads."""
    monkeypatch.setattr(MainWindow, "_start_worker", lambda window: None)
