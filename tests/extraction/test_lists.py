"""What holds for every kind of list, on posted text, on files and on a stored corpus."""

import csv
import io
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from collocant.cli.root import root
from tests.extraction.samples import ROLES, by_phrase

DOCUMENTS = {"0": ROLES, "1": "Good teachers play a key role in schools. They play a key role in towns."}
FRENCH = "Les bons professeurs jouent un rôle important à l'école. Ils jouent un rôle important en ville."
KINDS = [
    {},
    {"length": 3},
    {"method": "chains"},
    {"method": "window"},
    {"method": "patterns"},
    {"method": "chunks", "cutoff": 1},
    {"known": ["take place", "play a key role"]},
]


@pytest.fixture(scope="module")
def stored(service, client):
    service.corpora.ensure("talks", "en")
    first, second = ({"name": name, "text": text} for name, text in DOCUMENTS.items())
    service.finish(service.corpora.add_documents("talks", [first]))
    service.finish(service.corpora.add_documents("talks", [second | {"translations": {"fr": FRENCH}}]))
    return lambda **query: client.get("/corpora/talks/collocations", query_string=query)


def essentials(ranking):
    found = ranking["collocations"]
    return ranking["total"], [(it["lemmas"], it["type"], it["frequency"], round(it["score"], 6)) for it in found]


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_stored_text_gives_what_posted_text_does(client, stored, kind):
    posted = client.post("/extract", json={"texts": list(DOCUMENTS.values()), "reference": "none"} | kind).json
    ranking = stored(**kind).json
    assert ranking["total"] and essentials(ranking) == essentials(posted)
    for example in (example for it in ranking["collocations"] for example in it["examples"]):
        assert DOCUMENTS[example["source"]["document"]].startswith(example["text"], example["source"]["offset"])


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_filters_and_pages_cut_one_fixed_list(extract, kind):
    whole = extract(ROLES, limit=1000, **kind)["collocations"]
    page = extract(ROLES, min_rank=2, max_rank=6, offset=1, limit=3, **kind)
    assert (page["collocations"], page["total"]) == (whole[2:5], len(whole[1:6]))
    assert extract(ROLES, min_frequency=3, **kind)["collocations"] == [it for it in whole if it["frequency"] >= 3]
    lowest = whole[3]["score"]
    assert extract(ROLES, min_score=lowest, **kind)["collocations"] == [it for it in whole if it["score"] >= lowest]
    assert extract(ROLES, word="roles", **kind)["collocations"] == [it for it in whole if "role" in it["lemmas"]]
    wanted = whole[0]["type"]
    assert extract(ROLES, type=wanted, **kind)["collocations"] == [it for it in whole if it["type"] == wanted]


@pytest.mark.parametrize("kind", KINDS, ids=str)
@pytest.mark.parametrize("text", ["…", "😀", "Yes"])
def test_a_text_with_nothing_to_find(extract, kind, text):
    assert extract(text, word="role", **kind)["collocations"] == []


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_an_empty_corpus(service, client, kind):
    service.corpora.ensure("empty", "en")
    assert client.get("/corpora/empty/collocations", query_string=kind).json["total"] == 0


@pytest.mark.parametrize("kind", [{"length": 3}, {"method": "window"}], ids=str)
def test_the_reference_adds_to_scores_but_not_to_frequency(extract, stored, kind):
    best = extract("We play an important role.", reference="talks", measure="frequency", word="important", **kind)[
        "collocations"
    ][0]
    assert (best["frequency"], best["score"]) == (1, 5)


def test_a_reference_gives_the_pairs_and_chains_of_all_its_shards(service, extract, monkeypatch):
    monkeypatch.setattr("collocant.corpora.storing.shards.SHARD_CHARACTERS", 1)
    monkeypatch.setattr("collocant.corpora.storing.batches.BATCH_CHARACTERS", 1)
    documents = [{"name": name, "text": f"{name} play an important role."} for name in ("You", "They")]
    service.corpora.ensure("large", "en")
    service.finish(service.corpora.add_documents("large", documents))
    assert len(service.corpora.catalogue.get("large").shards) == 2
    ranking = extract("We play an important role.", reference="large", measure="frequency", type=["V-O", "V-A-N"])
    assert {it["type"]: it["score"] for it in ranking["collocations"]} == {"V-O": 3, "V-A-N": 3}


def test_a_translations_side_and_the_exports(stored):
    assert by_phrase(stored(lang="fr", length=3).json)["jouer un rôle important"]["frequency"] == 2
    assert "rôle important" in " ".join(by_phrase(stored(lang="fr", method="chunks", cutoff=1).json))
    listed = stored(length=3).json["collocations"]
    assert list(map(json.loads, stored(length=3, format="jsonl").text.splitlines())) == listed
    rows = csv.DictReader(io.StringIO(stored(length=3, format="csv").data.decode("utf-8-sig")))
    assert [row["phrase"] for row in rows] == [it["phrase"] for it in listed]
    assert stored(length=3, format="CSV").data == stored(length=3, format="csv").data


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"method": "window", "length": 3}, "pairs only"),
        ({"method": "window", "type": "V-O"}, "V-N"),
        ({"method": "chunks", "measure": "dice"}, "mutual-expectation"),
        ({"method": "chunks", "type": "V-O"}, "W-_-W"),
        ({"method": "chunks", "reference": "talks"}, "`reference`"),
        ({"method": "chunks", "chunks": ["_ as"]}, "no chunk"),
        ({"method": "chunks", "chunks": ["as _ as"], "cutoff": 3}, "only marked"),
        ({"method": "chains", "type": "V-O"}, "no type V-O"),
        ({"method": "magic"}, "window"),
        ({"measure": "scp"}, "method=chunks"),
        ({"gaps": 1}, "method=chunks"),
        ({"length": 6}, "length"),
        ({"length": 3, "type": "V-O"}, "V-A-N"),
        ({"type": "V-X"}, "N-Conj"),
    ],
)
def test_wrong_combinations_are_refused(client, options, cause):
    reply = client.post("/extract", json={"text": ROLES, "lang": "en"} | options)
    assert reply.status_code == 422 and cause in reply.text


def test_a_files_text_is_given_back(client):
    reply = client.post("/extract/text", data={"file": (io.BytesIO(b"<p>Heavy <b>rain</b></p>"), "a.html")})
    assert [(it["name"], it["text"].strip()) for it in reply.json["documents"]] == [("a.html", "Heavy rain")]
    assert client.post("/extract/text", json={"file": "a.html"}).status_code == 422


def test_a_memory_is_given_back_with_its_translations(client):
    reply = client.post("/extract/text", data={"file": (io.BytesIO(b"en\tfr\nHeavy rain.\tForte pluie."), "a.tsv")})
    assert [(it["text"], it["translations"]) for it in reply.json["documents"]] == [
        ("Heavy rain.", {"fr": "Forte pluie."})
    ]


def test_the_commands(service, stored, tmp_path, monkeypatch):
    def run(line):
        result = CliRunner().invoke(root, line.split(), env={"COLLOCANT_DATA_DIR": str(service.settings.data_dir)})
        assert result.exit_code == 0, result.output
        return result.stdout

    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.txt").write_text(ROLES, encoding="utf-8")
    (tmp_path / "list.txt").write_text("play _ important role\r\n\r\n", encoding="utf-16")
    from_files = json.loads(run("extract a.txt --length 3 --reference none --format json"))
    from_python = service.extract(ROLES, length=3, reference="none")
    assert (essentials(from_files), list(by_phrase(from_files))) == (
        essentials(from_python),
        list(by_phrase(from_python)),
    )
    assert run("extract a.txt --method chunks --chunks-from list.txt").count("play _ important role") == 1
    assert "peace and security" in run("corpus collocations talks --method patterns")


@pytest.mark.parametrize("options", [{}, {"type": ["V-O", "A-N"]}, {"measure": "pmi", "offset": 3}, {"examples": 50}])
def test_a_page_that_is_worded_alone_equals_that_part_of_the_whole_list(extract, options):
    texts = [*DOCUMENTS.values(), (Path(__file__).parents[1] / "parsing/texts/prose/en.txt").read_text("utf-8")]
    whole, page = (extract(texts, limit=limit, **options) for limit in (10_000, 20))
    assert whole["total"] == page["total"] > 20
    assert page["collocations"] == whole["collocations"][:20]
