import io
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from collocant.corpora.reading.links import links_between
from collocant.corpora.storing.shard_indexes import ShardIndex
from collocant.formats.tmx import read_tmx
from tests.translation.samples import DE, EN, FR

UNRELATED = [f"Battez les œufs avec le sucre{', puis encore' * (n * 7 % 9)} dans le saladier." for n in range(40)]


def test_lists_give_links_alone(client):
    reply = client.post("/align", json={"source": EN, "target": FR[:4] + FR[5:]}).json
    assert set(reply) == {"links", "parallel"}
    assert [(it["source"], it["target"]) for it in reply["links"][-2:]] == [([14], [13]), ([15], [14])]


def test_texts_give_their_sentences_with_offsets(client):
    source, target = "😀 " + "\r\n".join(EN), "  ".join(FR)
    reply = client.post("/align", json={"source": source, "target": target}).json
    assert [it["text"] for it in reply["target_sentences"]] == FR and (reply["lang"], reply["to"]) == ("en", "fr")
    assert all(source[it["start"] : it["end"]] == it["text"] for it in reply["source_sentences"])
    assert all(it["source"] == it["target"] for it in reply["links"])


def test_unrelated_texts_are_reported(stocked):
    body = {"source": EN, "target": UNRELATED, "lang": "en", "to": "fr"}
    reply = stocked.post("/align", json=body).json
    assert not reply["parallel"] and "not seem to be translations" in reply["message"]
    assert stocked.post("/align", json=body | {"format": "tmx"}).status_code == 422
    assert stocked.post("/translate", json=body | {"collocation": "play a role"}).json["message"] == reply["message"]


def test_posted_text_as_a_memory(client):
    reply = client.post("/align", json={"source": [*EN, "A < B & 7."], "target": [*FR, "A < B & 7."], "format": "tmx"})
    units = [unit.segments for unit in read_tmx(io.BytesIO(reply.data))]
    assert (units[0], units[-1]["fr"]) == ({"en": EN[0], "fr": FR[0]}, "A < B & 7.")


def test_pairs_that_the_caller_has_made_are_exported_as_they_are(client):
    body = {"source": EN, "target": UNRELATED[: len(EN)], "paired": True, "format": "tmx"}
    units = read_tmx(io.BytesIO(client.post("/align", json=body).data))
    assert [(it.segments["en"], it.segments["fr"]) for it in units] == list(zip(EN, body["target"], strict=True))


def test_a_corpus_as_a_memory_between_two_of_its_translations(stocked):
    units = [it.segments for it in read_tmx(io.BytesIO(stocked.get("/corpora/news/memory?lang=fr&to=de").data))]
    assert len(units) >= len(EN) - 2
    assert {(it["fr"], it["de"]) for it in units} <= set(zip(FR, DE, strict=True))
    assert "It has: English, French, German" in stocked.get("/corpora/news/memory?to=es").json["message"]


def test_a_stored_document_comes_with_its_translations(stocked):
    [document] = [it for it in stocked.get("/corpora/news/documents").json["documents"] if "de" in it["languages"]]
    address = f"/corpora/news/documents/{document['name']}?lang=fr&to=de"
    whole, part = stocked.get(address).json, stocked.get(f"{address}&start=100&length=200").json
    pairs = [(whole["text"][it["start"] : it["end"]], it["text"]) for it in whole["translations"]]
    assert len(pairs) >= len(EN) - 2 and set(pairs) <= set(zip(FR, DE, strict=True))
    assert [] != part["translations"] == [it for it in whole["translations"] if 100 <= it["start"] < 300]


@pytest.mark.parametrize(
    ("change", "code", "cause"),
    [
        ({"source": " "}, 422, "source is empty"),
        ({"target": []}, 422, "target is empty"),
        ({"target": ["Un.", 2]}, 422, "list of sentences"),
        ({"target": FR[1:], "paired": True}, 422, "same length"),
        ({"to": "xx"}, 422, "Unknown language"),
        ({"source": ["a" * 1_000_000], "target": "b" * 1_000_001}, 413, "COLLOCANT_MAX_TEXT_CHARACTERS"),
    ],
)
def test_bad_input_is_refused(client, change, code, cause):
    reply = client.post("/align", json={"source": EN, "target": FR} | change)
    assert reply.status_code == code and cause in reply.json["message"]


@st.composite
def anchored(draw, originals=12):
    """A translation of so many originals, as a shard index with nothing but its anchors."""
    cuts = sorted({0, originals, *draw(st.sets(st.integers(1, originals - 1)))})
    anchors = []
    for start, stop in pairwise(cuts):
        anchors += [(start, stop if draw(st.integers(0, 4)) else start)] * draw(st.integers(0, 2))
    index = SimpleNamespace(sentence_starts=np.arange(len(anchors) + 1), is_present=lambda tokens: tokens >= 0)
    return ShardIndex(index, None, *np.array(anchors, np.uint32).reshape(-1, 2).T, dict)


@given(anchored(), anchored())
def test_both_sides_of_a_link_stand_for_the_same_originals(one, other):
    def originals(shard_index, start, stop):
        return range(shard_index.anchor_starts[start], shard_index.anchor_stops[stop - 1])

    links = np.transpose(links_between(one, other)).tolist()
    assert all(originals(one, a, b) == originals(other, c, d) != range(0) for a, b, c, d in links)
    assert [[c, d, a, b] for a, b, c, d in links] == np.transpose(links_between(other, one)).tolist()
