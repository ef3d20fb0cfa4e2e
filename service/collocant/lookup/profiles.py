"""Questions that only stored text can answer. Each takes `lang` and `corpus`, which choose that text."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from collocant.corpora.reading.library import CorpusView, Library, Opened
from collocant.errors import InvalidInputError, NotFoundError, UnavailableError, UnknownChoiceError
from collocant.grammar.types import type_names
from collocant.lookup import concordance
from collocant.lookup.difference import differences
from collocant.lookup.places import places_of
from collocant.lookup.usage import usage_of
from collocant.options import checked_options
from collocant.ranking.index import keys_of
from collocant.ranking.measures import log_likelihood
from collocant.ranking.pool import Pool
from collocant.ranking.selection import Page, Selection, describe, select, select_kept
from collocant.ranking.selection import collocation as describe_hit
from collocant.ranking.signature import signature
from collocant.words.collocations import stored_pairs
from collocant.words.lemmas import attested, intended_lemma, lemma_candidates
from collocant.words.thesaurus import CONTENT_TYPES, Thesaurus
from collocant.words.vocabulary import did_you_mean

Types = str | Sequence[str]

_MILLION = 1_000_000


class Profiles:
    def __init__(self, library: Library) -> None:
        self._library = library

    def _open(self, lang: str | None = None, corpus: str | None = None) -> Opened:
        opened = self._library.open(corpus, lang)
        if not (opened.view.shard_indexes or opened.building or corpus):
            raise UnavailableError(opened.view.why_empty)
        return opened

    @checked_options(_open)
    def concordance(
        self,
        *,
        word: str = "",
        collocation: str = "",
        lemmas: Sequence[str] = (),
        type: Types = (),
        order: str = "text",
        context: int = 1,
        limit: int = 50,
        offset: int = 0,
        **text: str,
    ) -> dict[str, Any]:
        if bool(word) == bool(collocation or lemmas):
            raise InvalidInputError("Give either `word` or `collocation`.")
        if order not in concordance.ORDERS:
            raise UnknownChoiceError("order", order, concordance.ORDERS)
        view, building = self._open(**text)
        places = places_of(view, word or collocation, type_names(type), lemmas)
        lines, total = concordance.lines(view, places, order, context, slice(offset, offset + limit))
        near = [] if total or lemmas else did_you_mean(word or collocation, view)
        return {"lines": lines, "total": total, "did_you_mean": near, "lang": view.lang, "building": building}

    @checked_options(_open)
    def usage(
        self, collocation: str = "", *, lemmas: Sequence[str] = (), type: Types = (), examples: int = 2, **text: str
    ) -> dict[str, Any]:
        view, building = self._open(**text)
        match stored_pairs(collocation, view.lang, view.pool, type_names(type), lemmas):
            case [pair]:
                score = log_likelihood(view.pool.table(keys_of([pair.lemma_pair]))).item()
                described = describe_hit(pair, pair.frequency, score, examples)
                return {**described, **usage_of(pair), "lang": view.lang, "building": building}
            case []:
                raise NotFoundError("The stored text does not have this collocation. `/collocates` lists a word's.")
            case pairs:
                parts = " and ".join(repr(pair.phrase(pair.lemma_pair)) for pair in pairs)
                raise InvalidInputError(f"Usage is counted for pairs. Ask for one of this chain's: {parts}.")

    @checked_options(_open)
    def similar(self, word: str, *, word_class: str | None = None, limit: int = 20, **text: str) -> dict[str, Any]:
        view, building = self._open(**text)
        lemma, thesaurus = intended_lemma(word, view.lang, [view.pool]), view.derived(Thesaurus)
        classes = thesaurus.classes(lemma)
        chosen = word_class or next(iter(classes), "")
        return {
            "lemma": lemma if classes else None,
            "word_class": chosen or None,
            "other_classes": [kind for kind in classes if kind != chosen],
            "similar": [neighbour._asdict() for neighbour in thesaurus.neighbours((lemma, chosen), limit)],
            "did_you_mean": did_you_mean(word, view),
            "lang": view.lang,
            "building": building,
        }

    @checked_options(_open)
    def difference(self, word: str, other: str, *, type: Types = (), limit: int = 8, **text: str) -> dict[str, Any]:
        view, building = self._open(**text)
        lemmas = [_known_lemma(it, view) for it in (word, other)]
        if lemmas[0] == lemmas[1]:
            raise InvalidInputError(f"`word` and `other` are both forms of {lemmas[0]!r}. Give two different words.")
        compared = list(differences(view.pool, lemmas, type_names(type), limit))
        return {"lemmas": lemmas, "relations": compared, "lang": view.lang, "building": building}

    @checked_options(Selection)
    def key_collocations(
        self,
        corpus: str,
        *,
        against: str | None = None,
        lang: str | None = None,
        type: Types = (),
        smoothing: float = 1.0,
        min_frequency: int = 2,
        **options: Any,
    ) -> dict[str, Any]:
        """By Kilgarriff's "simple maths": the ratio of frequencies per million words, each plus `smoothing`."""
        focus, building = self._open(lang=lang, corpus=corpus)
        others = self._library.open(against, focus.lang).view
        names = [it.name for it in others.corpora if it.name != corpus]
        if not names and against:
            raise InvalidInputError(f"`against` must name another corpus that has text in {focus.lang}.")
        if not names:
            raise InvalidInputError(f"No other corpus has text in {focus.lang}. Store one to compare with.")
        reference = Pool(
            [shard_index.index for shard_index in others.shard_indexes if shard_index.passages.corpus in names]
        )
        selection = Selection(min_frequency=min_frequency, **options)
        types = type_names(type) or CONTENT_TYPES

        def rank(selection: Selection) -> Page:
            candidates = focus.pool.candidates(types)
            candidates = candidates.take(np.flatnonzero(candidates.frequency >= min_frequency))
            own_rate = candidates.frequency * _MILLION / _words(focus, [corpus])
            other_rate = reference.frequencies(candidates.keys) * _MILLION / _words(others, names)
            return select(candidates, selection, (own_rate + smoothing) / (other_rate + smoothing))

        key = *types, smoothing, *((it.id, it.revision) for it in others.corpora)
        page = select_kept(focus.recent, key, selection, rank)
        found = zip(
            describe(page, focus.pool, selection.examples), reference.frequencies(page.candidates.keys), strict=True
        )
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
    for lemma in attested(lemma_candidates(word, view.lang), [view.pool]):
        return lemma
    near = did_you_mean(word, view)
    raise NotFoundError(f"The stored text has no pair with {word!r}." + (f" Did you mean {near[0]!r}?" if near else ""))


def _words(view: CorpusView, names: Sequence[str]) -> int:
    return max(sum(it.statistics()[view.lang]["words"] for it in view.corpora if it.name in names), 1)
