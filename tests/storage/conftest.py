import pytest

from tests.storage.disks import small_disk
from tests.storage.games import open_store


@pytest.fixture
def disk(tmp_path):
    with small_disk(tmp_path / "disk") as folder:
        yield folder


@pytest.fixture
def told():
    return []


@pytest.fixture
def reopen(tmp_path, told):
    """Each call closes the store and opens it again, as a new start does."""
    stores = []

    def start(folder=tmp_path):
        while stores:
            stores.pop().close()
        stores.append(open_store(folder, lambda notice: told.append(notice.news)))
        return stores[0]

    yield start
    for store in stores:
        store.close()
