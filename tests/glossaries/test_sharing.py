"""A reader cannot tell a server with a private glossary from one without it."""

import pytest

from collocant.api.app import create_app
from collocant.settings import Settings
from tests.checking.reference import SENTENCES, repeated, store

WRITE_KEY, READ_KEY = "w" * 32, "r" * 32
WRITER = {"X-API-Key": WRITE_KEY}
ENTRY = {"phrase": "do a decision", "translation": "trancher en secret", "example": "They did a decision."}
TEXT = {"text": "We did a decision.", "lang": "en"}
PATHS = [
    "/glossaries",
    "/glossaries/memo",
    "/glossaries/memo/entries?q=secret",
    "/glossaries/memo/entries/{id}",
    "/glossaries/memo/export",
    "/translate?collocation=did+a+decision&lang=en&to=fr",
    "/translate?collocation=did+a+decision&lang=en&to=fr&glossary=memo",
]
POSTS = [
    ("/translate/segment", TEXT | {"to": "fr"}),
    ("/check", TEXT),
    ("/exercises", {"glossary": "memo", "seed": 1}),
    ("/extract", TEXT | {"glossary": "memo"}),
]


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    keys = {"api_keys": [WRITE_KEY], "read_keys": [READ_KEY], "anonymous_reading": True}
    app = create_app(Settings(data_dir=tmp_path_factory.mktemp("sharing"), build_processes=1, **keys))
    service = app.extensions["collocant"]
    store(service, "sample", "en", repeated(SENTENCES["en"]))
    service.corpora.share("sample", True)
    return app


@pytest.mark.parametrize("reader", [{"X-API-Key": READ_KEY}, {}], ids=["read key", "anonymous"])
def test_a_reader_sees_a_glossary_only_while_it_is_shared(app, reader):
    client = app.test_client()

    def replies(headers):
        got = [client.get(path.format(id=entry_id), headers=headers) for path in PATHS]
        got += [client.post(path, json=body, headers=headers) for path, body in POSTS]
        return [(reply.request.full_path, reply.status_code, reply.text) for reply in got]

    def share(shared, headers=WRITER):
        return client.patch("/glossaries/memo", json={"shared": shared}, headers=headers)

    created = client.post("/glossaries", json={"name": "memo", "lang": "en", "to": "fr"}, headers=WRITER)
    assert created.json["shared"] is False
    entry_id = client.post("/glossaries/memo/entries", json=ENTRY, headers=WRITER).json["id"]
    whole = replies(WRITER)  # This also warms every cache.
    assert share(True, reader).status_code in (401, 403)
    private = replies(reader)
    assert share(True).json["shared"] is True
    assert replies(reader) == replies(WRITER)
    share(False)
    unshared = replies(reader)
    client.delete("/glossaries/memo", headers=WRITER)
    absent = replies(WRITER)
    assert private == unshared == absent
    assert [one[0] for one, other in zip(whole, absent, strict=True) if one == other or one[1] != 200] == []
