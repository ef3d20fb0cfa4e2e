import csv
import io
import shutil

import pytest

from collocant import Collocant
from collocant.language_model.installation import Installation
from collocant.settings import Settings
from tests.language_model.tiny import make_checkpoint
from tests.terms.samples import EN
from tests.translation.samples import store


def test_the_subjects_words_and_phrases_come_first(listed):
    terms = listed()
    assert {"pressure relief valve", "heat exchanger", "impeller", "gasket"} <= set(list(terms)[:8])
    scores = [it["score"] for it in terms.values()]
    assert scores == sorted(scores, reverse=True)
    assert scores[0] == 1 > scores[-1] > 0


@pytest.mark.parametrize("unwanted", ["good idea", "relief valve", "pumpctl", "pumpctl restart", "limits", "PRV"])
def test_general_phrases_fragments_code_and_second_names_are_left_out(listed, unwanted):
    assert unwanted not in listed()


def test_variants_are_one_term(listed):
    gasket = listed()["gasket"]
    assert (gasket["frequency"], gasket["forms"][0]) == (6, "gasket")
    assert set(gasket["forms"]) == {"gasket", "gaskets", "Gaskets"}
    assert listed()["heat exchanger"]["forms"] == ["heat exchanger", "Heat exchangers"]


@pytest.mark.parametrize(
    ("lang", "cited"),
    [
        ("en", {"Hydrex pump", "hydraulic hose", "replace a gasket", "lubricate an impeller"}),
        ("fr", {"conduite hydraulique", "mot de passe", "remplacer un joint", "lubrifier une turbine"}),
        ("de", {"Wärmetauscher", "hydraulische Leitung", "eine Dichtung ersetzen", "ein Laufrad schmieren"}),
    ],
)
def test_terms_are_cited_as_in_a_glossary(listed, lang, cited):
    assert cited - set(listed(lang=lang)) == set()


def test_an_acronym_is_tied_to_its_long_form(listed):
    valve = listed()["pressure relief valve"]
    assert (valve["acronym"], valve["long_form"], valve["frequency"]) == ("PRV", "pressure relief valve", 5)
    assert list(listed(q="prv")) == ["pressure relief valve"]


def test_a_term_has_its_usual_verbs_and_adjectives(listed):
    gasket = listed()["gasket"]
    assert gasket["verbs"] == [{"word": "replace", "frequency": 3}]
    assert gasket["adjectives"] == [{"word": "brittle", "frequency": 2}]


def test_a_definition_is_the_best_example(listed):
    assert [it["text"] for it in listed()["heat exchanger"]["examples"]] == [EN[0]]


@pytest.mark.parametrize("lang", ["en", "fr", "de"])
def test_examples_mark_a_form_of_their_term(listed, lang):
    for term in listed(lang=lang, examples=10, kind="noun").values():
        marked = {example["text"][slice(*example["spans"][0])] for example in term["examples"]}
        assert marked
        assert marked <= set(term["forms"])


def test_translations_come_with_to(listed):
    assert listed()["gasket"]["translations"] == []
    terms = listed(to="fr", limit=10)
    best = [terms[it]["translations"][0]["phrase"] for it in ("gasket", "heat exchanger")]
    assert best == ["joint", "échangeur de chaleur"]


def test_pages_and_filters_keep_the_order(client, listed):
    terms = listed()
    page = client.get("/corpora/pump/terms?limit=3&offset=2").json
    assert ([it["term"] for it in page["terms"]], page["total"]) == (list(terms)[2:5], len(terms))
    assert list(listed(kind="verb")) == [term for term, it in terms.items() if it["kind"] == "verb"] != []


def test_the_list_is_a_spreadsheet_too(client):
    reply = client.get("/corpora/pump/terms?format=csv&to=fr&q=gasket&kind=noun")
    rows = {it["term"]: it for it in csv.DictReader(io.StringIO(reply.data.decode("utf-8-sig")))}
    assert [rows["gasket"][it] for it in ("translation", "frequency", "verbs")] == ["joint", "6", "replace"]


def test_what_the_reference_has_as_often_sinks(service, listed):
    store(service, "seals", [it for it in EN if "gasket" in it])
    plain, compared = listed(), listed(against="seals")
    assert compared["gasket"]["score"] == 0 < plain["gasket"]["score"]
    assert compared["heat exchanger"]["score"] >= plain["heat exchanger"]["score"]


@pytest.mark.parametrize(("name", "text"), [("new", None), ("figures", "1 2 3 ..."), ("small-words", "It is so.")])
def test_a_corpus_may_have_no_terms(service, listed, name, text):
    service.corpora.ensure(name, "en")
    if text:
        store(service, name, [text])
    assert listed(name) == {}


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("none/terms", 404),
        ("pump/terms?against=none", 404),
        ("pump/terms?against=pump", 422),
        ("pump/terms?lang=it", 422),
    ],
)
def test_a_wrong_corpus_or_language_is_refused(client, path, status):
    assert client.get(f"/corpora/{path}").status_code == status


def test_a_language_model_takes_part_in_the_ranking(service, tmp_path):
    checkpoint = str(make_checkpoint(tmp_path / "tiny"))
    models = {"language_models": True, "language_model": {"en": checkpoint}}
    installed = Installation(checkpoint, service.settings.models_dir).folder
    try:
        helped = Collocant(Settings(data_dir=service.settings.data_dir, **models)).terms("pump")
    finally:
        shutil.rmtree(installed)
        installed.with_suffix(".lock").unlink(missing_ok=True)
    plain = service.terms("pump")
    assert installed.name in helped["signature"]
    assert installed.name not in plain["signature"]
    assert [it["score"] for it in helped["terms"]] != [it["score"] for it in plain["terms"]]


@pytest.mark.parametrize(
    ("lang", "text", "cited"),
    [
        ("es", "Los programas de vacunación plurianuales son caros.", "programa de vacunación plurianual"),
        ("pt", "As válvulas hidráulicas são caras.", "válvula hidráulica"),
        ("nl", "Het hydraulische systeem is erg duur.", "hydraulisch systeem"),
        ("en", "The hydraulic valves are costly. " * 6, "hydraulic valves"),
    ],
)
def test_a_term_is_cited_in_the_singular_unless_it_keeps_to_the_plural(store_text, listed, lang, text, cited):
    assert cited in listed(store_text(f"{text} {text}", lang))
