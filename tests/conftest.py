import os
from pathlib import Path

import hypothesis
import pytest

from collocant.api.app import create_app
from collocant.settings import Settings
from tests.contract import checked_client

ROOT = Path(__file__).parent.parent

# Whatever the developer's shell holds, tests and the servers they start never search the web or touch real data.
for name in [name for name in os.environ if name.startswith("COLLOCANT_")]:
    del os.environ[name]
os.environ.update(
    COLLOCANT_PROVIDERS="none",
    COLLOCANT_DOWNLOAD_FROM="conda-forge",
    COLLOCANT_STARTER_CORPUS="off",
    COLLOCANT_LANGUAGE_MODELS="off",
    COLLOCANT_MODELS_DIR=str(ROOT / ".test-models"),
)

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _scratch_data_dir(tmp_path_factory):
    os.environ["COLLOCANT_DATA_DIR"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path / "data")


@pytest.fixture
def app(settings):
    return create_app(settings)


@pytest.fixture
def client(app):
    """Calls the application in this process, and holds every reply to the OpenAPI description."""
    return checked_client(app)


@pytest.fixture
def service(app):
    """The parts behind `client`. `service.finish(job)` runs a job."""
    return app.extensions["collocant"]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI every real part is installed, so a skip means that something is broken."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture
def store(client, service):
    """Adds documents to a corpus through the API, creating it if need be, and gives the job once it has ended."""

    def add(name, documents=None, lang="en", **upload):
        client.post("/corpora", json={"name": name, "lang": lang})
        body = {"data": upload} if upload else {"json": {"documents": documents}}
        reply = client.post(f"/corpora/{name}/documents", **body)
        assert reply.status_code == 202, reply.json
        service.finish(service.corpora.jobs.get(reply.json["id"]))
        return client.get(reply.location).json

    return add
