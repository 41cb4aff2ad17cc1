import pytest

from goodthirteen_gui.storage.database import Database
from goodthirteen_gui.storage.store import Store


@pytest.fixture
def open_store():
    stores = []

    def make(window="one"):
        stores.append(Store(Database(patience_s=0.05), window))
        return stores[-1]

    yield make
    for store in stores:
        store.database.close()


@pytest.fixture
def store(open_store):
    return open_store()


@pytest.fixture
def path(store):
    return store.database.path
