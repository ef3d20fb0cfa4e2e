"""A corpus that is not shared changes no reply to a reader, and deleted text leaves no trace on the disk."""

import gc
import json
import re
import weakref
from pathlib import Path

import psutil
import pytest

from collocant import Collocant
from collocant.api.app import create_app
from collocant.parsing.collector import collector_paused
from collocant.settings import Settings
from tests.corpora.support import files
from tests.operation.support import until
from tests.texts import DEBATE, WEATHER

WRITER, READER = ({"Authorization": f"Bearer {letter * 20}"} for letter in "wr")
MEMO = {
    "name": "zebra-memo.txt",
    "text": "The quartermaster plays a secret role in the merger. Our auditor plays a secret role too. "
    "The rogue broker played a vital role. They rejected the argument about the merger.",
    "translations": {
        "fr": "L'intendant joue un rôle secret dans la fusion. Notre auditeur joue aussi un rôle secret. "
        "Le courtier véreux a joué un rôle vital. Ils ont rejeté l'argument sur la fusion."
    },
}
SLIP = "He makes an important role. They reject the argument."
# A route gets each of these that it takes, and the description's example for whatever else it requires.
ARGUMENTS = {
    "word": "role",
    "other": "argument",
    "prefix": "ro",
    "collocation": "play a role",
    "text": SLIP,
    "offset": 0,
    "language": "en-US",
    "lang": "en",
    "to": "fr",
    "seed": 1,
}
SPECIAL = {
    "/concordance": {"word": "role"},
    "/alternatives": {"text": SLIP, "offset": 3},
    "/exercises": {"word": "role", "seed": 1},
    "/extract": {"text": SLIP},
    "/align": {"source": "It rained.", "target": "Il a plu.", "lang": "en", "to": "fr"},
}


def walk(app, headers, job_id="0"):
    """Calls every GET and POST route, with each corpus's name and with none."""
    client, spec, replies = app.test_client(), app.extensions["openapi"].to_dict(), {}
    for rule, operations in spec["paths"].items():
        for method in operations.keys() & {"get", "post"}:
            if method == "post" and rule.startswith(("/corpora", "/glossaries", "/dictionaries")):
                continue  # These write.
            fields = fields_of(operations[method], spec)
            given = {name: example for name, example in fields.items() if example is not None}
            given = SPECIAL.get(rule) or given | {name: ARGUMENTS[name] for name in fields.keys() & ARGUMENTS}
            if (method, rule) == ("post", "/translate"):
                given |= {"source": "They play a role.", "target": "Ils jouent un rôle."}
            for corpus in ("", "public", "zebra"):
                places = {"name": corpus or "public", "document": MEMO["name"], "job_id": job_id}
                path = re.sub(r"{(\w+)}", lambda found, places=places: places.get(found[1], "1"), rule)
                named = {name: corpus for name in fields.keys() & {"corpus", "reference"} if corpus}
                if "against" in fields and corpus:
                    named["against"] = "zebra" if corpus == "public" else "public"
                place = "query_string" if method == "get" else "data" if rule.startswith("/v2") else "json"
                reply = client.open(path, method=method, headers=headers, **{place: given | named})
                text = re.findall(r"collocant_jobs{.*", reply.text) if rule == "/metrics" else reply.text
                if rule != "/languages":  # It tells which models are loaded, and nothing of any corpus.
                    replies[method, rule, corpus] = reply.status_code, text
    return replies


def fields_of(operation, spec):
    """Gives the fields that an operation takes, each with an example if it is required."""
    fields = {
        it["name"]: it.get("example", it["schema"].get("example")) if it.get("required") else None
        for it in operation.get("parameters", ())
        if it.get("in") == "query"
    }
    for content in list(operation.get("requestBody", {}).get("content", {}).values())[:1]:
        schema = spec["components"]["schemas"].get(content["schema"].get("$ref", "").split("/")[-1], content["schema"])
        required = schema.get("required", ())
        fields |= {name: it.get("example") if name in required else None for name, it in schema["properties"].items()}
    return fields


def add(service, name, *documents, shared=False):
    service.corpora.ensure(name, "en", shared=shared)
    job = service.finish(service.corpora.add_documents(name, documents))
    assert job.state == "done", job.error
    return job


def traces(data_dir, *words):
    stored = (path for path in data_dir.rglob("*") if path.is_file())
    return [path for path in stored if any(word.encode() in path.read_bytes() + bytes(path) for word in words)]


@pytest.mark.long
def test_no_route_tells_a_reader_anything_of_a_corpus_that_is_not_shared(tmp_path):
    keys = {"api_keys": ["w" * 20], "read_keys": ["r" * 20], "anonymous_reading": True, "rate_limit": 10**6}
    app = create_app(Settings(data_dir=tmp_path, **keys))
    service, client = app.extensions["collocant"], app.test_client()
    add(service, "public", {"name": "debate", "text": DEBATE}, shared=True)
    without = walk(app, READER)

    def assert_hidden():
        for headers in (READER, {}):
            replies = walk(app, headers, job.id)
            assert {call: (reply, without[call]) for call, reply in replies.items() if reply != without[call]} == {}

    job = add(service, "zebra", MEMO)
    waiting = service.corpora.rebuild("zebra")  # A writer now sees it in `building`.
    warm = walk(app, WRITER, job.id)
    telling = {call[1] for call, reply in warm.items() if reply != without[call]}
    assert telling >= {"/check", "/exercises", "/collocates", "/concordance", "/complete", "/translate", "/jobs"}
    assert {warm["post", "/v2/check", ""][0], warm["get", "/v2/check", ""][0]} == {200}
    assert_hidden()

    service.finish(waiting)
    assert client.patch("/corpora/zebra", json={"shared": True}, headers=READER).status_code == 403
    assert client.patch("/corpora/zebra", json={"shared": True}, headers=WRITER).json["shared"]
    assert "quartermaster" in walk(app, READER, job.id)["get", "/concordance", ""][1]
    client.patch("/corpora/zebra", json={"shared": False}, headers=WRITER)
    assert_hidden()

    walk(app, WRITER, job.id)
    client.delete("/corpora/zebra", headers=WRITER)
    assert traces(tmp_path, "zebra", "quartermaster") == []


def test_a_reader_sees_the_progress_of_a_shared_corpus_but_not_the_files_that_stayed_out(client, store, service):
    assert client.post("/corpora", json={"name": "own", "shared": True}).json["shared"]
    done = store("own", file=files(a_txt=WEATHER, zebra_txt=" "))
    failed = store("own", [{"name": "zebra", "text": " "}])
    store("private", [{"name": "a", "text": DEBATE}])
    assert "zebra" in done["skipped"][0]["name"] and "zebra" in failed["error"]
    jobs, total = service.for_readers.corpora.jobs.page(None, 10, 0)
    assert ([job.state for job in jobs], total, jobs[1].report["added"]) == (["failed", "done"], 2, 1)
    assert "zebra" not in json.dumps(jobs)


def test_a_pull_shares_only_a_corpus_that_it_creates(service):
    service.corpora.ensure("own", "en")
    for name in ("own", "new"):
        service.corpora.pull("general-en", name=name)
    assert [corpus.name for corpus in service.for_readers.corpora.catalogue.all()] == ["new"]


def test_a_removed_document_leaves_neither_name_nor_text(client, store, service):
    store("own", file=files(zebra_txt=MEMO["text"], other_txt=WEATHER, empty_txt=" "))
    store("own", file=files(copy_txt=MEMO["text"]))
    store("own", [{"name": "zebra.txt", "text": " "}])
    for path in ("/corpora/own/collocations?length=3", "/corpora/own/documents/zebra.txt", "/similar?word=role"):
        assert client.get(path).status_code == 200
    assert traces(service.settings.data_dir, "zebra")
    service.finish(service.corpora.remove_documents("own", ["zebra.txt"]))
    assert traces(service.settings.data_dir, "zebra", "quartermaster") == []
    assert "empty.txt" in client.get("/jobs").text


def test_a_deleted_corpus_leaves_no_name_and_no_upload(client, store, service):
    store("zebras", [MEMO | {"translations": {}}])
    waiting = client.post("/corpora/zebras/documents", data={"file": files(zebra_txt="The quartermaster left.")})
    client.delete("/corpora/zebras")
    assert traces(service.settings.data_dir, "zebra", "quartermaster") == []
    assert client.get(waiting.location).json["state"] == "cancelled"


def test_a_cancelled_upload_goes_at_once(client, service):
    client.post("/corpora", json={"name": "own"})
    client.delete(client.post("/corpora/own/documents", json={"documents": [MEMO]}).location)
    assert traces(service.settings.data_dir, "quartermaster") == []


def test_scrubbing_that_a_reader_held_up_is_made_up_for(service, monkeypatch):
    monkeypatch.setattr("collocant.storage.database._SCRUBBING_PATIENCE_SECONDS", 0)
    service.corpora.ensure("zebra", "en")
    with service.database.read() as reader:
        reader.exec_driver_sql("BEGIN")
        reader.exec_driver_sql("SELECT * FROM corpora").all()
        service.corpora.catalogue.delete("zebra")
    assert traces(service.settings.data_dir, "zebra")
    service.corpora.catalogue.clear_retired()
    assert traces(service.settings.data_dir, "zebra") == []


def test_a_retired_view_goes_without_a_collection(service):
    add(service, "own", {"name": "a", "text": DEBATE})
    service.profiles.similar(word="role")
    service.extractor.extract_stored("own", length=3)
    views = [weakref.ref(service.library.open(name, "en").view) for name in (None, "own")]
    with collector_paused():
        service.corpora.catalogue.delete("own")
        service.library.open(None, "en")
        assert not any(view() for view in views)


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux lists a process's mapped files.")
def test_an_idle_process_lets_go_of_deleted_files(service, monkeypatch):
    def mapped():
        return str(service.corpora.catalogue.root) in Path("/proc/self/maps").read_text()

    monkeypatch.setattr("collocant.corpora.reading.library._WATCH_SECONDS", 0.05)
    add(service, "own", {"name": "a", "text": DEBATE}, shared=True)
    idle = Collocant(service.settings)
    for caller in (idle, idle.for_readers):
        caller.check(SLIP)
        caller.collocates("role")
    assert mapped()
    gc.disable()  # An idle process allocates nothing, so its collector never runs unasked.
    try:
        service.corpora.catalogue.delete("own")
        until(lambda: not mapped())
    finally:
        gc.enable()
