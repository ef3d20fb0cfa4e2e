"""However a corpus came to hold its text, and whether or not it has been tidied, it gives the same answers."""

import random
import shutil
import threading

import pytest

from collocant import Collocant
from collocant.corpora.intake.runner import Runner
from collocant.corpora.intake.tidying import Tidier
from collocant.corpora.reading.derived import BuildingError
from collocant.settings import Settings
from tests.operation.support import until
from tests.texts import DEBATE, WEATHER

SENTENCES = [it.strip() + "." for it in f"{DEBATE} {WEATHER}".split(".") if it.strip()]
WORDS = ("role", "rain", "argument", "play")
SECRET = {"name": "secret", "text": "The quartermaster plays a secret role. The quartermaster rejected the argument."}


@pytest.fixture(autouse=True)
def _small_sizes(monkeypatch):
    """A few sentences then make several segments, shards and blocks."""
    for name, size in {
        "intake.build.TINY_SHARD": 60,
        "intake.build.BATCH_CHARACTERS": 100,
        "intake.build._POOL_FROM": 1000,
        "intake.tidying.TINY_SHARD": 60,
        "storing.batches.BATCH_CHARACTERS": 100,
        "storing.workspace._ROWS_AT_ONCE": 20,
        "storing.workspace._SAMPLES_A_BLOCK": 4,
        "storing.workspace._SMALL_BYTES": 100,
    }.items():
        monkeypatch.setattr(f"collocant.corpora.{name}", size)
    for name in ("index._BEST_TOKENS", "units.tokens._SENTENCES_AT_ONCE"):
        monkeypatch.setattr(f"collocant.ranking.{name}", 2)
    for name in ("units.tally.BLOCK", "chunks.search._BLOCK", "pool._PAIRS_AT_ONCE"):
        monkeypatch.setattr(f"collocant.ranking.{name}", 50)


def run(service, job):
    """Runs a job, and leaves the tidying undone."""
    Runner(service.settings, service.parsers, service.corpora)._drain()
    assert (job := service.corpora.jobs.get(job.id)).state == "done", job.error


def tidier(service):
    return Tidier(service.settings, service.parsers, service.corpora.catalogue, service.library, standing=True)


def add(service, corpus, *documents):
    service.corpora.ensure(corpus, "en")
    run(service, service.corpora.add_documents(corpus, documents, replace=True))


def answers(service):
    def counted(rows):
        return sorted((it["lemmas"], it["type"], it["frequency"], round(it["score"], 6)) for it in rows)

    def places(lines):
        return sorted((it["source"]["document"], it["source"]["offset"], it["text"], it["spans"]) for it in lines)

    found = [service.corpora.describe("own")["languages"], service.lookup.complete("r")["words"]]
    for word in WORDS:
        reply = service.collocates(word, measure="log-likelihood", limit=100)
        found += [counted(reply["collocations"]), [(it["name"], it["contexts"]) for it in reply["sources"]]]
    for typed in ({"word": "the"}, {"collocation": "play a role"}, {"collocation": "of the"}):
        lines = service.profiles.concordance(**typed, limit=1000)["lines"]
        assert service.profiles.concordance(**typed, limit=2)["lines"] == lines[:2]
        found.append(places(lines))
    for query in ({}, {"length": 3}, {"method": "window"}, {"method": "patterns"}, {"method": "chunks"}):
        found.append(counted(service.extractor.extract_stored("own", limit=1000, **query)["collocations"]))
    return [*found, counted(service.extract(DEBATE, length=3)["collocations"])]


@pytest.mark.parametrize("seed", range(2))
def test_any_history_gives_the_answers_of_one_upload(service, tmp_path, seed):
    chance, held = random.Random(seed), {"own": {}, "other": {}}
    for step in range(14):
        corpus, name = chance.choice(["own", "own", "other"]), f"d{chance.randrange(6)}"
        if name in held[corpus] and len(held[corpus]) > 1 and chance.random() < 0.5:
            run(service, service.corpora.remove_documents(corpus, [name]))
            del held[corpus][name]
        else:
            held[corpus][name] = " ".join([f"It is day {step}.", *chance.choices(SENTENCES, k=chance.randint(1, 5))])
            add(service, corpus, {"name": name, "text": held[corpus][name]})
        if step in (5, 9):
            assert tidier(service).run()
    fresh = Collocant(Settings(data_dir=tmp_path / "fresh"))
    for corpus, documents in held.items():
        add(fresh, corpus, *({"name": name, "text": text} for name, text in documents.items()))
    untidy, expected = service.library.open(None, "en").view, answers(fresh)
    assert any(it.removed for it in untidy.shard_indexes) and any(layer.shares for layer in untidy.layers)
    assert answers(service) == expected
    revision = service.corpora.describe("own")["revision"]
    assert tidier(service).run()
    assert len(service.library.open(None, "en").view.layers) == 1
    assert (answers(service), service.corpora.describe("own")["revision"]) == (expected, revision)


@pytest.mark.parametrize("query", [{"method": "chains"}, {"method": "window"}, {"method": "patterns"}], ids=str)
def test_a_list_that_is_merged_on_disk_is_that_of_the_posted_text(service, monkeypatch, query):
    def listed(ranking):
        return [(it["lemmas"], it["type"], it["frequency"], it["score"]) for it in ranking["collocations"]]

    monkeypatch.setattr("collocant.corpora.storing.shards.SHARD_CHARACTERS", 100)
    texts = [DEBATE, WEATHER, f"It rained. {DEBATE}"]
    add(service, "own", *({"name": str(number), "text": text} for number, text in enumerate(texts)))
    posted = listed(service.extract(texts=texts, reference="none", limit=5000, **query))
    assert listed(service.extractor.extract_stored("own", limit=5000, **query)) == posted != []
    if query["method"] != "patterns":
        monkeypatch.setattr("collocant.corpora.reading.views.MANY_WORDS", 0)
        shutil.rmtree(service.corpora.catalogue.root / "tables")
        large = listed(Collocant(service.settings).extractor.extract_stored("own", limit=5000, **query))
        assert [it for it in posted if it[2] > 1] == large != []


def test_a_very_long_text_keeps_its_best_chunks_with_their_whole_counts(service, monkeypatch):
    add(service, "own", *({"name": str(number), "text": f"Day {number}. {DEBATE} {DEBATE}"} for number in range(4)))
    query = {"method": "chunks", "by_document": False, "subchunks": True, "limit": 5000}
    whole = {it["phrase"]: it["frequency"] for it in service.extractor.extract_stored("own", **query)["collocations"]}
    monkeypatch.setattr("collocant.ranking.chunks.growth._LONGEST_STRETCH", 200)
    monkeypatch.setattr("collocant.ranking.chunks.growth.MOST_CHUNKS", 30)
    best = service.extractor.extract_stored("own", cutoff=9, **query)["collocations"]
    assert len(best) == 30 and all(whole[it["phrase"]] == it["frequency"] for it in best)


def test_an_added_page_leaves_a_large_corpus_its_tables(service, monkeypatch):
    monkeypatch.setattr("collocant.corpora.reading.views._SETTLED_WORDS", 0)
    monkeypatch.setattr("collocant.corpora.reading.views.FEW_WORDS", 10)
    add(service, "own", {"name": "a", "text": DEBATE * 10})
    before = service.extractor.extract_stored("own", length=3)["collocations"]
    add(service, "own", {"name": "b", "text": "We play an important role."})
    assert service.extractor.extract_stored("own", length=3)["collocations"] == before
    add(service, "own", {"name": "c", "text": f"They play an important role. {WEATHER}"})
    assert service.extractor.extract_stored("own", length=3)["collocations"] != before


def test_a_rewritten_shard_is_as_one_that_never_had_the_text(service):
    kept = [{"name": "a", "text": DEBATE}, {"name": "z", "text": WEATHER}]
    add(service, "own", *kept, SECRET)
    add(service, "other", *kept)
    service.finish(service.corpora.remove_documents("own", ["secret"]))

    def shown(corpus):
        rows = service.extractor.extract_stored(corpus, limit=1000, examples=5)["collocations"]
        return [(it["phrase"], it["score"], [example["spans"] for example in it["examples"]]) for it in rows]

    assert shown("own") == shown("other")


def test_a_change_that_comes_during_a_purge_is_kept(service, monkeypatch):
    add(service, "own", {"name": "a", "text": DEBATE}, {"name": "b", "text": WEATHER}, SECRET)
    run(service, service.corpora.remove_documents("own", ["b"]))
    switch = service.corpora.catalogue.switch

    def overtaken(*arguments):
        add(service, "own", {"name": "secret", "text": "The quartermaster left."})
        switch(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(service.corpora.catalogue, "switch", overtaken)
        tidier(service).run()
    for _ in range(2):
        lines = service.profiles.concordance(word="quartermaster")["lines"]
        assert [it["text"] for it in lines] == ["The quartermaster left."]
        assert tidier(service).run()
    assert not any(it.get("removed") for it in service.corpora.catalogue.get("own").shards)


def test_a_purge_that_was_killed_is_made_up_for(service, monkeypatch):
    add(service, "own", {"name": "a", "text": DEBATE}, SECRET)
    run(service, service.corpora.remove_documents("own", ["secret"]))
    catalogue = service.corpora.catalogue
    with monkeypatch.context() as patch:
        patch.setattr(catalogue, "switch", lambda *_: None)
        patch.setattr(catalogue, "clear_retired", lambda **_: None)
        tidier(service).run()
    folder = catalogue.folder(catalogue.get("own"))
    assert len(list(folder.iterdir())) == 2 and service.profiles.concordance(word="quartermaster")["total"] == 0
    tidier(service).run()
    [shard] = catalogue.get("own").shards
    assert [it.name for it in folder.iterdir()] == [shard["id"]] and not shard.get("removed")


@pytest.fixture
def server(service, monkeypatch):
    """It orders its tables, as a web worker does with any but the smallest corpus."""
    monkeypatch.setattr("collocant.corpora.reading.derived.FEW_WORDS", 0)
    service.library.orders.are_taken = True
    add(service, "own", {"name": "a", "text": f"{DEBATE} {WEATHER}"}, SECRET)
    return service


def test_a_request_orders_a_missing_table_and_does_not_make_it(server, client, monkeypatch):
    monkeypatch.setattr("collocant.corpora.reading.derived.MANY_WORDS", 0)
    monkeypatch.setattr("collocant.corpora.reading.derived._MOMENT_SECONDS", 0)
    with pytest.raises(BuildingError):
        server.profiles.similar("role")
    reply = client.get("/similar?word=role")
    assert (reply.status_code, reply.json["reason"], reply.headers["Retry-After"]) == (503, "building", "2")
    assert not server.library.tables.names()
    tidier(server).fill_orders()
    assert client.get("/similar?word=role").json["lemma"] == "role"


def test_the_last_table_answers_without_the_removed_words_until_the_next_is_made(server):
    tidier(server).run()
    assert server.profiles.similar("quartermaster")["lemma"] == "quartermaster"
    run(server, server.corpora.remove_documents("own", ["secret"]))
    assert server.profiles.similar("quartermaster")["lemma"] is None
    assert server.profiles.similar("role")["lemma"] == "role"
    assert server.lookup.complete("quart")["words"] == []
    tidier(server).run()
    assert server.profiles.similar("role")["lemma"] == "role"
    tables = [it for name in server.library.tables.names() for it in server.library.tables.versions(name)]
    words = [word for it in tables for column in it.columns.values() for word in getattr(column, "values", ())]
    assert "role" in words and "quartermaster" not in words


def test_a_large_bitext_answers_without_its_last_page_until_the_runner_has_made_its_tables(server, monkeypatch):
    def renderings():
        return {it["phrase"] for it in server.translate("play a role", "fr", corpus="both")["translations"]}

    def document(name, english, french):
        return {"name": name, "text": english, "translations": {"fr": french}}

    for module in ("reading.views", "storing.tables"):
        monkeypatch.setattr(f"collocant.corpora.{module}.FEW_WORDS", 20)
    monkeypatch.setattr("collocant.corpora.reading.views._SETTLED_WORDS", 0)
    monkeypatch.setattr("collocant.corpora.reading.views._UNSETTLED_SHARE", 0.5)
    monkeypatch.setattr("collocant.corpora.reading.derived.MANY_WORDS", 0)
    monkeypatch.setattr("collocant.corpora.reading.derived._MOMENT_SECONDS", 0)
    add(server, "both", document("a", "Schools play a role. " * 8, "Les écoles jouent un rôle. " * 8))
    with pytest.raises(BuildingError):
        renderings()
    tidier(server).fill_orders()
    for name, verb in ("b", "tiennent"), ("c", "remplissent"):
        add(server, "both", document(name, f"Schools play a role, {name}.", f"Les écoles {verb} un rôle, {name}."))
        assert renderings() == {"jouer un rôle"}
        tidier(server).fill_orders()
        assert renderings() > {"jouer un rôle"}


def test_a_change_does_not_wait_for_another_corpus(service, monkeypatch):
    from collocant.corpora.intake import runner

    held, run_job = threading.Event(), runner.run_job
    monkeypatch.setattr(
        runner, "run_job", lambda job, *rest: (job.corpus == "big" and held.wait(), run_job(job, *rest))
    )
    add(service, "own", {"name": "a", "text": DEBATE}, SECRET)
    service.corpora.ensure("big", "en")
    build, removal = service.corpora.rebuild("big"), service.corpora.remove_documents("own", ["secret"])
    (running := Runner(service.settings, service.parsers, service.corpora)).start()
    try:
        until(lambda: service.corpora.jobs.get(removal.id).state == "done")
        assert service.profiles.concordance(word="quartermaster")["total"] == 0
        until(lambda: not any(it.get("removed") for it in service.corpora.catalogue.get("own").shards))
        assert service.corpora.jobs.get(build.id).state == "running"
    finally:
        held.set()
        running.stop()
