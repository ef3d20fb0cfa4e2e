"""A word's pairs from every source asked for, with a report of how each source fared."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from cachetools import TTLCache

from collocant.corpora.reading.library import CorpusView, Opened, ask_again
from collocant.errors import UnavailableError
from collocant.grammar.lexicon import possible_lemmas
from collocant.lookup.blending import Ranked, blend
from collocant.lookup.parts_of_speech import classes_of, is_function_word, likeliest_class, relations_of
from collocant.lookup.relations import rows_by_relation
from collocant.lookup.requests import LookupRequest
from collocant.lookup.results import SourceReport
from collocant.lookup.snippets import index_snippets, snippet_candidates
from collocant.lookup.sources import ModelSource, corpus_reports, web_report
from collocant.mining.evidence import Evidence, occurrences
from collocant.mining.miner import Miner
from collocant.ranking.pool import Candidates, Pool
from collocant.settings import Settings
from collocant.words.classes import WordClass
from collocant.words.lemmas import asks_for_reflexive, attested, lemma_candidates, readings, reflexive_uses
from collocant.words.prediction.predictor import Predictor

_KEPT_WORDS, _KEPT_SECONDS = 256, 600


class Found(NamedTuple):
    lemma: str
    other_lemmas: list[str]
    pos: WordClass | None
    other_pos: list[WordClass]
    pool: Pool
    ranked: Ranked


class Gathered(NamedTuple):
    word: str
    found: Found
    sources: list[SourceReport]


class _KeptLists:
    """They belong to one view of the corpora, so they go when its text changes, and only its readers can reach them."""

    def __init__(self, _view: CorpusView) -> None:
        self.lists: TTLCache[tuple[object, ...], Found] = TTLCache(_KEPT_WORDS, _KEPT_SECONDS)
        self.lock = threading.Lock()


class Gatherer:
    def __init__(self, settings: Settings, miner: Miner) -> None:
        self._settings, self._miner = settings, miner

    def gather(
        self, words: Sequence[str], request: LookupRequest, opened: Opened, model: ModelSource
    ) -> list[Gathered]:
        evidence = self._search(words, request, opened.view)
        if not model.predictor:
            _require_a_source([it for of_word in evidence for it in of_word], opened, request.source, model)
        gathered, kept = [], opened.view.derived(_KeptLists)
        for word, of_word in zip(words, evidence, strict=True):
            stamps = tuple(it.stamp for it in of_word if it.contexts)
            key = word, stamps, tuple(request.type), request.pos, request.source, model.predictor is None
            with kept.lock:
                found = kept.lists.get(key)
            was_kept = found is not None
            if found is None:
                found = _find(word, request, of_word, opened.view, model.predictor)
                if None not in stamps:  # some providers forbid keeping what they found
                    with kept.lock:
                        kept.lists[key] = found
            sources = [web_report(word, it) for it in of_word]
            if request.source != "web":
                sources += corpus_reports(word, found.lemma, opened, request.type)
            predicted = int(np.count_nonzero(found.ranked.candidates.frequency == 0))
            gathered.append(Gathered(word, found, sources + model.reports(word, predicted, cached=was_kept)))
        return gathered

    def _search(self, words: Sequence[str], request: LookupRequest, view: CorpusView) -> list[list[Evidence]]:
        if request.source == "corpus" or not self._miner.providers:
            return [[] for _ in words]
        # The web must not hold back an answer that is there already.
        is_stored = request.source != "web" and all(
            attested(lemma_candidates(word, view.lang), [view.pool], request.type) for word in words
        )
        seconds = self._settings.search_seconds_with_corpus if is_stored else self._settings.search_seconds
        sought = [readings(word, view.lang, []) or possible_lemmas(word, view.lang) for word in words]
        return self._miner.gather_many(sought, view.lang, seconds)


def _find(
    word: str, request: LookupRequest, evidence: list[Evidence], view: CorpusView, predictor: Predictor | None
) -> Found:
    lemmas, pool, counted = _counted(word, request, evidence, view)
    lemma = (lemmas or lemma_candidates(word, view.lang))[0]
    if asks_for_reflexive(word, lemma, view.lang):
        counted, predictor = reflexive_uses(lemma, pool, counted), None  # the frames have no reflexive verbs
    if not lemmas or is_function_word(lemma, view.lang):
        predictor = None
    pos = request.pos
    classes = classes_of(lemma, pool, view.lang, predictor, pos) if predictor or pos else []
    chosen = pos or (likeliest_class(classes, request.type) if predictor else None)
    relations = relations_of(chosen, request.type)
    if predictor and chosen in classes:
        ranked = blend(lemma, relations, pool, counted, predictor)
    elif pos:
        rows = [it for relation, it in rows_by_relation(counted.keys, lemma).items() if relation in relations]
        ranked = Ranked(counted.take(np.concatenate([np.empty(0, np.int64), *rows])))
    else:
        ranked = Ranked(counted)
    return Found(lemma, lemmas[1:], chosen, [it for it in classes if chosen and it != chosen], pool, ranked)


def _counted(
    word: str, request: LookupRequest, evidence: list[Evidence], view: CorpusView
) -> tuple[list[str], Pool, Candidates]:
    """The word's readings, all the text that is counted, and the first reading's pairs in it."""
    types, is_stored = request.type, request.source != "web"
    web = Pool([index_snippets(occurrences(evidence))]) if any(it.contexts for it in evidence) else None
    pool = view.pool if is_stored else Pool([])
    lemmas = readings(word, view.lang, [pool, web] if web else [pool], types, request.pos)
    lemma = (lemmas or lemma_candidates(word, view.lang))[0]
    if not web:
        return lemmas, pool, pool.candidates(types, lemma)
    candidates = snippet_candidates(web, view.pool, lemma, view.lang, types, with_reference_pairs=is_stored)
    return lemmas, Pool([*pool.indexes, *web.indexes]), candidates


def _require_a_source(evidence: list[Evidence], opened: Opened, source: str, model: ModelSource) -> None:
    """An empty list would say that the word has no collocates, when the truth is that nobody could be asked."""
    is_coming = bool(opened.building) and source != "web"
    has_corpus = source != "web" and bool(opened.view.corpora)
    has_snippets = any(it.status in ("ok", "partial") for it in evidence)
    if has_corpus or has_snippets or model.building or (is_coming and not evidence):
        return
    causes = [f"{it.name}: {it.error}" for it in evidence]
    if source != "corpus" and not evidence:
        causes.append("Web search is off (COLLOCANT_PROVIDERS).")
    if source != "web":
        causes.append(ask_again(opened.building) if is_coming else opened.view.why_empty)
    raise UnavailableError(f"No source could answer. {' '.join([*causes, model.error or ''])}".strip())
