import pytest

from collocant.glossaries.store import Glossaries
from collocant.storage.database import Database


@pytest.fixture
def glossaries(settings):
    store = Glossaries(settings, Database(settings))
    store.create("legal", "en-GB", "FR")
    return store
