import io
from urllib.parse import quote

import pytest

from collocant.api.app import create_app
from collocant.settings import Settings
from tests.contract import checked_client

TEXT = {"text": "We pay rent."}


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ('{"text": ', 400, "not valid JSON"),
        ('{"text": "\\ud800"}', 400, "not valid JSON"),
        ("[" * 5000, 400, "not valid JSON"),
        ("[1]", 422, "JSON object"),
        ({}, 422, "`text` or `texts`"),
        ({"text": 3}, 422, "text: Must be a text"),
        ({"text": " \n"}, 422, "empty"),
        ({"texts": []}, 422, "empty"),
        (TEXT | {"colour": "red"}, 422, "colour: Unknown parameter. Accepted: text, "),
        (TEXT | {"lang": "xx"}, 422, "Accepted: en, fr, es, it, de"),
        (TEXT | {"measure": "magic"}, 422, "Accepted: log-likelihood"),
        (TEXT | {"type": "magic"}, 422, "V-O, S-V"),
        (TEXT | {"limit": 10_001}, 422, "10,000 (COLLOCANT_MAX_PAGE_SIZE)"),
        (TEXT | {"limit": 2.5}, 422, "limit: Not a valid integer"),
        (TEXT | {"reference": "nowhere"}, 404, "no corpus named 'nowhere'"),
        ({"text": "a " * 1_000_001}, 413, "2,000,000 characters (COLLOCANT_MAX_TEXT_CHARACTERS)"),
        ({"text": "Это предложение написано на русском языке, а не на английском."}, 422, "give `lang`"),
        ({"text": "Сильный дождь."}, 422, "give `lang`"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_body_is_refused_with_its_cause(client, body, status, words):
    reply = client.post("/extract", **{"data" if isinstance(body, str) else "json": body})
    assert reply.status_code == status
    assert words in reply.json["message"]


@pytest.mark.parametrize(
    ("method", "address", "status", "words"),
    [
        ("GET", "/nowhere", 404, "/docs"),
        ("GET", "/extract", 405, "POST"),
        ("POST", "/extract?lang=fr", 422, "in the body"),
        ("GET", "/collocates", 422, "word: Missing"),
        ("GET", "/collocates?word=%20", 422, "empty"),
        ("GET", "/collocates?word=a&lang=en&lang=fr", 422, "lang: May be given only once"),
        ("GET", "/collocates?word=a&words=b", 422, "words: Unknown parameter"),
        ("GET", "/collocates?word=a&source=moon", 422, "Accepted: both, web, corpus"),
        ("GET", "/collocates?" + "word=a&" * 51, 413, "COLLOCANT_MAX_WORDS"),
        ("GET", "/collocates?word=rain", 503, "Web search is off"),
        ("GET", "/jobs/none", 404, "no such job"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_address_is_refused_with_its_cause(client, method, address, status, words):
    reply = client.open(address, method=method)
    assert reply.status_code == status
    assert words in reply.json["message"]


def test_a_form_field_is_no_file(client):
    reply = client.post("/extract", data={"file": "a.txt"}, content_type="multipart/form-data")
    assert (reply.status_code, "file=@PATH" in reply.json["message"]) == (422, True)


def test_each_size_limit_names_its_setting(tmp_path):
    client = checked_client(create_app(Settings(data_dir=tmp_path, max_body_bytes=100_000, max_upload_bytes=500_000)))
    client.post("/corpora", json={"name": "own"})

    def upload(size):
        return client.post("/corpora/own/documents", data={"file": (io.BytesIO(b"word " * (size // 5)), "a.txt")})

    assert (
        "100,000 bytes (COLLOCANT_MAX_BODY_BYTES)"
        in client.post("/extract", json={"text": "a" * 100_000}).json["message"]
    )
    assert upload(400_000).status_code == 202
    assert "500,000 bytes (COLLOCANT_MAX_UPLOAD_BYTES)" in upload(500_000).json["message"]


def test_a_document_is_fetched_by_any_name_that_it_was_stored_under(client, store):
    names = ["nl\nx", "nl", "nl\n", "/a//b/", "50% off?"]
    store("own", [{"name": name, "text": f"We paid {number} rents."} for number, name in enumerate(names)])
    stored = [it["name"] for it in client.get("/corpora/own/documents").json["documents"]]
    assert "nl\nx" in stored
    assert [client.get(f"/corpora/own/documents/{quote(name, safe='')}").json["name"] for name in stored] == stored


@pytest.mark.parametrize(
    ("address", "reason", "details"),
    [
        ("/corpora/nowhere", "no_corpus", {"corpus": "nowhere"}),
        ("/glossaries/nowhere", "no_glossary", {"glossary": "nowhere"}),
        ("/similar?word=rain&lang=en", "no_text", {"lang": "en"}),
        ("/collocates?word=rain&limit=many", "invalid_input", None),
        ("/nowhere", "not_found", None),
    ],
)
def test_a_refusal_has_a_reason_for_programs_that_word_it_themselves(client, address, reason, details):
    body = client.get(address).json
    assert (body["reason"], body.get("details")) == (reason, details)
