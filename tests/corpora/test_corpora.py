"""Stored corpora through the API, with their jobs run in this process."""

import errno
import io
import zipfile

import pytest

from collocant.api.app import create_app
from collocant.corpora.intake.upkeep import Upkeep
from collocant.corpora.storing import shards
from collocant.errors import InvalidInputError
from tests.corpora.ready_samples import settings_with
from tests.corpora.support import files
from tests.texts import DEBATE, DOCUMENTS, WEATHER, frequencies

FRENCH = (
    "De fortes pluies ont inondé la vallée. Les fortes pluies ont détruit le vieux pont.\n"
    "Une violente tempête a détruit le port. Un vent fort a suivi la tempête. Le vent violent a cassé une fenêtre."
)


def ranked(client, corpus="own", **query):
    reply = client.get(f"/corpora/{corpus}/collocations", query_string={"limit": 1000, **query}).json
    return [(it["lemmas"], it["type"], it["phrase"], it["frequency"], it["score"]) for it in reply["collocations"]]


def names(client):
    return [it["name"] for it in client.get("/corpora/own/documents").json["documents"]]


def test_a_stored_corpus_ranks_as_its_posted_text_does(client, store):
    job = store("own", DOCUMENTS)
    assert (job["state"], job["progress"], job["added"]) == ("done", 1, 2)
    posted = client.post("/extract", json={"texts": [DEBATE, WEATHER], "reference": "none", "limit": 1000}).json
    expected = [(it["lemmas"], it["type"], it["phrase"], it["frequency"], it["score"]) for it in posted["collocations"]]
    assert ranked(client, determiners=True) == expected != []
    assert [it[0] for it in expected if it not in ranked(client)] == [["own", "argument"]]


def test_documents_added_one_by_one_across_shards_rank_as_those_added_together(client, store, service, monkeypatch):
    store("together", DOCUMENTS)
    monkeypatch.setattr("collocant.corpora.intake.build.TINY_SHARD", 100)
    for document in DOCUMENTS:
        store("own", [document])
    assert len(service.corpora.catalogue.get("own").shards) == 2
    for query in ({}, {"length": 3}, {"method": "window"}):
        assert ranked(client, **query) == ranked(client, "together", **query) != []


def test_an_excerpt_is_put_together_from_the_shards_that_hold_it(client, store, service, monkeypatch):
    monkeypatch.setattr("collocant.corpora.storing.parts.PART_CHARACTERS", 120)
    monkeypatch.setattr("collocant.corpora.storing.batches.BATCH_CHARACTERS", 1)
    monkeypatch.setattr("collocant.corpora.storing.shards.SHARD_CHARACTERS", 150)
    monkeypatch.setattr("collocant.corpora.intake.build._POOL_FROM", 100)
    store("own", DOCUMENTS)
    assert len(service.corpora.catalogue.get("own").shards) > 2
    for start, length in (0, 1000), (60, 170), (300, 5), (2000, 10):
        found = client.get("/corpora/own/documents/debate.txt", query_string={"start": start, "length": length}).json
        assert (found["text"], found["characters"]) == (DEBATE[start : start + length], len(DEBATE))


def test_a_corpus_read_just_before_its_job_ended_still_counts_as_building(store, service):
    store("own", DOCUMENTS[:1])
    earlier = service.corpora.catalogue.get("own")
    assert not service.corpora.summary(earlier)["building"]
    store("own", DOCUMENTS[1:])
    assert service.corpora.summary(earlier)["building"]


@pytest.mark.parametrize("query", [{}, {"min_frequency": 2}, {"measure": "dice", "max_rank": 9}], ids=str)
def test_pages_within_and_past_the_kept_ranks_are_of_one_list(client, store, monkeypatch, query):
    store("own", DOCUMENTS)
    whole = ranked(client, **query)
    monkeypatch.setattr("collocant.ranking.selection._KEPT_RANKS", 4)
    pages = [ranked(client, limit=2, offset=offset, **query) for offset in range(0, len(whole) + 2, 2)]
    assert [entry for page in pages for entry in page] == whole
    assert client.get("/corpora/own/collocations", query_string={"limit": 2, **query}).json["total"] == len(whole)


def test_a_new_corpus_does_not_inherit_the_jobs_of_a_deleted_one(client, store):
    earlier = store("own", DOCUMENTS)
    client.delete("/corpora/own")
    later = store("own", DOCUMENTS)
    assert [it["id"] for it in client.get("/jobs?corpus=own").json["jobs"]] == [later["id"]]
    assert client.get(f"/jobs/{earlier['id']}").json["corpus"] == "(deleted)"


def test_a_translation_without_its_original_is_listed_in_its_own_language(client, service):
    service.corpora.ensure("own", "en")
    service.finish(service.corpora.add_documents("own", [{"name": "a", "text": "", "translations": {"fr": FRENCH}}]))
    found = client.get("/corpora/own/documents/a").json
    assert (found["languages"], found["words"], found["text"]) == (["fr"], len(FRENCH.split()), FRENCH)


def test_small_shards_are_merged_and_their_files_removed(store, service):
    for document in DOCUMENTS:
        store("own", [document])
    corpus = service.corpora.catalogue.get("own")
    assert [folder.name for folder in service.corpora.catalogue.folder(corpus).iterdir()] == [corpus.shards[0]["id"]]
    assert not list(service.corpora.uploads.iterdir())


def test_the_same_text_counts_once(client, store):
    store("own", DOCUMENTS)
    before = ranked(client)
    job = store("own", [{"name": "copy.txt", "text": WEATHER.replace("\n", "\r\n")}, DOCUMENTS[0]])
    assert job["state"] == "done"
    assert {it["name"]: it["reason"][-12:] for it in job["skipped"]}["copy.txt"] == "weather.txt."
    assert (ranked(client), client.get("/corpora/own").json["revision"]) == (before, 1)


def weather(name, *to):
    translations = {"fr": FRENCH, "de": "Starker Regen überflutete das Tal."}
    return {"name": name, "text": WEATHER, "translations": {lang: translations[lang] for lang in to}}


@pytest.mark.parametrize("name", ["a", "b"])
def test_of_one_text_in_an_upload_the_copy_with_most_translations_goes_in(client, store, name):
    job = store("own", [weather("a"), weather(name, "fr")])
    listed = client.get("/corpora/own/documents").json["documents"]
    assert [(it["name"], it["languages"]) for it in listed] == [(name, ["en", "fr"])]
    assert [it["name"] for it in job["skipped"]] == ["a"]


def test_a_file_and_a_memory_of_it_count_once(client, store):
    job = store("own", file=files(a_txt="We pay rent.", a_csv="en,fr\nWe pay rent.,Nous payons le loyer."))
    assert (names(client), len(job["skipped"])) == (["a.csv"], 1)


def test_python_takes_languages_and_paths_as_people_write_them(client, service, tmp_path):
    service.corpora.ensure("own", "en")
    (tmp_path / "c.txt").write_text("We pay tax.")
    documents = [
        weather("a") | {"translations": {"FR-ca": FRENCH}},
        {"name": "b", "text": DEBATE, "translations": None},
    ]
    service.finish(service.corpora.add_documents("own", documents))
    service.finish(service.corpora.add_files("own", [str(tmp_path / "c.txt")], to="FR"))
    listed = client.get("/corpora/own/documents").json["documents"]
    assert sorted(it["languages"] for it in listed) == [["en"], ["en"], ["en", "fr"]]


@pytest.mark.parametrize(
    "fault",
    [{"text": None}, {"name": 1}, {"name": ""}, {"translations": ["fr"]}, {"translations": {"sv": "Det regnar."}}],
)
def test_a_faulty_document_from_python_is_refused_at_once(service, fault):
    service.corpora.ensure("own", "en")
    with pytest.raises(InvalidInputError):
        service.corpora.add_documents("own", [weather("a") | fault])


def test_a_name_may_hold_a_line_break(client, store, service):
    store("own", [{"name": "nl\nx", "text": WEATHER}])
    assert client.get("/corpora/own/documents/nl%0Ax").json["text"] == WEATHER
    service.finish(service.corpora.jobs.get(client.delete("/corpora/own/documents/nl%0Ax").json["id"]))
    assert names(client) == []


def test_replacing_and_removing_documents(client, store, service):
    store("own", [DOCUMENTS[0], {"name": "/tmp dir/b.txt", "text": "We pay rent."}])
    store("expected", [DOCUMENTS[1]])
    for reply in (
        client.put("/corpora/own/documents//tmp dir/b.txt", json={"text": WEATHER}),
        client.delete("/corpora/own/documents/debate.txt"),
    ):
        assert service.finish(service.corpora.jobs.get(reply.json["id"])).state == "done"
    assert (names(client), ranked(client)) == (["/tmp dir/b.txt"], ranked(client, "expected"))
    assert client.delete("/corpora/own/documents/debate.txt").status_code == 404


def test_a_long_document_is_cut_into_parts_and_keeps_its_offsets(client, store, monkeypatch):
    monkeypatch.setattr("collocant.corpora.storing.parts.PART_CHARACTERS", 120)
    store("own", [{"name": "a", "text": WEATHER, "translations": {"fr": FRENCH}}])
    for lang, text, word in (("en", WEATHER, "wind"), ("fr", FRENCH, "vent")):
        assert client.get("/corpora/own/documents/a", query_string={"lang": lang}).json["text"] == text
        lines = client.get("/concordance", query_string={"word": word, "lang": lang}).json["lines"]
        assert [text.index(line["text"]) for line in lines] == [line["source"]["offset"] for line in lines] != []
    assert client.get("/corpora/own/documents/a?start=100&length=50").json["text"] == WEATHER[100:150]


def test_bad_files_are_named_and_the_others_go_in(client, store):
    job = store("own", file=files(good_txt=WEATHER, bad_pdf=b"%PDF-1.7 broken", empty_txt=" ", french_txt=FRENCH))
    reasons = {it["name"]: it["reason"] for it in job["skipped"]}
    assert (names(client), set(reasons)) == (["good.txt"], {"bad.pdf", "empty.txt", "french.txt"})
    assert "French" in reasons["french.txt"]


def test_a_broken_memory_is_refused_at_once_and_leaves_nothing(client, service):
    client.post("/corpora", json={"name": "own"})
    cut = '<tmx><body>\n<tu><tuv lang="en"><seg>strong coffee</seg></tuv></tu>\n<tu><tuv lang="en"><seg>we'
    reply = client.post("/corpora/own/documents", data={"file": files(cut_tmx=cut)})
    assert reply.status_code == 422
    assert "line 3" in reply.json["message"]
    assert (client.get("/jobs").json["total"], list(service.corpora.uploads.iterdir())) == (0, [])


def test_files_pair_up_by_name_unasked(client, store):
    job = store("own", file=files(a_en_txt=WEATHER, a_fr_txt=FRENCH, b_en_txt=DEBATE))
    listed = client.get("/corpora/own/documents").json["documents"]
    assert [(it["name"], it["languages"]) for it in listed] == [("a.en.txt", ["en", "fr"]), ("b.en.txt", ["en"])]
    assert job["unpaired"] == ["b.en.txt"]
    assert frequencies(client.get("/collocates?word=pluie&lang=fr&type=A-N").json) == {"fort pluie": 2}


def test_line_aligned_files_pair_up_within_an_archive(client, store):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in {"en/a": WEATHER, "fr/a": FRENCH, "en/b": DEBATE, "fr/b": FRENCH + " Fin."}.items():
            archive.writestr(f"{name}.txt", text)
    job = store("own", file=files(all_zip=packed.getvalue()), to="fr", line_aligned="true")
    assert names(client) == ["all.zip/en/a.txt"]
    assert "not aligned line by line" in job["skipped"][0]["reason"]


def test_a_translation_whose_model_is_missing_is_kept(tmp_path):
    app = create_app(settings_with(tmp_path, ["en"]))
    service, translations = app.extensions["collocant"], {"it": "Paghiamo l'affitto."}
    service.corpora.ensure("own", "en")
    job = service.corpora.add_documents("own", [{"name": "a", "text": "We pay rent.", "translations": translations}])
    assert "once its model is there" in service.finish(job).report["skipped"][0]["reason"]
    assert app.test_client().get("/corpora/own/documents/a?lang=it").json["text"] == translations["it"]
    assert "waits for its model" in service.library.open("own", "it").view.why_empty


def test_supplied_parses_are_used_as_they_are(client, store):
    rows = ["1\tBlorf\tblorf\tVERB\t_\t_\t0\troot\t_\t_", "2\tgleeps\tgleep\tNOUN\t_\tNumber=Plur\t1\tobj\t_\t_"]
    store("own", file=files(a_conllu="\n".join(rows) + "\n\n"))
    assert frequencies(client.get("/collocates?word=gleep").json) == {"blorf gleep": 1}


def test_a_full_disk_leaves_the_earlier_revision_answering(client, store, service, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    store("own", DOCUMENTS[:1])
    before = ranked(client), sorted(service.corpora.catalogue.root.rglob("*"))
    monkeypatch.setattr("collocant.corpora.storing.contents.write_durably", no_room)
    job = store("own", DOCUMENTS[1:])
    assert (job["state"], job["error"][:16]) == ("failed", "The disk is full")
    assert (ranked(client), sorted(service.corpora.catalogue.root.rglob("*"))) == before


def test_a_cancelled_job_changes_nothing(client, service):
    client.post("/corpora", json={"name": "own"})
    job = client.post("/corpora/own/documents", json={"documents": DOCUMENTS}).json
    assert client.get("/collocates?word=rain").json["building"] == ["own"]
    assert client.delete(f"/jobs/{job['id']}").json["state"] == "cancelled"
    assert service.finish(service.corpora.jobs.get(job["id"])).state == "cancelled"
    assert names(client) == []


def test_new_rules_need_no_new_parse(client, store, service, monkeypatch):
    store("own", DOCUMENTS)
    before = ranked(client)
    monkeypatch.setattr(shards, "RULES_VERSION", "next")
    monkeypatch.setattr("collocant.corpora.storing.batches.worker_parsers", None)
    Upkeep(service.settings, service.parsers, service.corpora).run()
    [job] = service.corpora.jobs.unfinished()
    assert service.finish(job).state == "done"
    assert service.corpora.catalogue.get("own").shards[0]["rules"] == "next"
    assert ranked(client) == before


def test_a_deleted_corpus_is_gone_from_answers_and_from_disk(client, store, service):
    store("own", DOCUMENTS)
    assert client.get("/collocates?word=rain").status_code == 200
    assert client.delete("/corpora/own").status_code == 204
    assert client.get("/collocates?word=rain&corpus=own").status_code == 404
    assert not list(service.corpora.catalogue.root.iterdir())


@pytest.mark.parametrize(("name", "status"), [("own", 409), ("../up", 422), ("two words", 422), ("Débats-2.0", 201)])
def test_corpus_names(client, name, status):
    client.post("/corpora", json={"name": "own"})
    assert client.post("/corpora", json={"name": name}).status_code == status


def test_no_caller_can_name_a_path_to_read(client):
    client.post("/corpora", json={"name": "own"})
    for body in ({"paths": ["a.txt"]}, {"documents": [{"name": "a", "path": "a.txt"}]}, {"ready": "general-en"}):
        assert client.post("/corpora/own/documents", json=body).status_code == 422


def test_only_lists_with_known_collocations_have_a_limit(store, settings):
    store("own", DOCUMENTS)
    client = create_app(settings.model_copy(update={"max_recounted_characters": 100})).test_client()
    for query in ("", "length=3", "method=chunks", "method=patterns", "method=window"):
        assert client.get(f"/corpora/own/collocations?{query}").status_code == 200
    refusal = client.get("/corpora/own/collocations?known=play+a+role").json["message"]
    assert "COLLOCANT_MAX_RECOUNTED_CHARACTERS" in refusal
