import re

import pytest

from collocant.mining.providers import wikipedia
from collocant.parsing.parsers import Parsers
from collocant.settings import Settings


@pytest.fixture(scope="session")
def parsers():
    return Parsers(Settings())


@pytest.fixture
def wikimedia(monkeypatch):
    """A wiki on loopback counts as one of Wikimedia's."""
    monkeypatch.setattr(wikipedia, "WIKIMEDIA_HOST", re.compile(r"127\.0\.0\.1"))
