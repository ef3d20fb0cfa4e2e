"""A word's pairs from every source asked for, with word of how each source fared."""

import threading
from collections.abc import Sequence
from typing import NamedTuple, NotRequired, TypedDict

from cachetools import TTLCache

from collocant.corpora.reading.library import CorpusView, Opened, ask_again
from collocant.errors import UnavailableError, UnknownChoiceError
from collocant.grammar.lexicon import possible_lemmas
from collocant.lookup.snippets import index_snippets, snippet_candidates
from collocant.mining.evidence import Evidence, occurrences
from collocant.mining.miner import Miner
from collocant.ranking.pool import Candidates, Pool
from collocant.settings import Settings
from collocant.words.lemmas import asks_for_reflexive, attested, lemma_candidates, reflexive_uses

SOURCES = ("both", "web", "corpus")

_KEPT_WORDS, _KEPT_SECONDS = 128, 600


class SourceReport(TypedDict):
    word: str
    name: str
    kind: str  # "web" or "corpus"
    status: str
    contexts: int
    cached: bool
    error: NotRequired[str]


class Found(NamedTuple):
    lemmas: list[str]  # the readings of the word that have pairs; the first is the one looked up
    pool: Pool
    candidates: Candidates


class Gathered(NamedTuple):
    word: str
    found: Found
    sources: list[SourceReport]


def source_name(given: str) -> str:
    if given.lower() not in SOURCES:
        raise UnknownChoiceError("source", given, SOURCES)
    return given.lower()


class Gatherer:
    def __init__(self, settings: Settings, miner: Miner) -> None:
        self._settings, self._miner = settings, miner
        self._kept: TTLCache[tuple[object, ...], Found] = TTLCache(_KEPT_WORDS, _KEPT_SECONDS)
        self._lock = threading.Lock()

    def gather(self, words: Sequence[str], opened: Opened, source: str, types: Sequence[str]) -> list[Gathered]:
        view, stored = opened.view, source != "web"
        readings = [lemma_candidates(word, view.lang) for word in words]
        in_corpus = [attested(lemmas, [view.pool], types) if stored else [] for lemmas in readings]
        evidence: list[list[Evidence]] = [[] for _ in words]
        if source != "corpus" and self._miner.providers:
            # The web must not hold back an answer that is there already.
            seconds = self._settings.search_seconds_with_corpus if all(in_corpus) else self._settings.search_seconds
            evidence = self._miner.gather_many([possible_lemmas(it, view.lang) for it in words], view.lang, seconds)
        _require_a_source([it for of_word in evidence for it in of_word], opened, source)
        gathered = []
        for word, lemmas, known, of_word in zip(words, readings, in_corpus, evidence, strict=True):
            if any(it.contexts for it in of_word):
                found = self._with_snippets(lemmas, of_word, view, types, stored)
            else:
                pool = view.pool if stored else Pool([])
                found = Found(known, pool, pool.candidates(types, (known or lemmas)[0]))
            if found.lemmas and asks_for_reflexive(word, found.lemmas[0], view.lang):
                uses = reflexive_uses(found.lemmas[0], found.pool, found.candidates)
                found = Found(found.lemmas if len(uses.frequency) else [], found.pool, uses)
            sources = [_web_report(word, it) for it in of_word]
            if stored:
                sources += _corpus_reports(word, found.lemmas[:1], opened, types)
            gathered.append(Gathered(word, found, sources))
        return gathered

    def _with_snippets(
        self, lemmas: list[str], evidence: list[Evidence], view: CorpusView, types: Sequence[str], stored: bool
    ) -> Found:
        stamps = tuple(it.stamp for it in evidence)
        key = stamps, tuple(lemmas), view, tuple(types), stored
        with self._lock:
            if found := self._kept.get(key):
                return found
        web = Pool([index_snippets(occurrences(evidence))])
        known = attested(lemmas, [web, view.pool] if stored else [web], types)
        lemma = (known or lemmas)[0]
        candidates = snippet_candidates(web, view.pool, lemma, view.lang, types, with_reference_pairs=stored)
        found = Found(known, Pool([*(view.pool.indexes if stored else ()), *web.indexes]), candidates)
        if None not in stamps:
            with self._lock:
                self._kept[key] = found
        return found


def _require_a_source(evidence: list[Evidence], opened: Opened, source: str) -> None:
    """An empty list would say that the word has no collocates, when the truth is that nobody could be asked."""
    has_corpus = source != "web" and bool(opened.view.corpora or (opened.building and not evidence))
    if has_corpus or any(it.status in ("ok", "partial") for it in evidence):
        return
    causes = [f"{it.name}: {it.error}" for it in evidence]
    if source != "corpus" and not evidence:
        causes.append("Web search is off (COLLOCANT_PROVIDERS).")
    if source != "web":
        causes.append(ask_again(opened.building) if opened.building else opened.view.why_empty)
    raise UnavailableError(f"No source could answer. {' '.join(causes)}")


def _web_report(word: str, evidence: Evidence) -> SourceReport:
    report = SourceReport(
        word=word,
        name=evidence.name,
        kind="web",
        status=evidence.status,
        contexts=evidence.contexts,
        cached=evidence.cached,
    )
    if evidence.error:
        report["error"] = evidence.error
    return report


def _corpus_reports(word: str, lemmas: list[str], opened: Opened, types: Sequence[str]) -> list[SourceReport]:
    contexts = dict.fromkeys([*(corpus.name for corpus in opened.view.corpora), *opened.building], 0)
    for shard_index in opened.view.shard_indexes:
        contexts[shard_index.passages.corpus] += sum(int(shard_index.index.weight(lemma, types)) for lemma in lemmas)
    return [
        SourceReport(
            word=word,
            name=name,
            kind="corpus",
            status="building" if name in opened.building else "ok",
            contexts=count,
            cached=False,
        )
        for name, count in contexts.items()
    ]
