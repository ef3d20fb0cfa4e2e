import pytest

from collocant.api.app import create_app
from collocant.settings import Settings
from tests.contract import checked_client


@pytest.fixture(scope="package")
def app(tmp_path_factory):
    """One for all these tests, so that each pipeline is loaded once."""
    return create_app(Settings(data_dir=tmp_path_factory.mktemp("units")))


@pytest.fixture(scope="package")
def client(app):
    return checked_client(app)


@pytest.fixture(scope="package")
def service(app):
    return app.extensions["collocant"]


@pytest.fixture(scope="package")
def extract(app):
    client = app.test_client()  # holding every long list to the OpenAPI description would take most of the time

    def call(text, **options):
        body = {"text" if isinstance(text, str) else "texts": text, "lang": "en", "reference": "none"} | options
        reply = client.post("/extract", json=body)
        assert reply.status_code == 200, reply.json
        return reply.json

    return call
