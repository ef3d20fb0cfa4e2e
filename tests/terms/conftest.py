import pytest

from collocant.api.app import create_app
from collocant.settings import Settings
from tests.contract import checked_client
from tests.terms.samples import DE, EN, FR
from tests.translation.samples import store


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """Its service has the sample as corpus "pump"."""
    folder = tmp_path_factory.mktemp("terms")
    app = create_app(Settings(data_dir=folder, dictionary_dir=folder, build_processes=1))
    store(app.extensions["collocant"], "pump", EN, fr=FR, de=DE)
    return app


@pytest.fixture
def listed(app):
    """Gives a corpus's terms by their citation forms, the best first."""

    def terms(corpus="pump", **query):
        reply = checked_client(app).get(f"/corpora/{corpus}/terms", query_string={"limit": 1000} | query)
        assert reply.status_code == 200, reply.json
        return {it["term"]: it for it in reply.json["terms"]}

    return terms


@pytest.fixture
def store_text(store):
    def add(text, lang):
        assert store(f"text-{lang}", [{"name": "a", "text": text}], lang)["state"] == "done"
        return f"text-{lang}"

    return add
