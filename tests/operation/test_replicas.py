"""Two services that share PostgreSQL, Redis and one data folder."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
import requests

from collocant import Collocant
from collocant.operation.backup import back_up, restore
from collocant.operation.doctor import examine
from collocant.settings import Settings
from tests.operation.support import is_gone, prose, until, web_workers
from tests.servers.gunicorn import gunicorn
from tests.servers.postgres import postgres
from tests.servers.redis import redis_server
from tests.texts import DOCUMENTS, frequencies

pytestmark = pytest.mark.long

RATE = 10_000


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with postgres() as database, redis_server(folder) as redis:
        shared = {"data_dir": folder / "data", "database_url": database.new_database("site"), "redis_url": redis.url}
        options = shared | {"workers": 1, "rate_limit": RATE}
        with (
            gunicorn(tmp_path_factory.mktemp("one"), **options) as one,
            gunicorn(tmp_path_factory.mktemp("other"), **options) as other,
        ):
            one.store("own", DOCUMENTS)
            one.post("/glossaries", {"name": "terms", "lang": "en", "to": "fr"})
            one.post("/glossaries/terms/entries", {"phrase": "heavy rain", "translation": "fortes pluies"})
            yield SimpleNamespace(one=one, other=other, database=database, settings=Settings(**shared))


def test_each_sees_what_the_other_stored(site):
    assert frequencies(site.other.get("/collocates", word="rain", corpus="own").json())["heavy rain"] == 2
    assert site.other.get("/glossaries/terms/entries", q="pluies").json()["total"] == 1
    assert site.other.get("/ready").json()["cache"] == "redis"


def test_jobs_sent_to_both_at_once_each_run_once(site):
    site.one.post("/corpora", {"name": "busy"})

    def add(number):
        server, document = (site.one, site.other)[number % 2], {"name": str(number), "text": prose(number, 5)}
        return server.wait(server.post("/corpora/busy/documents", {"documents": [document]}).json())["added"]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(add, range(8))) == [1] * 8
    for server in (site.one, site.other):
        corpus = server.get("/corpora/busy").json()
        assert (corpus["documents"], corpus["revision"]) == (8, 8)
    assert site.one.get("/sketch", word="report", corpus="busy").ok
    assert requests.delete(f"{site.other.url}/corpora/busy").ok
    assert site.one.get("/sketch", word="report", corpus="busy").status_code == 404


def test_one_rate_limit_covers_both(site):
    def statuses_within_a_minute():
        minute, cache = int(time.time() // 60), Collocant(site.settings).cache
        cache.set(f"rate:{minute}:127.0.0.1", b"%d" % (RATE - 2), 60)
        statuses = [requests.get(f"{it.url}/corpora").status_code for it in (site.one, site.other) * 2]
        cache.set(f"rate:{minute}:127.0.0.1", b"0", 60)  # The other tests call from the same address.
        return time.time() // 60 == minute and statuses

    assert until(statuses_within_a_minute) == [200, 200, 429, 429]


@pytest.mark.parametrize(
    ("method", "address", "status"),
    [
        ("GET", "/jobs/a%00", 404),
        ("DELETE", "/jobs/a%00", 404),
        ("GET", "/jobs?corpus=a%00", 422),
        ("GET", "/corpora/a%00", 404),
        ("GET", "/corpora/own/documents/a%00", 404),
        ("DELETE", "/corpora/own/documents/a%00", 404),
        ("GET", "/glossaries/a%00/entries", 404),
        ("GET", "/glossaries/terms/entries?q=a%00", 200),
    ],
)
def test_a_nul_in_an_address_is_no_fault(site, method, address, status):
    assert requests.request(method, site.one.url + address).status_code == status


def test_names_that_postgresql_cannot_hold_are_mended_or_refused(site):
    site.one.post("/corpora", {"name": "odd"})
    job = site.one.post("/corpora/odd/documents", files={"file": ("a\0b.txt", "We pay rent.")}).json()
    assert site.one.wait(job)["added"] == 1
    assert site.one.post("/glossaries/terms/entries", {"phrase": "pay\0 rent", "note": "\0"}).status_code < 500
    name = "".join(map(chr, random.Random(0).sample(range(0x4E00, 0x9FFF), 1000)))
    job = site.one.post("/corpora/odd/documents", {"documents": [{"name": name, "text": "They pay tax."}]}).json()
    assert "2,600 bytes" in site.one.wait(job)["error"]


def test_a_backup_goes_from_postgresql_to_sqlite_and_back(site, tmp_path):
    def contents(service):
        return (
            service.collocates("argument", corpus="own"),
            service.glossaries.search("terms"),
            service.corpora.jobs.page("own", 10, 0),
        )

    source = Collocant(site.settings)
    expected = contents(source)
    for name, url in {"sqlite": None, "postgresql": site.database.new_database("restored")}.items():
        back_up(source.settings, source.database, tmp_path / "backup.tar")
        source = Collocant(Settings(data_dir=tmp_path / name, database_url=url))
        restore(source.settings, source.database, tmp_path / "backup.tar")
        assert contents(source) == expected
        source.glossaries.remove("terms", source.glossaries.add("terms", "pay tax")["id"])
    assert source.finish(source.corpora.remove_documents("own", ["weather.txt"])).state == "done"


def test_both_outlast_an_outage_of_the_database(site):
    site.database.stop()
    try:
        statuses = [site.one.get(path).status_code for path in ("/health", "/ready", "/corpora", "/glossaries")]
        assert statuses == [200, 503, 503, 503]
        assert [it.part for it in examine(site.settings) if it.state == "fault"] == ["start"]
        [worker] = web_workers(site.other)
        worker.kill()
        until(lambda: "could not start" in site.other.log.read_text() and is_gone(worker))
    finally:
        site.database.start()
    assert site.one.get("/ready").ok
    site.other.store("later", DOCUMENTS)
