"""Bitexts from their three sources: stored corpora, a posted text, and Tatoeba."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from collocant.corpora.intake.ready.table import MONOLINGUAL_STARTERS
from collocant.corpora.reading.derived import derived_table
from collocant.corpora.reading.library import CorpusView, Library
from collocant.corpora.reading.links import index_pairs, twin_of
from collocant.corpora.storing.annotation import annotate
from collocant.corpora.storing.batches import sentence_table
from collocant.corpora.storing.parts import Part, Text
from collocant.corpora.storing.shard_indexes import ShardIndex, shard_index_of
from collocant.corpora.storing.tables import Tables
from collocant.formats.text import one_line
from collocant.mining.providers.tatoeba import TranslatedSentence
from collocant.parsing.collector import collector_paused
from collocant.parsing.parsers import Parsers
from collocant.ranking.columns import Ints
from collocant.ranking.passages import MarkedPassages
from collocant.results import Example, Source
from collocant.translation.aligner import check_different, pieces_of
from collocant.translation.parallel.bitext import Bitext
from collocant.translation.requests import Passage

_TEXTS_KEPT = 2


class StoredBitext(NamedTuple):
    source: CorpusView
    target: CorpusView
    building: list[str]

    @property
    def text(self) -> Bitext:
        """Until the job runner has made the tables of a large bitext's last few pages, it answers without those."""
        source = self.source if _tabulated.is_ready(self.source, self.target.lang) else self.source.settled
        return source.derived(_BitextCache).text(self.target)

    @property
    def own(self) -> set[str]:
        return {corpus.name for corpus in self.source.corpora if not corpus.starter}


class _Tabulated(NamedTuple):
    """Shows that the tables of a bitext have been made."""

    links: Ints


@derived_table()
def _tabulated(view: CorpusView, to: str) -> _Tabulated:
    if view.settled is not view:
        _tabulated.refresh(view.settled, to)
    pairs = [(it, twin) for it in view.shard_indexes if (twin := twin_of(it, to))]
    return _Tabulated(np.array([Bitext(pairs, view.lang, to, view.tables).links]))


class _BitextCache:
    """Keeps the bitext that one corpus view makes with the latest view of each other language."""

    def __init__(self, source: CorpusView) -> None:
        self._source, self._lock = source, threading.Lock()
        self._made: dict[str, tuple[CorpusView, Bitext]] = {}

    def text(self, target: CorpusView) -> Bitext:
        with self._lock:
            if target.lang not in self._made or self._made[target.lang][0] is not target:
                _tabulated(self._source, target.lang)
                self._made[target.lang] = (
                    target,
                    Bitext(index_pairs(self._source, target), self._source.lang, target.lang, target.tables),
                )
            return self._made[target.lang][1]


def open_stored(library: Library, corpus: str | None, lang: str | None, to: str) -> StoredBitext:
    """Opens both languages, and does so again if a build has changed a corpus in between."""
    while True:
        source, target = library.open(corpus, lang), library.open(corpus, to)
        check_different(source.view.lang, to)
        generations = {it.id: it.generation for it in target.view.corpora}
        if all(generations.get(it.id, it.generation) == it.generation for it in source.view.corpora):
            building = dict.fromkeys([*source.building, *target.building])
            return StoredBitext(
                source.view, target.view, [name for name in building if name not in MONOLINGUAL_STARTERS]
            )


class MemoryBitexts:
    """Makes bitexts that live in this process's memory alone."""

    def __init__(self, parsers: Parsers, tables: Tables) -> None:
        self._parsers, self._tables = parsers, tables
        self._recent = lru_cache(_TEXTS_KEPT)(self._posted)  # A translator asks one text for many collocations.

    def posted(self, source: Passage, target: Passage, lang: str, to: str) -> tuple[Bitext, bool]:
        """Returns the bitext, and whether the two texts are translations of each other.

        Listed sentences become paragraphs.
        """
        return self._recent("\n\n".join(pieces_of(source)), "\n\n".join(pieces_of(target)), lang, to)

    def _posted(self, source: str, target: str, lang: str, to: str) -> tuple[Bitext, bool]:
        shard_indexes, parallel = self._index([Part("text", [Text(lang, source), Text(to, target)])], lang, to)
        return Bitext([shard_indexes], lang, to, self._tables), parallel

    def from_tatoeba(self, sentences: Sequence[TranslatedSentence], lang: str, to: str) -> Bitext:
        """Makes a bitext of Tatoeba's sentences. Each sentence is a document, named by its number."""
        parts = [
            Part(str(number), [Text(lang, one_line(it.text)), Text(to, one_line(it.translation))], aligned=True)
            for number, it in enumerate(sentences)
        ]
        shard_indexes, _ = self._index(parts, lang, to)
        for shard_index in shard_indexes:
            shard_index.index.passages = _CreditedPassages(shard_index.passages, [it.source for it in sentences])
        return Bitext([shard_indexes], lang, to, self._tables)

    @collector_paused()
    def _index(self, parts: Sequence[Part], lang: str, to: str) -> tuple[tuple[ShardIndex, ShardIndex], bool]:
        unrelated = annotate(parts, {code: self._parsers.get(code) for code in (lang, to)}, cache=True)
        return (shard_index_of(sentence_table(parts, lang)), shard_index_of(sentence_table(parts, to))), not unrelated


@dataclass(slots=True)
class _CreditedPassages:
    """Gives examples that name their page and authors."""

    passages: MarkedPassages
    sources: list[Source]

    def example(self, sentence: int, tokens: Iterable[int]) -> Example:
        source = self.sources[int(self.passages.document.at(sentence))]
        return {**self.passages.example(sentence, tokens), "source": source}
