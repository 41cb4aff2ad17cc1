import os

import pytest
from hypothesis import settings

# Set before Qt loads: tests never put windows on the developer's screen.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
# Nor do they speak the developer's language. Qt asks these variables on Linux.
os.environ["LANGUAGE"] = "en_US"
os.environ["LC_ALL"] = "C.UTF-8"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("GOODTHIRTEEN_HOME", str(folder))
    return folder
