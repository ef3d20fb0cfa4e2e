"""Providers side by side, against a stand-in for Wikipedia, Tatoeba and Brave on loopback."""

import json
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from werkzeug import Request, Response
from werkzeug.serving import make_server

from collocant.errors import UnavailableError
from collocant.mining import miner as miner_module
from collocant.mining.client import SILENCE
from collocant.mining.evidence import occurrences
from collocant.mining.miner import Miner
from collocant.settings import Settings
from collocant.storage.cache import open_cache

PATIENT = 60


class Web:
    """Each provider answers with one sentence about the word, unless `instead` holds another reply for it."""

    def __init__(self):
        self.requests, self.overlaps, self.instead = [], [], {}
        self.release = threading.Event()
        self._busy = set()

    @Request.application
    def app(self, request):
        name = request.path.split("/")[1]
        word = re.sub(r"\(|\|[^)]*\)", "", request.args.get("q") or request.args["srsearch"])  # It keeps the lemmas.
        self.requests.append((name, word))
        if name in self._busy:
            self.overlaps.append(name)
        self._busy.add(name)
        try:
            time.sleep(0.01)
            reply = self.instead.get(name, lambda: None)()
            return reply or Response(json.dumps(self._answer(name, word)))
        finally:
            self._busy.discard(name)

    def hang(self):
        self.release.wait(PATIENT)

    def trickle(self):
        def spaces():
            while not self.release.wait(0.05):
                yield b" "

        return Response(spaces())

    def _answer(self, name, word):
        if name == "wikipedia":
            snippet = f'The judges rejected the <span class="searchmatch">{word}</span>.'
            return {"query": {"search": [{"pageid": 1, "title": "Court", "snippet": snippet}]}}
        if name == "brave":
            hit = {"url": "https://example.org", "description": f"The zookeeper presented the {word}."}
            return {"query": {}, "web": {"results": [hit]}}
        translations = [
            {"lang": "fra", "text": "Indirecte.", "is_direct": False},
            {"lang": "fra", "text": "Elle a gagné.", "is_direct": True, "owner": "luc", "license": "CC BY 2.0 FR"},
        ]
        row = {"id": 5, "text": f"She made the {word}.", "license": "CC0 1.0", "owner": "mira_k"}
        return {"data": [row | {"translations": translations}]}


@pytest.fixture
def web():
    web = Web()
    server = make_server("127.0.0.1", 0, web.app, threaded=True)
    web.url = f"http://127.0.0.1:{server.port}"
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield web
    web.release.set()
    server.shutdown()


@pytest.fixture
def new_miner(web, parsers, tmp_path):
    """Miners made by one test share a cache, as workers do."""

    def new_miner(providers="wikipedia,tatoeba", **options):
        urls = {f"{name}_url": f"{web.url}/{name}" for name in ("wikipedia", "tatoeba", "brave")}
        options = {**urls, "brave_key": "key", "search_seconds": PATIENT, **options}
        settings = Settings(data_dir=tmp_path, providers=providers, **options)
        return Miner(settings, parsers, open_cache(settings))

    return new_miner


def gather(miner, word="argument", seconds=PATIENT):
    return miner.gather([word], "en", seconds)


def statuses(evidence):
    return [each.status for each in evidence]


def verbs(evidence):
    return [each.pair.first for each in occurrences(evidence) if each.pair.type == "V-O"]


def test_another_worker_neither_searches_nor_parses_again(new_miner, web, monkeypatch):
    first = gather(new_miner())
    assert [(each.name, each.status, each.contexts, each.cached) for each in first] == [
        ("wikipedia", "ok", 1, False),
        ("tatoeba", "ok", 1, False),
    ]
    assert verbs(first) == ["reject", "make"]

    monkeypatch.delattr(miner_module, "find_contexts")
    again = gather(new_miner(), "Argument")
    assert [(each.cached, each.stamp) for each in again] == [(True, each.stamp) for each in first]
    assert occurrences(again) == occurrences(first)
    assert len(web.requests) == 2


def test_new_rules_or_another_address_get_no_old_answer(new_miner, web, monkeypatch):
    gather(new_miner())
    assert [each.cached for each in gather(new_miner(wikipedia_url=f"{web.url}/wikipedia/2"))] == [False, True]
    monkeypatch.setattr(miner_module, "RULES_VERSION", "next")
    assert [each.cached for each in gather(new_miner())] == [False, False]


def test_each_lemma_of_a_word_has_its_own_entry(new_miner, web):
    miner = new_miner("tatoeba")
    (one,) = gather(miner)
    (both,) = miner.gather(["argument", "prize"], "en", PATIENT)
    assert (both.contexts, verbs([both])) == (2, ["make", "make"])
    assert both.stamp != one.stamp
    assert web.requests == [("tatoeba", "argument"), ("tatoeba", "prize")]


def test_many_callers_and_words_make_one_search_each_and_one_at_a_time(new_miner, web):
    miners, words = [new_miner(), new_miner()], [["argument"], ["prize"], ["case"], ["bet"]]
    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(lambda miner: miner.gather_many(words, "en", PATIENT), miners * 10))
    assert {each.status for answer in answers for word in answer for each in word} == {"ok"}
    assert [occurrences(word)[0].pair.second for word in answers[0]] == ["argument", "prize", "case", "bet"]
    assert (len(web.requests), web.overlaps) == (8, [])


def test_a_failure_spares_the_other_providers_and_is_not_cached(new_miner, web):
    miner = new_miner()
    web.instead["wikipedia"] = lambda: Response(status=500)
    evidence = gather(miner)
    assert (statuses(evidence), evidence[0].error, verbs(evidence)) == (["failed", "ok"], "HTTP 500.", ["make"])
    gather(miner)
    assert web.requests.count(("wikipedia", "argument")) == 3 + 1  # no retries for one that has just failed
    web.instead.clear()
    assert statuses(gather(miner)) == ["ok", "ok"]


def test_a_slow_search_goes_on_and_fills_the_cache(new_miner, web):
    miner = new_miner("wikipedia")
    web.instead["wikipedia"] = web.hang
    assert statuses(gather(miner, seconds=0.05)) == ["pending"]
    web.release.set()
    assert verbs(gather(new_miner("wikipedia"))) == ["reject"]
    assert len(web.requests) == 1


@pytest.mark.parametrize("behaviour", ["hang", "trickle"])
def test_a_provider_that_timed_out_is_not_waited_for_until_it_answers_again(new_miner, web, behaviour):
    web.instead["wikipedia"] = getattr(web, behaviour)
    assert gather(new_miner("wikipedia", search_seconds=1))[0].error == SILENCE

    patient = new_miner("wikipedia")
    assert gather(patient, "prize")[0].error == SILENCE
    web.instead.clear()
    web.release.set()
    deadline = time.monotonic() + PATIENT
    while statuses(gather(patient, "prize")) != ["ok"]:
        assert time.monotonic() < deadline


def test_braves_results_are_never_kept(new_miner, web, tmp_path):
    miner = new_miner("brave")
    for _ in range(2):
        (evidence,) = gather(miner)
        assert (verbs([evidence]), evidence.cached, evidence.stamp) == (["present"], False, None)
    assert len(web.requests) == 2
    assert not any(b"contexts:" in file.read_bytes() for file in (tmp_path / "cache").rglob("*") if file.is_file())


def test_a_word_of_query_syntax_alone_is_not_sent(new_miner, web):
    assert [(each.status, each.contexts) for each in gather(new_miner(), '!!*"')] == [("ok", 0)] * 2
    assert web.requests == []


def tatoeba_has(web, *sentences):
    rows = [{"id": number, "text": text, "license": "CC0 1.0"} for number, text in enumerate(sentences)]
    web.instead["tatoeba"] = lambda: Response(json.dumps({"data": rows}))


def marked(evidence):
    return [[it.text[start:end] for start, end in it.spans] for it in occurrences(evidence)]


def test_a_pair_is_found_only_where_the_parser_sees_it_and_is_cached_apart_from_its_words(new_miner, web):
    tatoeba_has(web, "She took a hard exam.", "I took the bus to the exam.", "Both exams were taken in June.")
    for cached in (False, True):
        evidence = new_miner("tatoeba").gather_pair("V-O", ["take", "exam"], "take an exam", "en", PATIENT)
        assert [(it.status, it.contexts, it.cached) for it in evidence] == [("ok", 2, cached)]
        assert marked(evidence) == [["took", "exam"], ["taken", "exams"]]
        assert occurrences(evidence)[1].source["url"].endswith("/2")
    assert gather(new_miner("tatoeba"), "take")[0].contexts == 3
    assert web.requests == [("tatoeba", "take exam"), ("tatoeba", "take")]


def test_a_pairs_preposition_must_match(new_miner, web):
    tatoeba_has(web, "They brought the thief to justice.", "They brought peace with justice.")
    evidence = new_miner("tatoeba").gather_pair("V-P-N", ["bring", "to", "justice"], "bring to justice", "en", PATIENT)
    assert marked(evidence) == [["brought", "to", "justice"]]


def test_a_search_for_a_pair_keeps_the_deadline_and_needs_a_provider(new_miner, web):
    web.instead["wikipedia"] = web.hang
    pair = "V-O", ["sit", "exam"], "sit an exam", "en", 0.05
    assert statuses(new_miner("wikipedia").gather_pair(*pair)) == ["pending"]
    assert new_miner("none").gather_pair(*pair) == []


def test_translated_sentences_are_direct_credited_and_cached(new_miner, web):
    for _ in range(2):
        ((text, translation, source),) = new_miner().translated_sentences(["big", "Prize!"], "en", "fr", PATIENT)
        assert (text, translation) == ("She made the big prize.", "Elle a gagné.")
        assert (source["author"], source["licence"]) == ("mira_k, luc", "CC0 1.0, CC BY 2.0 FR")
    assert web.requests == [("tatoeba", "big prize")]


def test_translated_sentences_need_tatoeba(new_miner, web):
    assert new_miner("wikipedia").translated_sentences(["prize"], "en", "fr", PATIENT) == []
    web.instead["tatoeba"] = lambda: Response(status=404)
    with pytest.raises(UnavailableError, match="tatoeba: HTTP 404"):
        new_miner().translated_sentences(["prize"], "en", "fr", PATIENT)
