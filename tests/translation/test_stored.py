import csv
import io

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from collocant.api.app import create_app
from collocant.cli.root import root
from tests.contract import checked_client
from tests.translation.samples import EN, FR, marked, store


def translate(client, collocation, **options):
    return client.get("/translate", query_string={"collocation": collocation, "to": "fr"} | options).json


def phrases(reply):
    return [it["phrase"] for it in reply["translations"]]


@pytest.mark.parametrize(
    ("typed", "lang", "to", "phrase", "kind"),
    [
        ("Played a role", "en", "fr", "jouer un rôle", "V-O"),
        ("play an important role", "en", "fr", "jouer un rôle important", "V-A-N"),
        ("reached agreement", "en", "fr", "parvenir à un accord", "V-P-N"),
        ("climate change", "en", "fr", "changement climatique", "A-N"),
        ("took part in", "en", "fr", "participer à", "V-P"),
        ("climate change", "en", "de", "Klimawandel", "N"),
        ("Klimawandel", "de", "en", "climate change", "N-N"),
        ("a pris une décision", "fr", "en", "make a decision", "V-O"),
        ("jouer un rôle", "fr", "de", "eine Rolle spielen", "V-O"),
    ],
)
def test_the_first_translation(stocked, typed, lang, to, phrase, kind):
    best = translate(stocked, typed, lang=lang, to=to)["translations"][0]
    assert (best["phrase"], best["type"]) == (phrase, kind)


def test_renderings_have_counts_shares_and_marks_on_both_sides(stocked):
    reply = translate(stocked, "make a decision")
    first, second = reply["translations"]
    assert [(it["lemmas"][0], it["frequency"], it["share"]) for it in (first, second)] == [
        ("prendre", 3, 0.6),
        ("adopter", 2, 0.4),
    ]
    assert first["confidence"] >= second["confidence"]
    example = second["examples"][0]
    assert (marked(example["original"]), marked(example)) == (["made", "decision"], ["adopté", "décision"])
    assert FR[EN.index(example["original"]["text"])] == example["text"]
    assert reply["sources"] == [{"name": "news", "kind": "corpus", "status": "ok", "contexts": 5}]
    few = translate(stocked, "make a decision", contexts=4, renderings=1, examples=0)
    assert (few["contexts"], few["collocation"]["frequency"], len(few["translations"])) == (4, 5, 1)


def test_a_paraphrase_gives_silence_and_the_sentences(stocked):
    reply = translate(stocked, "break the ice")
    assert reply["translations"] == [] and "No translation is sure" in reply["message"]
    [example] = reply["examples"]
    assert (marked(example["original"]), example["text"], example["spans"]) == (["broke", "ice"], FR[12], [])


@pytest.mark.parametrize("typed", ["wage war", "the", "?", "role of schools"])
def test_what_is_not_there_gives_nothing(stocked, typed):
    reply = translate(stocked, typed)
    assert (reply["collocation"], reply["translations"]) == (None, [])
    assert reply["message"] == "No aligned sentence has this collocation."


def test_the_type_restricts_the_reading(stocked):
    assert phrases(translate(stocked, "play role", type="A-N")) == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"to": "en"}, "two languages"), ({"corpus": "other"}, "other"), ({"glossary": "none"}, "none")],
)
def test_bad_requests_name_their_cause(stocked, options, cause):
    reply = translate(stocked, "play a role", **options)
    assert reply["code"] in (404, 422) and cause in reply["message"]


def test_approved_translations_come_first(stocked):
    glossaries = stocked.application.extensions["collocant"].glossaries
    stocked.post("/glossaries", json={"name": "house", "lang": "en", "to": "fr"})
    try:
        for wording in ("adopter une décision", "trancher"):
            entry = {"phrase": "make a decision", "translation": wording, "note": "House style"}
            assert stocked.post("/glossaries/house/entries", json=entry).status_code == 201
        found = translate(stocked, "made decisions")["translations"]
    finally:
        glossaries.delete("house")
    assert [(it["phrase"], it["approved"], it["frequency"], it.get("glossary")) for it in found] == [
        ("adopter une décision", True, 2, "house"),
        ("trancher", True, 0, "house"),
        ("prendre une décision", False, 3, None),
    ]


def test_a_language_that_is_not_parsed_is_answered_from_glossaries(stocked):
    service = stocked.application.extensions["collocant"]
    stocked.post("/glossaries", json={"name": "nordic", "lang": "en", "to": "sv"})
    try:
        stocked.post("/glossaries/nordic/entries", json={"phrase": "make a decision", "translation": "fatta beslut"})
        found, lacking = (service.translate(typed, "Swedish") for typed in ("made decisions", "play a role"))
        [listed] = service.translator.segment("The judge made a decision.", "sv-SE", lang="en")["collocations"]
        over_http = stocked.get("/translate?collocation=made+decisions&to=swe").json
        body = {"text": "The judge made a decision.", "lang": "en", "to": "sv"}
        [posted] = stocked.post("/translate/segment", json=body).json["collocations"]
        environment = {"COLLOCANT_DATA_DIR": str(service.settings.data_dir)}
        printed = CliRunner().invoke(root, "translate made decisions --to Swedish", env=environment).output
    finally:
        service.glossaries.delete("nordic")
    assert "fatta beslut (approved)" in printed
    for answer in (found, listed, over_http, posted):
        assert [(it["phrase"], it["glossary"]) for it in answer["translations"]] == [("fatta beslut", "nordic")]
    assert lacking["translations"] == [] and "from en into sv" in lacking["message"]


def test_own_corpora_come_before_starters_and_builds_are_announced(client, service):
    assert "No text in both en and fr" in translate(client, "make a decision")["message"]
    service.corpora.ensure("general", "en", starter=True)
    store(service, "general", EN[:12], fr=FR[:12])
    service.corpora.ensure("mine", "en")
    documents = [{"name": "a", "text": " ".join(EN[13:]), "translations": {"fr": " ".join(FR[13:])}}]
    job = service.corpora.add_documents("mine", documents)
    reply = translate(client, "make a decision")
    assert (phrases(reply), reply["building"]) == (["prendre une décision"], ["mine"])
    service.finish(job)
    assert phrases(translate(client, "make a decision")) == ["adopter une décision", "prendre une décision"]


def test_another_worker_reads_what_the_first_derived(stocked, stocked_settings, monkeypatch):
    first = translate(stocked, "make a decision")
    monkeypatch.setattr("collocant.translation.parallel.bitext.vocabulary_of", lambda _: pytest.fail("derived again"))
    assert translate(checked_client(create_app(stocked_settings)), "make a decision") == first


def test_a_segment_gives_each_known_collocation_with_its_places(stocked):
    text = "😀 Nurses played a role. They reached an agreement, and cats chase mice."
    found = stocked.post("/translate/segment", json={"text": text, "to": "fr"}).json["collocations"]
    assert [phrases(it) for it in found] == [["jouer un rôle"], ["parvenir à un accord"]]
    assert marked({"text": text, "spans": found[1]["occurrences"][0]}) == ["reached", "agreement"]
    assert stocked.post("/translate/segment", json={"text": "a " * 6000, "to": "fr"}).status_code == 413


def test_the_concordance_pages(stocked):
    def page(**options):
        query = {"collocation": "make a decision", "to": "fr"} | options
        return stocked.get("/translate/concordance", query_string=query).json

    whole = page()
    assert whole["total"] == len(whole["lines"]) == 5
    assert {marked(line)[0] for line in whole["lines"]} == {"pris", "adopté"}
    assert [it["text"] for it in page(limit=2, offset=2)["lines"]] == [it["text"] for it in whole["lines"][2:4]]
    assert page(offset=9)["lines"] == []


def test_the_bilingual_list(stocked):
    path = "/corpora/news/translations?to=fr&type=V-O&limit=3"
    listed = stocked.get(path).json["collocations"]
    assert len(listed) == 3 and (listed[0]["phrase"], listed[0]["frequency"]) == ("make a decision", 5)
    rows = list(csv.DictReader(io.StringIO(stocked.get(f"{path}&format=csv").data.decode("utf-8-sig"))))
    assert [row["translation"] for row in rows[:2]] == phrases(listed[0])
    assert rows[0]["translated example"] in FR


def test_only_corpora_that_may_bring_translations_are_waited_for(client, service):
    for name in ("general-en", "europarl-sample"):
        service.corpora.pull(name, starter=True)  # queued, and never run
    reply = client.get("/translate?collocation=play+role&to=fr").json
    assert reply["building"] == ["europarl-sample"] and "general-en" not in reply["message"]


WORDS = sorted({word for sentence in EN for word in sentence.split()} | {"by", "no", "to", "up", "one's", "-", "l'"})


@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=5))
@settings(max_examples=60)
def test_any_words_get_an_answer_whose_marks_lie_in_their_sentences(stocked, words):
    reply = translate(stocked, " ".join(words))
    examples = [*reply["examples"], *(it for rendering in reply["translations"] for it in rendering["examples"])]
    assert bool(examples) == bool(reply["contexts"])
    assert all(marked(it["original"]) and all(marked(it["original"])) and all(marked(it)) for it in examples)


def test_every_run_of_a_sentences_words_that_ends_in_a_noun_is_found(stocked):
    words = ["Farmers", "in", "Peru", "fear", "climate", "change"]
    runs = [words[start:stop] for stop in (1, 3, 6) for start in range(stop)]
    assert [run for run in runs if not translate(stocked, " ".join(run))["contexts"]] == []
