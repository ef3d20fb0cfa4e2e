import math
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collocant.ranking.chunks.growth import CHUNK_MEASURES, ChunkOptions, find_chunks
from collocant.ranking.chunks.text import ChunkText, chunk_columns
from tests.extraction.samples import by_phrase, marked

ENDINGS = ["soon", "fast", "far", "well", "often", "high", "long", "early", "late", "much", "low", "hard"]
POSSIBLE = " ".join(f"Do x{number} y{number} as {word} as possible, z{number}." for number, word in enumerate(ENDINGS))

sentences = st.lists(st.lists(st.sampled_from("abc"), min_size=1, max_size=9), min_size=1, max_size=8)


def text_of(documents):
    pieces = [(str(n), 0, "\n\n".join(map(" ".join, it))) for n, it in enumerate(documents)]
    return ChunkText(chunk_columns([pieces], "en"), "en")


def found(documents, **recipe):
    text = text_of(documents)
    chunks = find_chunks(text, ChunkOptions(**recipe))
    return {
        tuple((slot, text.vocabulary[code]) for slot, code in enumerate(slots) if code): (frequency, score)
        for slots, frequency, score in zip(*(column.tolist() for column in chunks), strict=True)
    }


def counted(document, gaps=2):
    """Every chunk of 1 to 5 words, the slow way."""
    return Counter(
        tuple((slot, words[start + slot]) for slot in (0, *later))
        for words in document
        for start in range(len(words))
        for size in range(5)
        for later in combinations(range(1, min(size + gaps + 1, len(words) - start)), size)
    )


def grown(document, score, cutoff, gaps):
    """The paper's algorithm, one chunk at a time."""
    counts, total, scores = counted(document, gaps), sum(map(len, document)), {}
    for chunk in sorted((it for it in counts if len(it) > 1 and counts[it] > 1), key=len):
        rarest = 5 if chunk[-1][0] + 1 - len(chunk) == 2 else 2
        ways = [
            score(counts[chunk], counts[base], counts[((0, word),)], total)
            for place, (_, word) in enumerate(chunk[1:], 1)
            if (base := chunk[:place] + chunk[place + 1 :]) in scores or len(base) == 1
        ]
        if ways and max(ways) >= cutoff and all(counts[((0, word),)] >= rarest for _, word in chunk):
            scores[chunk] = max(ways)
    return scores


@given(st.lists(sentences, min_size=1, max_size=3), st.integers(0, 2), st.sampled_from([0.0301, 0.1501]))
def test_growth_agrees_with_a_plain_reading_of_the_method(documents, gaps, cutoff):
    each = [grown(it, lambda both, first, second, _: both**2 / (first * second), cutoff, gaps) for it in documents]
    counts = counted([words for document in documents for words in document])
    expected = {chunk: (counts[chunk], max(it.get(chunk, 0) for it in each)) for scores in each for chunk in scores}
    assert found(documents, measure="scp", cutoff=cutoff, gaps=gaps, subchunks=True) == expected


@given(sentences, st.sampled_from(list(CHUNK_MEASURES)))
def test_a_chunk_goes_only_if_a_longer_one_holds_it_and_scores_as_high(document, measure):
    every = found([document], measure=measure, cutoff=-100, subchunks=True)
    assert all(math.isfinite(score) for _, score in every.values())
    kept = {it for it in every if not any(set(it) < set(other) and every[other][1] >= every[it][1] for other in every)}
    assert set(found([document], measure=measure, cutoff=-100)) == kept


@pytest.mark.parametrize(
    ("measure", "score"),
    [("frequency", 3), ("PMI", math.log2(3 * 12 / (4 * 3))), ("SCP", 9 / 12), ("ME", 6 / 7 * 3 / 12), ("llr", 8.997)],
)
def test_each_measure_against_a_value_worked_out_apart(extract, measure, score):
    ranking = extract(
        "Red wine one. Red wine two. Red wine three. Red four five.", method="chunks", measure=measure, cutoff=0
    )
    assert by_phrase(ranking)["red wine"]["score"] == pytest.approx(score, abs=1e-3)


def test_too_many_chunks_are_refused(client, monkeypatch):
    monkeypatch.setattr("collocant.ranking.chunks.growth.MOST_CHUNKS", 10)
    body = {"text": "one two three four five " * 9, "lang": "en", "method": "chunks", "gaps": 2, "cutoff": -100}
    reply = client.post("/extract", json=body)
    assert reply.status_code == 413 and "`cutoff`" in reply.json["message"]


def test_a_chunk_with_a_gap(extract):
    [chunk] = extract(POSSIBLE, method="chunks", measure="frequency", word="possible", type="w-_-w-w")["collocations"]
    assert (chunk["phrase"], chunk["lemmas"], chunk["base"]) == (
        "as _ as possible",
        ["as", "as", "possible"],
        "possible",
    )
    assert (chunk["frequency"], marked(chunk["examples"][0])) == (12, ["as", "as", "possible"])
    assert all("_" not in phrase for phrase in by_phrase(extract(POSSIBLE, method="chunks", gaps=0)))
    assert {len(it["lemmas"]) for it in extract(POSSIBLE, method="chunks", length=3)["collocations"]} == {3}


def test_documents_are_counted_apart_unless_they_are_short(extract):
    texts = ["Red wine is good.", "Red wine was poured."]
    longer = [text + "".join(f" w{number}n{word}" for word in range(200)) for number, text in enumerate(texts)]
    for documents, options in ((texts, {}), (longer, {"by_document": False})):
        assert list(by_phrase(extract(documents, method="chunks", cutoff=0, **options))) == ["red wine"]
    for documents, options in ((longer, {}), (texts, {"by_document": True})):
        assert extract(documents, method="chunks", cutoff=0, **options)["total"] == 0


@pytest.mark.parametrize(
    ("lang", "text", "words", "phrase"),
    [
        ("en", "We’LL see. We'll go.", ["we", "'ll"], "we'll"),
        ("it", "Vedo l’uomo. L'uomo parla.", ["l'", "uomo"], "l'uomo"),  # no Italian pipeline is installed
        ("fr", "Un café, noir. Ce cafe\u0301 noir.", ["café", "noir"], "café noir"),
    ],
)
def test_words_are_lower_case_and_contractions_split(extract, lang, text, words, phrase):
    assert by_phrase(extract(text, lang=lang, method="chunks", cutoff=0))[phrase]["lemmas"] == words


def test_given_chunks_are_marked_wherever_they_stand(extract):
    texts = ["Nothing here.", "😀 Hello. Come AS soon as possible, as fast as you can. It is as. Good as new."]
    ranking = extract(texts, method="chunks", chunks=["as _ as", "As _ as possible", "as _ as", "not there"], limit=1)
    assert (ranking["total"], ranking["collocations"][0]["frequency"]) == (2, 3)
    assert [(it["chunk"], it["document"], [texts[1][a:b] for a, b in it["spans"]]) for it in ranking["marks"]] == [
        ("as _ as", "1", ["AS", "as"]),
        ("as _ as possible", "1", ["AS", "as", "possible"]),
        ("as _ as", "1", ["as", "as"]),
        ("as _ as", "1", ["as", "as"]),
    ]
