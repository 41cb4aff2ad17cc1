import pytest

from goodthirteen_gui.ui.window.frame import Frame


@pytest.fixture(autouse=True)
def no_worker(monkeypatch):
    """The table needs none, and it would spend a core on rivals and reviews that nobody reads."""
    monkeypatch.setattr(Frame, "_start_worker", lambda frame: None)
