"""Questions that only stored text can answer."""

from collections.abc import Sequence

import numpy as np

from collocant.corpora.reading.library import CorpusView, Library, Opened
from collocant.declarations.operations import operation
from collocant.errors import InvalidInputError, NotFoundError, UnavailableError
from collocant.lookup import concordance
from collocant.lookup.difference import differences
from collocant.lookup.places import places_of
from collocant.lookup.requests import (
    ConcordanceRequest,
    DifferenceRequest,
    KeyCollocationsRequest,
    SimilarRequest,
    UsageRequest,
)
from collocant.lookup.results import Concordance, Difference, KeyCollocations, Similar, UsageResult
from collocant.lookup.usage import usage_of
from collocant.ranking.index import keys_of
from collocant.ranking.measures import Floats, log_likelihood
from collocant.ranking.pool import Candidates
from collocant.ranking.selection import Page, Selection, describe, select_among, select_kept
from collocant.ranking.selection import collocation as describe_hit
from collocant.ranking.signature import signature
from collocant.words.collocations import stored_pairs
from collocant.words.lemmas import attested, intended_lemma, readings
from collocant.words.thesaurus import CONTENT_TYPES, Thesaurus
from collocant.words.vocabulary import did_you_mean

_MILLION = 1_000_000


class Profiles:
    def __init__(self, library: Library) -> None:
        self._library = library

    def _open(self, lang: str | None, corpus: str | None) -> Opened:
        opened = self._library.open(corpus, lang)
        if not (opened.view.shard_indexes or opened.building or corpus):
            raise UnavailableError(opened.view.why_empty, opened.view.reason_empty, lang=opened.view.lang)
        return opened

    @operation(ConcordanceRequest)
    def concordance(self, request: ConcordanceRequest) -> Concordance:
        """Lists the sentences that hold a word or a collocation."""
        if bool(request.word) == bool(request.collocation or request.lemmas):
            raise InvalidInputError("Give either `word` or `collocation`.")
        view, building = self._open(request.lang, request.corpus)
        typed, page = request.word or request.collocation or "", slice(request.offset, request.offset + request.limit)
        places = places_of(view, typed, request.type, request.lemmas)
        lines, total = concordance.lines(view, places, request.order, request.context, page)
        near = [] if total or request.lemmas else did_you_mean(typed, view)
        return {"lines": lines, "total": total, "did_you_mean": near, "lang": view.lang, "building": building}

    @operation(UsageRequest)
    def usage(self, request: UsageRequest) -> UsageResult:
        """Tells how often a pair is passive or plural, and which articles and prepositions it takes."""
        view, building = self._open(request.lang, request.corpus)
        match stored_pairs(request.collocation or "", view.lang, view.pool, request.type, request.lemmas):
            case [pair]:
                score = log_likelihood(view.pool.table(keys_of([pair.lemma_pair]))).item()
                described = describe_hit(pair, pair.frequency, score, request.examples)
                return {**described, **usage_of(pair), "lang": view.lang, "building": building}
            case []:
                raise NotFoundError(
                    "The stored text does not have this collocation. `/collocates` lists a word's.",
                    "unknown_collocation",
                )
            case pairs:
                parts = " and ".join(repr(pair.phrase(pair.lemma_pair)) for pair in pairs)
                raise InvalidInputError(f"Usage is counted for pairs. Ask for one of this chain's: {parts}.")

    @operation(SimilarRequest)
    def similar(self, request: SimilarRequest) -> Similar:
        """Lists the words that share most of a word's collocates."""
        view, building = self._open(request.lang, request.corpus)
        lemma, thesaurus = intended_lemma(request.word, view.lang, [view.pool]), view.derived(Thesaurus)
        classes = thesaurus.classes(lemma)
        chosen = request.word_class or next(iter(classes), "")
        neighbours = thesaurus.neighbours((lemma, chosen), request.limit)
        return {
            "lemma": lemma if classes else None,
            "word_class": chosen or None,
            "other_classes": [kind for kind in classes if kind != chosen],
            "similar": [{"lemma": it.lemma, "similarity": it.similarity, "shared": it.shared} for it in neighbours],
            "did_you_mean": did_you_mean(request.word, view),
            "lang": view.lang,
            "building": building,
        }

    @operation(DifferenceRequest)
    def difference(self, request: DifferenceRequest) -> Difference:
        """Compares two words' collocates, relation by relation."""
        view, building = self._open(request.lang, request.corpus)
        lemmas = [_known_lemma(it, view) for it in (request.word, request.other)]
        if lemmas[0] == lemmas[1]:
            raise InvalidInputError(
                f"`word` and `other` are both forms of {lemmas[0]!r}. Give two different words.",
                "same_word",
                lemma=lemmas[0],
            )
        compared = list(differences(view.pool, lemmas, request.type, request.limit))
        return {"lemmas": lemmas, "relations": compared, "lang": view.lang, "building": building}

    @operation(KeyCollocationsRequest)
    def key_collocations(self, request: KeyCollocationsRequest) -> KeyCollocations:
        """Ranks by Kilgarriff's "simple maths": the ratio of frequencies per million words, each plus `smoothing`."""
        corpus, against, smoothing = request.corpus, request.against, request.smoothing
        focus, building = self._open(request.lang, corpus)
        others = self._library.open(against, focus.lang).view
        names = [it.name for it in others.corpora if it.name != corpus]
        if not names and against:
            raise InvalidInputError(
                f"`against` must name another corpus that has text in {focus.lang}.",
                "nothing_to_compare",
                lang=focus.lang,
            )
        if not names:
            raise InvalidInputError(
                f"No other corpus has text in {focus.lang}. Store one to compare with.",
                "nothing_to_compare",
                lang=focus.lang,
            )
        selection, types = request.selection(), request.type or CONTENT_TYPES
        holds_focus = len(names) < len(others.corpora)

        def elsewhere(candidates: Candidates) -> Floats:
            return others.pool.frequencies(candidates.keys) - candidates.frequency * holds_focus

        def scored(candidates: Candidates) -> tuple[Candidates, Floats]:
            candidates = candidates.take(np.flatnonzero(candidates.frequency >= (selection.min_frequency or 0)))
            own_rate = candidates.frequency * _MILLION / _words(focus, [corpus])
            other_rate = elsewhere(candidates) * _MILLION / _words(others, names)
            return candidates, (own_rate + smoothing) / (other_rate + smoothing)

        def rank(selection: Selection) -> Page:
            return select_among(map(scored, focus.pool.blocks(types)), selection)

        key = *types, smoothing, *((it.id, it.revision) for it in others.corpora)
        page = select_kept(focus.recent, key, selection, rank)
        found = zip(describe(page, focus.pool, selection.examples), elsewhere(page.candidates), strict=True)
        return {
            "collocations": [{**it, "reference_frequency": int(count)} for it, count in found],
            "total": page.total,
            "against": names,
            "lang": focus.lang,
            "building": building,
            "signature": signature(
                model=focus.models, measure="keyness", corpus=focus.pool.name, reference=others.pool.name
            ),
        }


def _known_lemma(word: str, view: CorpusView) -> str:
    for lemma in attested(readings(word, view.lang, [view.pool]), [view.pool]):
        return lemma
    near = did_you_mean(word, view)
    raise NotFoundError(
        f"The stored text has no pair with {word!r}." + (f" Did you mean {near[0]!r}?" if near else ""),
        "unknown_word",
        word=word,
        did_you_mean=near,
    )


def _words(view: CorpusView, names: Sequence[str]) -> int:
    return max(sum(it.statistics()[view.lang]["words"] for it in view.corpora if it.name in names), 1)
