"""A call's limits of time and size, and the sharing of a worker, on a clock that the tests move."""

import errno
import json
import logging
import threading
from types import SimpleNamespace

import pytest
from werkzeug.exceptions import ServiceUnavailable

from collocant import budget
from collocant.api import workload
from collocant.api.app import create_app
from collocant.errors import UnavailableError
from collocant.logs import JsonFormatter
from collocant.settings import Settings
from tests.contract import checked_client
from tests.operation.support import prose
from tests.texts import DOCUMENTS

ORIGINAL = "Schools play a role. Banks play an important role. Parents also play a role."
TRANSLATED = "Les écoles jouent un rôle. Les banques jouent un rôle important. Les parents jouent aussi un rôle."
STORED = [*DOCUMENTS, {"name": "a.txt", "text": ORIGINAL, "translations": {"fr": TRANSLATED}}]
CHUNKS = {"method": "chunks", "subchunks": True, "measure": "frequency", "cutoff": 2, "limit": 10_000, "examples": 100}


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path, max_reply_bytes=20_000, heavy_calls=2)


@pytest.fixture
def clock(monkeypatch):
    """Moves on by `step` each time that it is read."""

    def read():
        clock.now += clock.step
        return clock.now

    clock = SimpleNamespace(now=0.0, step=0.0, monotonic=read, thread_time=lambda: clock.now)
    monkeypatch.setattr(budget, "time", clock)
    monkeypatch.setattr(workload, "time", clock)
    return clock


@pytest.mark.parametrize("form", ["json", "csv"])
def test_a_large_reply_is_refused_while_it_is_being_made(client, monkeypatch, form):
    monkeypatch.setattr("collocant.api.extract._list_reply", lambda *_: pytest.fail("The whole list was made."))
    reply = client.post("/extract", json={"text": prose(0, 100), "lang": "en", "format": form} | CHUNKS)
    assert (reply.status_code, "20,000 bytes (COLLOCANT_MAX_REPLY_BYTES)" in reply.json["message"]) == (413, True)


def test_a_reply_without_examples_is_held_to_the_limit_too(client):
    reply = client.post("/extract", json={"text": prose(0, 100), "lang": "en"} | CHUNKS | {"examples": 0})
    assert (reply.status_code, "COLLOCANT_MAX_REPLY_BYTES" in reply.json["message"]) == (413, True)
    assert reply.headers["X-Request-ID"]


def test_python_callers_have_no_limit_even_after_an_http_call(client, service):
    client.get("/corpora")
    assert len(json.dumps(service.extract(prose(0, 100), lang="en", **CHUNKS))) > 20_000


def test_an_export_may_have_any_size_and_keeps_its_place_until_it_is_sent(tmp_path):
    client = checked_client(create_app(Settings(data_dir=tmp_path, max_reply_bytes=200, heavy_calls=1)))
    body = {"source": ORIGINAL, "target": TRANSLATED, "lang": "en", "to": "fr", "format": "tmx"}
    with client.post("/align", json=body) as export:
        refusal = client.get("/corpora")
        assert (refusal.status_code, refusal.headers["Retry-After"]) == (503, "5")
        assert "COLLOCANT_HEAVY_CALLS" in refusal.json["message"]
        assert [client.get(path).status_code for path in ("/health", "/ready", "/jobs")] == [200] * 3
        assert len(export.data) > 200 and export.data.rstrip().endswith(b"</tmx>")
    assert client.get("/corpora").status_code == 200


@pytest.mark.long
def test_every_use_of_a_corpus_stops_for_a_caller_who_has_gone(client, store, clock):
    store("own", STORED)
    clock.step = 1
    calls = [
        ("/extract", {"text": ORIGINAL}),
        ("/extract", {"text": ORIGINAL, "method": "chunks"}),
        ("/check", {"text": "Schools make a role in the heavy rain."}),
        ("/exercises", {"word": "role"}),
        ("/collocates?word=role", None),
        ("/sketch?word=role", None),
        ("/concordance?collocation=play+a+role", None),
        ("/translate?collocation=play+a+role&to=fr", None),
        ("/corpora/own/collocations?length=3", None),
    ]
    gone = {"waitress.client_disconnected": lambda: True}
    statuses = [client.open(path, method="POST" if it else "GET", json=it, environ_base=gone) for path, it in calls]
    assert [reply.status_code for reply in statuses] == [408] * len(calls)


def test_a_call_past_the_time_limit_is_refused_and_frees_its_place(client, clock):
    clock.step = 5
    for _ in range(3):
        reply = client.post("/extract", json={"text": prose(0, 50), "lang": "en", "examples": 0})
        assert (reply.status_code, "300 seconds (COLLOCANT_MAX_REQUEST_SECONDS)" in reply.json["message"]) == (
            503,
            True,
        )


def test_one_long_step_such_as_a_download_does_not_use_up_the_time(settings, clock):
    spending = budget.Budget(settings, lambda: False, lambda: pytest.fail("It was taken for a long call."))
    clock.now += 3600
    spending.spend(0)

    spending = budget.Budget(settings, lambda: False, lambda: None)
    for _ in range(300):
        clock.now += 1
        spending.spend(0)
    clock.now += 1
    with pytest.raises(UnavailableError):
        spending.spend(0)


def test_a_look_up_that_proves_long_needs_a_place(settings):
    calls = workload.Workload(settings)
    calls.start("one"), calls.start("other")
    with pytest.raises(ServiceUnavailable):
        calls.give_way("look-up")
    calls.release("one")
    calls.give_way("look-up")


def test_a_third_long_call_waits_until_one_ahead_ends_or_goes_idle(tmp_path, clock, monkeypatch):
    monkeypatch.setattr(workload, "_PAUSE_SECONDS", 1000)
    monkeypatch.setattr(workload, "_LONGEST_PAUSE_SECONDS", 1000)
    calls = workload.Workload(Settings(data_dir=tmp_path))
    calls.give_way("first"), calls.give_way("second")
    third = threading.Thread(target=calls.give_way, args=["third"], daemon=True)
    third.start()
    third.join(0.05)
    assert third.is_alive()
    calls.release("first")
    third.join()
    clock.now += 2
    calls.give_way("fourth")


@pytest.mark.parametrize(
    "error", [OSError(errno.EMFILE, "Too many open files", "secret.txt"), OSError("secret.txt: no more (os error 24)")]
)
def test_a_failure_of_the_system_is_named_in_the_reply_and_the_log(client, service, monkeypatch, caplog, error):
    def fail():
        raise error

    monkeypatch.setattr(service.corpora.catalogue, "all", fail)
    reply = client.get("/corpora")
    assert (reply.status_code, "EMFILE: Too many open files" in reply.json["message"]) == (503, True)
    [line] = [JsonFormatter().format(it) for it in caplog.records if it.levelno == logging.ERROR]
    assert json.loads(line)["errno"] == "EMFILE" and "secret" not in line + reply.text
