import io

import pytest

from collocant.api.app import create_app

ENTRY = {
    "phrase": "meet a condition",
    "translation": "remplir une condition",
    "type": "V-O",
    "note": "=Formal,\n<usually>.",
    "example": 'Both "conditions" were met.',
    "source": "contrat d’été.docx",
    "status": "preferred",
}


@pytest.fixture
def client(settings, glossaries):
    return create_app(settings).test_client()


def test_an_entrys_life(client):
    created = client.post("/glossaries/legal/entries", json=ENTRY)
    address = f"/glossaries/legal/entries/{created.json['id']}"
    assert (created.status_code, created.json) == (201, ENTRY | {"id": created.json["id"]})
    assert client.post("/glossaries/legal/entries", json=ENTRY).status_code == 409
    assert client.patch(address, json={"type": ""}).json == client.get(address).json == created.json | {"type": ""}
    assert client.get("/glossaries/legal/entries?q=REMPLIR").json["total"] == 1
    [listed] = client.get("/glossaries").json["glossaries"]
    assert listed == {"name": "legal", "lang": "en", "to": "fr", "shared": False, "entries": 1}
    assert client.delete(address).status_code == 204
    assert client.get(address).status_code == 404
    assert client.delete("/glossaries/legal").status_code == 204
    assert client.get("/glossaries/legal").status_code == 404


@pytest.mark.parametrize("form", ["tbx", "TSV", "csv", "xlsx"])
def test_an_export_imports_without_loss(client, form):
    client.post("/glossaries/legal/entries", json=ENTRY)
    exported = client.get(f"/glossaries/legal/export?format={form}")
    filename = exported.headers["Content-Disposition"].partition("filename=")[2]
    assert client.post("/glossaries", json={"name": "copy", "lang": "en", "to": "fr"}).status_code == 201
    for added in (1, 0):
        reply = client.post("/glossaries/copy/import", data={"file": (io.BytesIO(exported.data), filename)})
        assert reply.json == {"added": added, "duplicates": 1 - added}
    [entry] = client.get("/glossaries/copy/entries").json["entries"]
    assert entry == ENTRY | {"id": entry["id"]}


def test_a_stale_edit_or_removal_is_refused_with_the_present_value(client):
    address = f"/glossaries/legal/entries/{client.post('/glossaries/legal/entries', json=ENTRY).json['id']}"

    def edit(field, value):
        return client.patch(address, json={field: value, "expected": {field: ENTRY[field]}})

    assert edit("translation", "satisfaire à une condition").status_code == 200
    assert edit("note", "Checked.").status_code == 200
    assert edit("translation", " satisfaire à une  condition").status_code == 200  # Both made the same correction.
    for refusal in (edit("translation", "respecter une condition"), client.delete(address, json={"expected": ENTRY})):
        assert refusal.status_code == 409
        assert "translation is now “satisfaire à une condition”" in refusal.json["message"]
    present = ENTRY | {"translation": "satisfaire à une condition", "note": "Checked."}
    assert client.get(address).json.items() > present.items()
    assert client.delete(address, json={"expected": present}).status_code == 204


def test_a_glossary_gains_any_second_language_and_keeps_it_once_it_is_used(client):
    def set_language(to):
        return client.patch("/glossaries/style", json={"to": to})

    client.post("/glossaries", json={"name": "style", "lang": "en"})
    assert [set_language(to).json["to"] for to in ("zh-TW", "", "Swedish")] == ["zh-Hant", None, "sv"]
    client.post("/glossaries/style/entries", json={"phrase": "heavy rain", "translation": "kraftigt regn"})
    assert [set_language(to).status_code for to in ("sv-FI", "da", "", "en", "Elvish")] == [200, 409, 409, 422, 422]
    assert 'xml:lang="sv"><tig><term>kraftigt regn' in client.get("/glossaries/style/export").text


def test_an_import_takes_the_second_language_chosen_and_names_what_it_left_out(client):
    def send(**form):
        file = io.BytesIO(b"en,sv,da\nheavy rain,kraftigt regn,kraftig regn\n")
        return client.post("/glossaries/style/import", data={"file": (file, "a.csv"), **form})

    client.post("/glossaries", json={"name": "style", "lang": "en"})
    assert "translations in da, sv" in send().json["message"]
    danish = {"kind": "language", "name": "da", "count": 1, "places": [{"line": 2, "text": "kraftig regn"}]}
    danish["reason"] = "The glossary does not have this language."
    assert send(to="Swedish").json == {"added": 1, "duplicates": 0, "to": "sv", "left_out": [danish]}
    assert "translates into sv" in send(to="da").json["message"]


def test_deleting_a_corpus_leaves_its_namesake(client):
    client.post("/glossaries/legal/entries", json=ENTRY)
    assert client.post("/corpora", json={"name": "legal", "lang": "en"}).status_code == 201
    assert client.delete("/corpora/legal").status_code == 204
    assert client.get("/glossaries/legal").json["entries"] == 1


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "cause"),
    [
        ("POST", "", {"name": "legal", "lang": "en"}, 409, "already"),
        ("POST", "", {"name": "../a", "lang": "en"}, 422, "name"),
        ("POST", "", {"name": "a", "lang": "en", "to": "EN-us"}, 422, "same"),
        ("POST", "/legal/entries", {"phrase": " "}, 422, "empty"),
        ("POST", "/legal/entries", {"phrase": "a", "type": "noun"}, 422, "V-O"),
        ("POST", "/legal/entries", {"phrase": "a", "id": 1}, 422, "Unknown"),
        ("POST", "/legal/import", {"path": "a.tbx"}, 422, "file"),
        ("GET", "/legal/export?format=docx", None, 422, "tbx"),
        ("GET", f"/legal/entries/{10**30}", None, 404, "no such entry"),
        ("GET", "/absent/export", None, 404, "no glossary"),
    ],
)
def test_refusals_name_the_cause(client, method, path, body, status, cause):
    reply = client.open(f"/glossaries{path}", method=method, json=body)
    assert reply.status_code == status
    assert cause in reply.json["message"]
