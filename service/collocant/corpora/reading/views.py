"""A view: some corpora in one language, opened for reading."""

import threading
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar, cast

import numpy as np

from collocant.corpora.reading.layers import Group, Layer, Source, layer_of
from collocant.corpora.reading.orders import Orders
from collocant.corpora.storing.catalogue import Corpus
from collocant.corpora.storing.shard_indexes import ShardIndex
from collocant.corpora.storing.tables import FEW_WORDS, Tables
from collocant.corpora.storing.workspace import DiskWorkspace
from collocant.languages import LANGUAGES
from collocant.ranking.columns import Ints
from collocant.ranking.index import Keys
from collocant.ranking.pool import Pool
from collocant.storage.recent import Recent

T = TypeVar("T")

MANY_WORDS = 25_000_000

_KEPT_LISTS = 32
_SETTLED_WORDS, _UNSETTLED_SHARE = 5_000_000, 0.01


@dataclass(eq=False)
class CorpusView:
    """Holds its corpora at one revision each. It never changes, so what is derived from it can be kept.

    A request reads `pool`, whose cost follows the answer. Work on all the text goes through `shard_indexes`, one at a
    time, and belongs in a `derived_table`.
    """

    lang: str
    corpora: list[Corpus]  # The user's own corpora come first.
    sources: list[Source]
    shard_indexes: list[ShardIndex]  # There is one for each source.
    layers: list[Layer]
    pool: Pool  # It has the index of each layer.
    tables: Tables
    orders: Orders
    workspace: DiskWorkspace
    lacks_model: bool  # It is true if text in the language is stored, but no model has parsed it.
    recent: Recent = field(default_factory=lambda: Recent(_KEPT_LISTS))
    _derived: dict[object, Any] = field(default_factory=dict)
    _locks: dict[object, threading.Lock] = field(default_factory=dict)

    @cached_property
    def models(self) -> str:
        """Names the models that parsed its text."""
        return ",".join(sorted({model for it in self.sources for model in it.shard["models"][self.lang] if model}))

    @cached_property
    def words(self) -> int:
        return sum(it.words for it in self.sources)

    @property
    def least_frequency(self) -> int:
        """Tables leave out what is rarer. What occurs once would fill most of a large view's, and says little."""
        return 1 if self.words <= MANY_WORDS else 2

    @cached_property
    def settled(self) -> "CorpusView":
        """Gives a large view without its few small shards, so that an added page does not call for new tables."""
        kept = [place for place, it in enumerate(self.sources) if it.words >= FEW_WORDS]
        sources, indexes = [self.sources[it] for it in kept], [self.shard_indexes[it] for it in kept]
        if self.words < _SETTLED_WORDS or not 0 < 1 - sum(it.words for it in sources) / self.words < _UNSETTLED_SHARE:
            return self
        ranks = {it.shard["id"]: rank for rank, it in enumerate(sources)}
        layers = [layer_of(Group([it]), indexes, ranks) for it in sources]
        parts = {"sources": sources, "shard_indexes": indexes, "layers": layers, "_derived": {}, "_locks": {}}
        pool = Pool([it.index for it in indexes], self.pool.name)
        return replace(self, pool=pool, recent=Recent(_KEPT_LISTS), **cast(Any, parts))

    @property
    def reason_empty(self) -> str:
        return "no_model" if self.lacks_model else "no_text"

    @property
    def why_empty(self) -> str:
        language = LANGUAGES[self.lang].name
        if self.lacks_model:
            return f"The stored {language} text waits for its model: `collocant models install {self.lang}`."
        return f"No {language} text is stored; `collocant corpus add` or `pull` brings some."

    def derived(self, make: Callable[["CorpusView"], T]) -> T:
        """Calls `make` with this view once, and keeps the result. Readers share it, so it may use nothing else.

        Every change to a corpus brings a new view, so `make` must be quick.
        """
        if make not in (kept := self._derived):
            with self.lock_for(make):
                if make not in kept:
                    kept[make] = make(self)
        return cast(T, kept[make])

    def retire(self) -> None:
        """Drops what is derived. That refers back to the view, and would keep its files mapped until a collection."""
        self._derived, self.recent = {}, Recent(_KEPT_LISTS)
        if settled := vars(self).pop("settled", None):
            settled.retire()

    def lock_for(self, work: object) -> threading.Lock:
        return self._locks.setdefault(work, threading.Lock())

    def weights_by_corpus(self, lemma: str, types: Collection[str]) -> list[int]:
        """Counts, in each corpus, the occurrences of those types (all, if none) that hold the lemma."""
        totals = np.zeros(len(self.corpora) + 1)
        for layer in self.layers:
            totals += np.bincount(self._corpus_numbers[layer.ranks], layer.weights(lemma, types), len(totals))
        return list(totals[:-1].astype(np.int64).tolist())

    def frequencies_by_corpus(self, keys: Keys) -> Ints:
        """Counts each pair in each corpus. The pairs are the rows."""
        totals = np.zeros((len(keys.first), len(self.corpora)), np.int64)
        for layer in self.layers:
            for of_pair, row in zip(totals, layer.index.find(keys), strict=True):
                if row >= 0:
                    ranks = layer.ranks_at(layer.index.position[layer.index.occurrences_of(row[None])])
                    of_pair += np.bincount(self._corpus_numbers[ranks], minlength=len(self.corpora))
        return totals

    @cached_property
    def _corpus_numbers(self) -> Ints:
        """Gives each shard's place among the corpora, and then one that no corpus has."""
        numbers = {corpus.id: number for number, corpus in enumerate(self.corpora)}
        return np.array([*(numbers[it.corpus.id] for it in self.sources), len(numbers)])
