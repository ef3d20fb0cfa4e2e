"""Accepting and rejecting, over HTTP and at the command line."""

import json
import shlex

from click.testing import CliRunner

from collocant.api.app import create_app
from collocant.cli.root import root
from collocant.settings import Settings
from tests.terms.samples import EN
from tests.translation.samples import store

ACCEPTED, REJECTED = "/corpora/pump/terms/accepted", "/corpora/pump/terms/rejected"


def test_an_accepted_term_goes_to_a_new_glossary_with_its_translation_and_example(client, listed):
    assert not listed()["heat exchanger"]["accepted"]
    reply = client.post(ACCEPTED, json={"term": "heat exchangers", "glossary": "plant", "to": "fr"})
    assert reply.status_code == 201
    [entry] = client.get("/glossaries/plant/entries").json["entries"]
    assert (entry["phrase"], entry["translation"], entry["example"]) == (
        "heat exchanger",
        "échangeur de chaleur",
        EN[0],
    )
    assert [term for term, it in listed(glossary="plant").items() if it["accepted"]] == ["heat exchanger"]


def test_a_translation_of_ones_own_is_kept_and_comes_first(client, listed):
    body = {"term": "PRV", "glossary": "own", "to": "fr", "translation": "clapet de décharge"}
    assert client.post(ACCEPTED, json=body).json["note"] == "PRV: pressure relief valve"
    best = listed(to="fr", glossary="own", q="PRV")["pressure relief valve"]["translations"][0]
    assert (best["phrase"], best["approved"]) == ("clapet de décharge", True)


def test_a_refused_acceptance_changes_nothing(client):
    client.post("/glossaries", json={"name": "german", "lang": "de"})
    assert client.post(ACCEPTED, json={"term": "gasket", "glossary": "german"}).json["reason"] == "other_languages"
    assert client.get("/glossaries/german/entries").json["entries"] == []
    assert client.post(ACCEPTED, json={"term": "teapot", "glossary": "tea"}).json["reason"] == "no_term"
    assert client.get("/glossaries/tea").status_code == 404


def test_a_rejected_term_stays_away_until_it_is_restored(client, service, listed):
    store(service, "changing", EN)
    path, before = "/corpora/changing/terms", len(listed("changing"))
    assert client.post(f"{path}/rejected", json={"term": "Gaskets"}).status_code == 204
    assert [client.get(path).json[it] for it in ("total", "rejected")] == [before - 1, 1]
    service.finish(service.corpora.add_documents("changing", [{"name": "b", "text": "The gasket is made of cork."}]))
    assert "gasket" not in listed("changing")
    assert "gasket" in listed("pump")
    assert client.get(f"{path}/rejected").json == {"terms": ["gasket"], "total": 1}
    assert client.delete(f"{path}/rejected?term=gaskets").status_code == 204
    assert listed("changing")["gasket"]["frequency"] == 7
    assert client.delete(f"{path}/rejected?term=gasket").json["reason"] == "not_rejected"


def test_rejections_go_with_their_corpus(client, service, listed):
    store(service, "brief", EN)
    service.terminologist.reject("brief", "gasket")
    client.delete("/corpora/brief")
    store(service, "brief", EN)
    assert "gasket" in listed("brief")


def test_a_reader_sees_the_terms_of_shared_corpora_and_decides_nothing(service):
    keys = {"api_keys": ["w" * 32], "anonymous_reading": True}
    reader = create_app(Settings(data_dir=service.settings.data_dir, **keys)).test_client()
    store(service, "public", EN)
    service.corpora.share("public", True)
    service.terminologist.accept("public", "impeller", "private")
    terms = reader.get("/corpora/public/terms").json["terms"]
    assert [it["accepted"] for it in terms if it["term"] == "impeller"] == [False]
    assert reader.get("/corpora/pump/terms").status_code == 404
    assert reader.get("/corpora/public/terms?against=pump").status_code == 404
    assert reader.post("/corpora/public/terms/rejected", json={"term": "gasket"}).status_code == 401


def test_the_commands(service, monkeypatch):
    def run(line):
        env = {"COLLOCANT_DATA_DIR": str(service.settings.data_dir)}
        result = CliRunner().invoke(root, ["terms", *shlex.split(line)], env=env)
        assert result.exit_code == 0, result.output
        return result.stdout

    monkeypatch.setattr("collocant.service.Parsers", lambda _: service.parsers)
    assert "pressure relief valve (PRV)" in run("list pump")
    assert run("accept pump gasket --glossary seals --to fr") == "gasket = joint\n"
    run("reject pump 'hydraulic hoses'")
    assert run("rejected pump") == "hydraulic hose\n"
    assert json.loads(run("list pump --search 'hydraulic hose' --format json"))["terms"] == []
    run("restore pump 'hydraulic hose'")
    assert "conduite hydraulique" in run("list pump --search hose --to fr --format csv")
