"""Look-ups with a language model: a tiny one that always says "pass" or "hard", and in long trials the real one."""

import csv
import io
import json
import shutil

import pytest
import responses
from click.testing import CliRunner

from collocant.cli import lookup as commands
from collocant.language_model.installation import Installation
from collocant.service import Collocant
from collocant.settings import Settings
from tests.language_model.tiny import make_checkpoint

TATOEBA = "http://127.0.0.1:9"
TEXT = "She passed the exam in May. The dog licked the exam. They sat a hard exam."


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    folder = make_checkpoint(tmp_path_factory.mktemp("tiny") / "checkpoint", favourites=("pass", "hard"))
    installation = Installation(str(folder), Settings().models_dir)
    installation.run()
    yield folder
    shutil.rmtree(installation.folder)
    installation.folder.with_suffix(".lock").unlink(missing_ok=True)


@pytest.fixture
def settings(tmp_path, checkpoint):
    return Settings(data_dir=tmp_path, language_models=True, language_model={"en": str(checkpoint)})


@pytest.fixture
def get(client):
    return lambda path, **query: client.get(path, query_string=query).json


def rows(reply):
    return [(it["collocate"], it["attested"], it["frequency"], len(it["examples"])) for it in reply["collocations"]]


def test_with_no_corpus_the_model_answers_and_invents_no_evidence(get):
    reply = get("/collocates", word="exams", type="V-O", pos="noun")
    assert rows(reply) == [("pass", False, 0, 0)]
    assert [(it["kind"], it["status"], it["contexts"]) for it in reply["sources"]] == [("model", "ok", 1)]
    assert "language_model:" in reply["signature"]


def test_a_rare_pair_shows_only_if_the_model_vouches_for_it(get, store):
    store("own", [{"name": "a", "text": TEXT}])
    assert rows(get("/collocates", word="exam", type="V-O", pos="noun")) == [("pass", True, 1, 1)]
    for counted in ({"measure": "frequency"}, {"corpus": "own"}):
        reply = get("/collocates", word="exam", type="V-O", **counted)
        assert {it["collocate"] for it in reply["collocations"]} == {"pass", "lick", "sit"}
        assert [it["kind"] for it in reply["sources"]] == ["corpus"]


def test_a_frequent_pair_needs_no_vouching(get, store):
    lines = [f"They sat the exam in room {n}. We ate {n} apples. He sold {n} cars." for n in range(12)]
    store("own", [{"name": "a", "text": " ".join(lines)}])
    assert ("sit", True, 12, 1) in rows(get("/collocates", word="exam", type="V-O", pos="noun"))


def test_a_frequent_preposition_still_needs_vouching(get, store):
    lines = [f"They read {n} pages of the exam. We sat in room {n}. He ran to gate {n}." for n in range(12)]
    store("own", [{"name": "a", "text": " ".join(lines)}])
    assert rows(get("/collocates", word="exam", type="P-N", measure="frequency"))[0][:3] == ("of", True, 12)
    assert rows(get("/collocates", word="exam", type="P-N", pos="noun")) == []


def test_private_and_removed_text_is_in_no_answer_and_not_in_the_cache(service, store, settings):
    store("own", [{"name": "a", "text": TEXT}, {"name": "b", "text": "It rained all day."}])

    def attested(asked):
        return [it["attested"] for it in asked.collocates("exam", type="V-O", pos="noun")["collocations"]]

    assert (attested(service), attested(service.for_readers)) == ([True], [False])
    service.finish(service.corpora.remove_documents("own", ["a"]))
    assert attested(service) == [False]
    cached = b"".join(it.read_bytes() for it in (settings.data_dir / "cache").rglob("*") if it.is_file())
    assert b"pass" in cached and b"lick" not in cached


def test_another_worker_finds_the_models_part_in_the_cache(service, settings, monkeypatch):
    first, other = service.lookup.sketch("exam", pos="noun"), Collocant(settings)
    monkeypatch.setattr(other.language_models.get("en"), "_states", None)
    assert other.lookup.sketch("exam", pos="noun")["relations"] == first["relations"] != []


def test_a_model_that_cannot_be_had_leaves_the_counts_and_says_why(store, settings, tmp_path):
    store("own", [{"name": "a", "text": TEXT}])
    broken = settings.model_copy(update={"language_model": {"en": str(tmp_path)}})
    reply = Collocant(broken).collocates("exam", type="V-O")
    assert (reply["total"], reply["building"], reply["sources"][-1]["status"]) == (3, [], "failed")
    assert "config.json" in reply["sources"][-1]["error"]


def test_a_model_on_its_way_is_named_with_its_progress(get, service, monkeypatch, checkpoint):
    monkeypatch.setattr(Installation, "is_done", lambda _: False)
    monkeypatch.setattr(Installation, "is_running", lambda _: True)
    reply = get("/sketch", word="exam")
    assert (reply["building"], reply["sources"][0]["progress"]) == ([str(checkpoint)], 0)


def test_a_gap_is_filled_from_counts_and_model(get, store):
    store("own", [{"name": "a", "text": TEXT}])
    fillers = {it["lemma"]: it for it in get("/fill", phrase="? the exam")["fillers"]}
    assert (fillers["lick"]["phrase"], fillers["lick"]["frequency"]) == ("licked the exam", 1)
    assert fillers["pass"]["score"] > fillers["lick"]["score"]
    assert [it["phrase"] for it in get("/fill", phrase="hard ?", corpus="own")["fillers"]] == ["hard exam"]
    assert {(it["attested"], it["frequency"]) for it in get("/fill", phrase="? a decision")["fillers"]} == {(False, 0)}
    assert "/fill" in get("/collocates", word="hard ?")["message"]


@pytest.mark.parametrize("phrase", ["?", "hard exam", "? a ?", "a b c d e f g h ?"])
def test_a_phrase_needs_one_gap(client, phrase):
    reply = client.get("/fill", query_string={"phrase": phrase})
    assert (reply.status_code, '"?"' in reply.json["message"]) == (422, True)


def test_opening_a_pair_searches_the_web_for_it(settings):
    service = Collocant(
        Settings(data_dir=settings.data_dir, providers="tatoeba", tatoeba_url=TATOEBA, search_seconds=100)
    )
    texts = ["Tom passed the exam at last.", "The exam was too long to pass the time."]
    data = [{"id": n, "text": text, "license": "CC0 1.0", "owner": None} for n, text in enumerate(texts)]
    with responses.RequestsMock(assert_all_requests_are_fired=False) as mock:
        mock.get(f"{TATOEBA}/v1/sentences", json={"data": data, "paging": {}})
        reply = service.lookup.web_examples("pass an exam", type="V-O", lemmas=["pass", "exam"])
    assert [it["text"] for it in reply["examples"]] == texts[:1], reply["sources"]


def test_commands_mark_what_is_predicted(service, monkeypatch):
    monkeypatch.setattr(commands.shared, "service", lambda: service)

    def run(command, *arguments, **options):
        result = CliRunner().invoke(command, arguments, catch_exceptions=False, **options)
        return result.stdout.removeprefix("\ufeff")

    asked = "--type", "V-O", "--pos", "noun"
    assert "(predicted)" in run(commands.collocates, "exam", *asked)
    assert "(predicted)" in run(commands.fill, "? the exam")
    [row] = csv.DictReader(io.StringIO(run(commands.collocates, "exam", *asked, "--format", "csv")))
    assert (row["attested"], row["example"]) == ("false", "")
    words = '"Exams";12\r\n\r\n=qqq\r\n'.encode("utf-16")
    table = csv.DictReader(io.StringIO(run(commands.dictionary, "-", *asked, input=words)))
    assert [(it["word"], it["collocate"], it["attested"]) for it in table] == [
        ("Exams", "pass", "false"),
        ("'=qqq", "", ""),
    ]
    lines = run(commands.dictionary, "-", *asked, "--format", "jsonl", input=words).splitlines()
    assert [json.loads(it)["lemma"] for it in lines] == ["exam", None]


@pytest.mark.long
def test_the_english_model_alone_gives_a_dictionarys_collocates(tmp_path):
    service = Collocant(Settings(data_dir=tmp_path, language_models=True))

    def found(word, **options):
        return {it["collocate"] for it in service.collocates(word, limit=10, **options)["collocations"]}

    assert found("breakfast", type="V-O") >= {"have", "eat", "make"}
    assert "catch" in found("train", type="V-O") - found("train", type="V-O", pos="verb")
    phrases = [it["phrase"] for it in service.collocates("borrow", type="V-O", limit=20)["collocations"]]
    assert "borrow money" in phrases and not [it for it in phrases if it.endswith(("bikes", "cars"))]
    assert service.lookup.fill("? a decision")["fillers"][0]["lemma"] == "make"
