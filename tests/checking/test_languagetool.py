import json
import threading
from contextlib import contextmanager

import flask
import language_tool_python
import pytest
from hypothesis import given
from hypothesis import strategies as st
from werkzeug.serving import make_server

from collocant.api.app import create_app
from collocant.checking import proofreader
from collocant.checking.languagetool import server as protocol
from collocant.checking.languagetool import upstream
from collocant.settings import Settings
from tests.servers.gunicorn import gunicorn
from tests.servers.process import PATIENCE

SLIP = "We did a decision."
TYPO = {"offset": 0, "length": 2, "message": "A typo.", "rule": {"id": "TYPO"}}


@pytest.fixture(autouse=True)
def _no_hurry(monkeypatch):
    """On a busy machine, loading alone can outlast an editor's time."""
    monkeypatch.setattr(protocol, "SECONDS", PATIENCE)


def check(client, **form):
    return client.post("/v2/check", data={"language": "en-US", **form})


def applied(text, match):
    units, start = text.encode("utf-16-le"), 2 * match["offset"]
    new = match["replacements"][0]["value"].encode("utf-16-le")
    return (units[:start] + new + units[start + 2 * match["length"] :]).decode("utf-16-le")


def test_the_python_client_corrects_a_text_through_the_running_service(service, tmp_path):
    with (
        gunicorn(tmp_path, data_dir=service.settings.data_dir, workers=1) as server,
        language_tool_python.LanguageTool("en-GB", remote_server=server.url) as tool,
    ):
        text = "🙂 We did a decision. It depends of the money."
        server.post("/check", {"text": text, "lang": "en"})  # waits for loading, as an editor's call would not
        assert [match.rule_id for match in tool.check(text)] == ["COLLOCANT_V_O", "COLLOCANT_V_P"]
        assert tool.correct(text) == "🙂 We made a decision. It depends on the money."
        tool.disabled_categories = {"COLLOCATIONS"}
        assert tool.check(text) == []
    assert "decision" not in server.log.read_text()


@given(st.lists(st.sampled_from(["🙂 Fine. ", "Café. ", "𝒜\n\n"]), max_size=4).map("".join))
def test_offsets_count_utf16_units(app, before):
    text = f"{before}{SLIP} {before}{SLIP}"
    first, second = check(app.test_client(), text=text).json["matches"]
    assert applied(applied(text, second), first) == text.replace("did", "made")
    assert applied(second["context"]["text"], second | second["context"]).endswith("We made a decision.")


def test_markup_is_counted_and_kept(client, monkeypatch):
    monkeypatch.setattr(protocol, "PICKY_CONFIDENCE", 0)  # Counts alone are unsure of "a strong debate".
    pieces = [
        {"markup": "<h1>"},
        {"text": "News"},
        {"markup": "</h1><p title='We did a decision.'>", "interpretAs": "\n\n"},
        {"text": "We had a "},
        {"markup": "<b>"},
        {"text": "strong"},
        {"markup": "</b>"},
        {"text": " debate. We "},
        {"markup": "\\verb", "interpretAs": "did"},
        {"text": " a decision."},
    ]
    sent = "".join(piece.get("text") or piece["markup"] for piece in pieces)
    [match] = check(client, data=json.dumps({"annotation": pieces}), level="picky").json["matches"]
    assert applied(sent, match) == sent.replace("a <b>strong", "an <b>intense")


@pytest.mark.parametrize(
    ("form", "count"),
    [
        ({"level": "picky", "motherTongue": "de", "disabledCategories": "FOO", "enabledRules": ""}, 1),
        ({"disabledRules": "X,COLLOCANT_V_O"}, 0),
        ({"disabledCategories": "COLLOCATIONS", "enabledRules": "COLLOCANT_V_O"}, 1),
        ({"enabledOnly": "true", "enabledRules": "COLLOCANT_A_N"}, 0),
        ({"enabledOnly": "yes", "enabledCategories": "COLLOCATIONS"}, 1),
        ({"mode": "textLevelOnly"}, 0),
    ],
)
def test_switches(client, form, count):
    assert len(check(client, text=SLIP, **form).json["matches"]) == count


def test_picky_lowers_the_floor(client):
    text = "We want economical growth."  # With this reference, its confidence lies between the two floors.
    assert [len(check(client, text=text, level=level).json["matches"]) for level in ("default", "picky")] == [0, 1]


def test_a_reply_says_what_there_was_no_time_for(client, monkeypatch):
    check(client, text=SLIP)
    monkeypatch.setattr(protocol, "SECONDS", 0)
    monkeypatch.setattr(proofreader, "_BATCH_BY_COUNTS", 1)
    first, second = (check(client, text="Today we did a decision. So we did a decision.").json for _ in range(2))
    assert [(len(it["matches"]), it["warnings"]["incompleteResults"]) for it in (first, second)] == [
        (1, True),
        (2, False),
    ]


@pytest.mark.parametrize("before", ["R&D grew by 5% + 10%25. ", "Café & bar. "])
def test_a_paragraph_that_libreoffice_did_not_encode(client, before):
    body = f"text={before}{SLIP}&language=en-US&username=me&apiKey=key".encode()
    [match] = client.post("/v2/check", data=body, content_type="application/x-www-form-urlencoded").json["matches"]
    assert applied(before + SLIP, match) == f"{before}We made a decision."


def test_a_detected_language_takes_the_preferred_variant(client):
    query = {"data": json.dumps({"text": SLIP}), "language": "auto", "preferredVariants": "de-AT,en-GB"}
    reply = client.get("/v2/check", query_string=query).json
    assert reply["language"]["detectedLanguage"]["code"] == "en-GB" and len(reply["matches"]) == 1
    assert check(client, text="12 345", language="auto").json["matches"] == []


@pytest.mark.parametrize(
    ("form", "status", "cause"),
    [
        ({}, 400, "either"),
        ({"text": "a", "data": "{}"}, 400, "either"),
        ({"data": "{"}, 400, "JSON"),
        ({"data": "[]"}, 400, "annotation"),
        ({"data": '{"annotation": [{"text": "a", "markup": "b"}]}'}, 400, "annotation"),
        ({"text": "a", "language": ""}, 400, "language"),
        ({"text": "a", "language": "pl-PL"}, 400, "pl-PL"),
        ({"text": "a", "enabledOnly": "true"}, 400, "enabledOnly"),
        ({"text": "a" * 2_000_001}, 413, "limit"),
    ],
)
def test_errors_are_plain_text(client, form, status, cause):
    reply = check(client, **form)
    assert (reply.status_code, reply.mimetype) == (status, "text/plain")
    assert reply.text.startswith("Error: ") and cause in reply.text


@pytest.fixture
def chained(service):
    """Gives a client of a service whose upstream server answers as `answer` does, and the forms which that received."""

    @contextmanager
    def start(answer, **settings):
        fake, received = flask.Flask("languagetool"), []
        fake.get("/v2/languages", endpoint="languages")(lambda: [{"name": "Polish", "code": "pl", "longCode": "pl-PL"}])
        fake.post("/v2/check")(lambda: received.append(flask.request.form) or answer())
        server = make_server("127.0.0.1", 0, fake, threaded=True)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        url = f"http://127.0.0.1:{server.port}/v2/"
        app = create_app(Settings(data_dir=service.settings.data_dir, languagetool_url=url, **settings))
        try:
            yield app.test_client(), received
        finally:
            server.shutdown()

    return start


def test_an_upstream_servers_matches_and_languages_are_merged(chained):
    with chained(lambda: {"matches": [TYPO], "sentenceRanges": [[0, 18]]}) as (client, received):
        reply = check(client, text=SLIP, level="picky", apiKey="theirs").json
        assert [match["rule"]["id"] for match in reply["matches"]] == ["TYPO", "COLLOCANT_V_O"]
        assert reply["sentenceRanges"] and not reply["warnings"]["incompleteResults"]
        assert (received[0]["text"], received[0]["level"], received[0]["apiKey"]) == (SLIP, "picky", "theirs")
        assert {"pl-PL", "de-CH"} <= {language["longCode"] for language in client.get("/v2/languages").json}
        assert check(client, text="Tak.", language="pl-PL").json["matches"] == [TYPO]
        check(client, **received[0])  # as if the address were the service's own
        assert len(received) == 2


def test_a_read_key_is_taken_as_each_editor_sends_it(chained):
    key = "a-key-that-only-reads"
    with chained(lambda: {"matches": []}, read_keys=key) as (client, received):
        assert check(client, text=SLIP).status_code == 401
        assert check(client, text=SLIP, username="anyone", apiKey=key).status_code == 200  # LibreOffice and Obsidian
        omegat = client.post(f"/v2/check?apiKey={key}", data={"text": SLIP, "language": "en-US"})
        assert omegat.status_code == 200
        assert [sent.keys() & {"username", "apiKey"} for sent in received] == [set(), set()]


def test_our_own_key_does_not_go_upstream(chained):
    with chained(lambda: {"matches": []}, api_keys="a-key-of-our-own-making") as (client, received):
        assert check(client, text=SLIP, apiKey="a-key-of-our-own-making").status_code == 200
        assert "apiKey" not in received[0]


@pytest.mark.parametrize(
    "answer",
    [lambda: ("Error", 500), lambda: "<html>", lambda: {"matches": [7]}, lambda: threading.Event().wait(1) or ""],
)
def test_our_matches_outlive_a_failing_upstream(chained, monkeypatch, answer):
    monkeypatch.setattr(upstream, "SECONDS", 0.5)
    with chained(answer) as (client, _):
        reply = check(client, text=SLIP).json
        assert len(reply["matches"]) == 1
        assert "COLLOCANT_LANGUAGETOOL_URL" in reply["warnings"]["incompleteResultsReason"]
        assert check(client, text="Tak.", language="pl-PL").status_code == 503
