"""Looking up words' collocates: as one ranked list, or relation by relation as a word sketch."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from collocant.corpora.reading.library import Library, Opened
from collocant.errors import InvalidInputError, LimitError
from collocant.grammar.types import type_names
from collocant.language_model.registry import LanguageModels
from collocant.lookup.gathering import Gathered, Gatherer, source_name
from collocant.lookup.relations import relations
from collocant.mining.miner import Miner
from collocant.options import checked_options
from collocant.parsing.parsers import Parsers
from collocant.ranking.selection import Page, Selection, describe, select
from collocant.ranking.signature import signature
from collocant.results import Collocation
from collocant.settings import Settings, variable
from collocant.storage.cache import Cache
from collocant.words.vocabulary import Vocabulary, did_you_mean, hint


class Lookup:
    def __init__(
        self, settings: Settings, library: Library, miner: Miner, parsers: Parsers, models: LanguageModels, cache: Cache
    ) -> None:
        self._settings, self._library, self._gatherer = settings, library, Gatherer(settings, miner)

    def _gather(
        self,
        words: Sequence[str],
        *,
        lang: str | None = None,
        type: str | Sequence[str] = (),
        source: str = "both",
        corpus: str | None = None,
        **options: Any,
    ) -> tuple[list[Gathered], Opened, Selection]:
        if not words or not all(word.strip() for word in words):
            raise InvalidInputError("Give a word to look up.")
        if len(words) > self._settings.max_words:
            raise LimitError(f"The limit is {self._settings.max_words} words a call ({variable('max_words')}).")
        selection = Selection(**options)
        opened = self._library.open(corpus, lang)
        return self._gatherer.gather(words, opened, source_name(source), type_names(type)), opened, selection

    @checked_options(_gather, Selection)
    def collocates(self, word: str | Sequence[str], *, limit: int = 20, **options: Any) -> dict[str, Any]:
        """`options`: `lang`, `type`, `source`, `corpus`, and the fields of `Selection`, which apply to each word."""
        gathered, opened, selection = self._gather([word] if isinstance(word, str) else word, limit=limit, **options)
        pages = [select(it.found.candidates, selection) for it in gathered]
        return {
            "collocations": [
                entry for it, page in zip(gathered, pages, strict=True) for entry in _described(it, page, selection)
            ],
            "total": sum(page.total for page in pages),
            "words": [_reading(it, opened) | {"total": page.total} for it, page in zip(gathered, pages, strict=True)],
            **_provenance(gathered, opened, selection),
        }

    @checked_options(_gather, Selection)
    def sketch(self, word: str, *, limit: int = 10, **options: Any) -> dict[str, Any]:
        """Takes what `collocates` takes; the selection applies to each relation."""
        [gathered], opened, selection = self._gather([word], limit=limit, **options)
        columns = []
        for lemma in gathered.found.lemmas[:1]:
            for relation, candidates in relations(gathered.found.candidates, lemma):
                if (page := select(candidates, selection)).total:
                    frequency = int(np.sum(candidates.frequency))
                    found = _described(gathered, page, selection)
                    columns.append(relation | {"frequency": frequency, "total": page.total, "collocations": found})
        return _reading(gathered, opened) | {"relations": columns} | _provenance([gathered], opened, selection)

    @checked_options()
    def complete(
        self, prefix: str, *, lang: str | None = None, corpus: str | None = None, limit: int = 10
    ) -> dict[str, Any]:
        view = self._library.open(corpus, lang).view
        found = view.derived(Vocabulary).complete(prefix, limit)
        return {"words": [{"lemma": lemma, "frequency": count} for lemma, count in found], "lang": view.lang}


def _described(gathered: Gathered, page: Page, selection: Selection) -> list[Collocation]:
    described = describe(page, gathered.found.pool, selection.examples)
    for entry in described:
        first, last = entry["lemmas"][0], entry["lemmas"][-1]
        entry["collocate"], entry["word"] = last if first == gathered.found.lemmas[0] else first, gathered.word
    return described


def _reading(gathered: Gathered, opened: Opened) -> dict[str, Any]:
    lemmas = gathered.found.lemmas
    return {
        "word": gathered.word,
        "lemma": lemmas[0] if lemmas else None,
        "other_lemmas": lemmas[1:],
        "did_you_mean": [] if lemmas else did_you_mean(gathered.word, opened.view),
        "hint": None if lemmas else hint(gathered.word, opened),
    }


def _provenance(gathered: list[Gathered], opened: Opened, selection: Selection) -> dict[str, Any]:
    view = opened.view
    return {
        "sources": [source for it in gathered for source in it.sources],
        "building": opened.building,
        "lang": view.lang,
        "signature": signature(model=view.models, measure=selection.measure, corpus=view.pool.name),
    }
