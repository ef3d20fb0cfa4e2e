import io
import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from collocant.api.app import create_app
from collocant.grammar.types import TYPES
from collocant.ranking.measures import MEASURES
from collocant.settings import Settings
from tests.texts import DEBATE, DOCUMENTS, WEATHER, frequencies, marked_words


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """One application serves all these tests, so that each language's model is loaded once."""
    return create_app(Settings(data_dir=tmp_path_factory.mktemp("data")))


@pytest.fixture
def extract(client):
    def call(text=None, **options):
        reply = client.post("/extract", json=options | ({"text": text} if text else {}))
        assert reply.status_code == 200, reply.json
        return reply.json

    return call


def test_a_collocation_has_the_contracts_fields(extract):
    text = "It is late. Schools play a role."
    [found] = extract(text, type="v-o")["collocations"]
    example = {
        "text": "Schools play a role.",
        "spans": [[8, 12], [15, 19]],
        "source": {"document": "text", "offset": 12},
    }
    assert found == {
        "lemmas": ["play", "role"],
        "type": "V-O",
        "phrase": "play a role",
        "base": "role",
        "frequency": 1,
        "score": 0.0,
        "examples": [example],
    }


def test_active_clauses_decide_the_wording(extract):
    text = "The decision was taken. The decision was taken again. They took a decision."
    assert extract(text, type="V-O")["collocations"][0]["phrase"] == "take a decision"


def test_every_type_is_found(extract):
    text = (
        "Heavy rain destroyed the railway bridge. We desperately need access to water. The plan is highly "
        "controversial. They depend on farmers. She is aware of the risks. Freedom of speech is under pressure."
    )
    assert {found["type"] for found in extract(text)["collocations"]} == set(TYPES)


@pytest.mark.parametrize("measure", MEASURES)
def test_the_minimum_frequency_holds_under_every_measure(extract, measure):
    text = "They keep promises. " * 3 + "They break promises. " * 2
    reply = extract(text, measure=measure.upper(), min_frequency=3)
    assert frequencies(reply) == {"keep promise": 3}
    assert f"measure:{measure}" in reply["signature"]


def test_filters_by_word_score_and_rank(extract):
    assert frequencies(extract(DEBATE, word="ARGUMENTS", type="V-O")) == {"present argument": 3, "reject argument": 1}
    whole = extract(DEBATE)["collocations"]
    assert extract(DEBATE, min_rank=2, max_rank=3)["collocations"] == whole[1:3]
    best = whole[0]["score"]
    assert extract(DEBATE, min_score=best)["collocations"] == [it for it in whole if it["score"] == best]


CLEAN = "L'enquête a été menée par la police. Le témoin a attiré l'attention des enquêteurs."


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("par la", "par\r\nla").replace("attiré ", "attiré\r\n"),
        CLEAN.replace("'", "’"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.upper(),
        "🙂 " + CLEAN.replace("police.", "police 🚓."),
    ],
)
def test_text_as_people_type_it_gives_the_same_pairs(extract, text):
    reply = extract(text)
    assert reply["lang"] == "fr"
    assert frequencies(reply) == frequencies(extract(CLEAN)) != {}


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(st.text(max_size=30), st.sampled_from(["\n\n", "\r\n\r\n"]))
def test_offsets_point_into_the_text_as_sent(extract, before, blank_line):
    text = f"{before}{blank_line}Both sides reached an agreement."
    [found] = extract(text, lang="en", word="agreement", type="V-O")["collocations"]
    [example] = found["examples"]
    assert text[example["source"]["offset"] :] == example["text"]
    assert marked_words(example) == ["reached", "agreement"]


def test_each_place_in_a_posted_text_can_be_an_example(extract):
    [found] = extract("We pay rent. " * 3, examples=5)["collocations"]
    assert [example["source"]["offset"] for example in found["examples"]] == [0, 13, 26]


def test_no_pair_crosses_documents(extract):
    reply = extract(texts=["They finally signed", "the treaty", "We signed the lease."], type="V-O", lang="en")
    assert frequencies(reply) == {"sign lease": 1}
    assert reply["collocations"][0]["examples"][0]["source"]["document"] == "2"


def test_the_reference_changes_scores_but_not_frequencies(extract, store, client):
    store("own", DOCUMENTS)
    text = "They presented an argument and ate a cake."
    pooled, alone = extract(text, type="V-O"), extract(text, type="V-O", reference="none")
    client.delete("/corpora/own")
    assert frequencies(pooled) == frequencies(alone) == {"present argument": 1, "eat cake": 1}
    assert alone["collocations"][0]["score"] == alone["collocations"][1]["score"]
    assert pooled["collocations"][0]["score"] > pooled["collocations"][1]["score"]
    assert "reference:own@1" in pooled["signature"]


def test_a_file_gives_what_its_text_gives(client, extract):
    file = io.BytesIO(WEATHER.encode("utf-16")), "WEATHER.TXT"
    reply = client.post("/extract", data={"file": file, "type": ["A-N", "V-O"]})
    assert frequencies(reply.json) == frequencies(extract(WEATHER, type=["A-N", "V-O"]))


@pytest.mark.parametrize("options", [{}, {"lang": "en"}])
def test_files_in_different_languages_are_refused(client, options):
    texts = {"debate.txt": DEBATE, "pluie.txt": "La pluie a détruit le vieux pont de la ville. " * 4}
    files = [(io.BytesIO(text.encode()), name) for name, text in texts.items()]
    reply = client.post("/extract", data={"file": files, **options})
    assert reply.status_code == 422
    assert "pluie.txt is in fr" in reply.json["message"]


def test_json_saved_with_a_byte_order_mark_is_read(client):
    assert client.post("/extract", data='{"text": "We pay rent."}'.encode("utf-8-sig")).json["total"] == 1


def test_csv_is_safe_to_open_in_a_spreadsheet(client):
    reply = client.post("/extract", json={"text": "=1+1 caused heavy rain.", "format": "CSV", "type": "A-N"})
    assert reply.mimetype == "text/csv"
    assert '"\'=1+1 caused heavy rain."' in reply.text


def test_posted_text_is_written_nowhere(client, service):
    client.post("/extract", json={"text": "The zebrafinch sang a song."})
    assert not any(
        b"zebrafinch" in path.read_bytes() for path in service.settings.data_dir.rglob("*") if path.is_file()
    )


def test_a_phrase_is_cited_with_the_indefinite_article_unless_that_is_rare(service):
    def phrase(definite):
        text = "They made the decision. " * definite + "They made a decision."
        return service.extract(text, lang="en", type="V-O")["collocations"][0]["phrase"]

    assert (phrase(2), phrase(4)) == ("make a decision", "make the decision")
