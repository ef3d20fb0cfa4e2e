"""Terms are worked out from all of a corpus's text, so they are a derived table."""

from tests.corpora.test_layers import run, tidier
from tests.terms.samples import EN
from tests.translation.samples import store

SECRET = "The flywheel is a secret. Nobody may replace the gasket of the flywheel. The flywheel has a brittle gasket."


def test_text_that_is_only_marked_as_removed_plays_no_part(service, listed):
    documents = [{"name": "secret", "text": SECRET}, {"name": "a", "text": " ".join(EN)}]
    service.corpora.ensure("marked", "en")
    run(service, service.corpora.add_documents("marked", documents))
    assert "flywheel" in listed("marked")
    run(service, service.corpora.remove_documents("marked", ["secret"]))
    assert any(it.removed for it in service.library.open("marked", "en").view.shard_indexes)

    def shown(corpus):
        terms = listed(corpus, examples=10)
        return {term: (it["forms"], it["verbs"], {e["text"] for e in it["examples"]}) for term, it in terms.items()}

    assert shown("marked") == shown("pump")


def test_a_server_leaves_a_large_corpus_and_its_reference_to_the_job_runner(service, client, listed, monkeypatch):
    store(service, "large", EN)
    for name in ("FEW_WORDS", "MANY_WORDS", "_MOMENT_SECONDS"):
        monkeypatch.setattr(f"collocant.corpora.reading.derived.{name}", 0)
    monkeypatch.setattr(service.library.orders, "are_taken", True)
    for address in ("/corpora/large/terms", "/corpora/large/terms?against=pump"):
        reply = client.get(address)
        assert (reply.status_code, reply.json["reason"]) == (503, "building")
        tidier(service).fill_orders()
        assert client.get(address).json["terms"]
    assert "gasket" in listed("large")
