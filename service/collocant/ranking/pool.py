"""Several indexes read as one, with their counts added up."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from collocant.budget import checkpoint
from collocant.ranking.columns import Ints, distinct, locate, offsets
from collocant.ranking.examples import best_first
from collocant.ranking.index import Index, Keys, LemmaPair
from collocant.ranking.measures import Contingency, Floats
from collocant.ranking.quality import charged, chosen, varied
from collocant.results import Example

_KEPT_PAIRS, _KEPT_EXAMPLES = 4000, 5  # A stored pool keeps the examples of so many pairs, if they are this few.


class Candidates(NamedTuple):
    """Holds distinct pairs, ready to be scored."""

    keys: Keys
    frequency: Floats  # It is counted in the text that was asked about.
    table: Contingency  # It may count a reference too.

    def take(self, rows: Ints) -> "Candidates":
        return Candidates(self.keys.take(rows), self.frequency[rows], self.table.take(rows))


class Hit(NamedTuple):
    """Holds one pair, with its row in each index that has it."""

    rows: list[tuple[Index, int]]

    @property
    def lemma_pair(self) -> LemmaPair:
        index, row = self.rows[0]
        return index.lemma_pair(row)

    @property
    def frequency(self) -> int:
        return sum(len(index.occurrences(row)) for index, row in self.rows)

    def phrase(self, lemma_pair: LemmaPair) -> str:
        """Gives the pair's commonest wording in the index that has it most often."""
        index, row = max(self.rows, key=lambda place: len(place[0].occurrences(place[1])))
        return index.phrase(row, lemma_pair)

    def examples(self) -> Iterator[Example]:
        """Gives every occurrence, the best example first. `Pool.examples` picks those to show."""
        return best_first(self.rows)


class Pool:
    """Adds up the counts of several indexes.

    Earlier corpora come first in examples. Opening a pool of large indexes takes a moment, so keep it.
    """

    def __init__(self, indexes: Sequence[Index], name: str = "") -> None:
        self.indexes = indexes
        self.name = name  # The name says which text this is, and at which revision.

    @cached_property
    def _margins(self) -> tuple[Ints, Floats, list[Floats]]:
        """Gives the sorted keys of sides and types, their totals and a zero, and the totals in each index's order."""
        keys, places = distinct(np.concatenate([np.empty(0, np.uint64), *(i.margin_keys for i in self.indexes)]))
        counts = np.concatenate([np.empty(0), *(index.margin_counts for index in self.indexes)])
        totals = np.bincount(places, counts, len(keys) + 1).astype(np.float64)
        return keys, totals, np.split(totals[places], offsets([len(i.margin_keys) for i in self.indexes])[1:-1])

    def margins(self, keys: Ints) -> Floats:
        """Counts how often each of these sides or types occurs."""
        ordered, totals, _ = self._margins
        return totals[locate(ordered, keys)]

    def frequencies(self, keys: Keys) -> Floats:
        checkpoint()
        together = np.zeros(len(keys.first))
        for index in self.indexes:
            together += index.frequencies(index.find(keys))
        return together

    def table(self, keys: Keys) -> Contingency:
        """Gives this pool's counts for any pairs, whether or not it has them."""
        return Contingency(self.frequencies(keys), *self.margins(np.concatenate(keys)).reshape(3, -1))

    def candidates(self, types: Collection[str] = (), lemma: str | None = None) -> Candidates:
        """Gives the pairs of those types (all, if none) that hold the lemma."""
        checkpoint()
        totals = [self.indexes[0].margin_counts] if len(self.indexes) == 1 else self._margins[2]
        parts = []
        for index, counts in zip(self.indexes, totals, strict=False):
            rows = index.pairs(types, lemma)
            margins = index.margins_of(index.pair_code[rows])
            frequency = index.frequencies(rows).astype(np.float64)
            keys = Keys(*(index.margin_keys[part] for part in margins))
            parts.append(Candidates(keys, frequency, Contingency(frequency, *(counts[part] for part in margins))))
        return merge(parts)

    def hits(self, keys: Keys) -> list[Hit]:
        checkpoint()
        hits = [Hit([]) for _ in range(len(keys.first))]
        for index in self.indexes:
            for hit, row in zip(hits, index.find(keys).tolist(), strict=True):
                if row >= 0:
                    hit.rows.append((index, row))
        return hits

    def examples(self, hit: Hit, wanted: int) -> list[Example]:
        """Chooses the examples to show. Those of stored text are kept, and each caller gets a copy."""
        if not (self.name and 0 < wanted <= _KEPT_EXAMPLES):
            return varied(hit.examples(), wanted)
        kept = self._kept_examples(tuple(hit.rows), wanted)
        return charged([{"text": it["text"], "spans": it["spans"][:], "source": it["source"].copy()} for it in kept])

    @cached_property
    def _kept_examples(self) -> Callable[[tuple[tuple[Index, int], ...], int], list[Example]]:
        return lru_cache(_KEPT_PAIRS)(lambda rows, wanted: chosen(best_first(rows), wanted))


def merge(parts: Sequence[Candidates]) -> Candidates:
    """Adds up the frequencies of a pair that several parts have. The parts must agree on margins."""
    if len(parts) == 1:
        return parts[0]
    if not parts:
        no_keys, no_counts = np.empty(0, np.uint64), np.empty(0)
        return Candidates(Keys(no_keys, no_keys, no_keys), no_counts, Contingency(*[no_counts] * 4))
    keys = Keys(*map(np.concatenate, zip(*(part.keys for part in parts), strict=True)))
    joint, places = distinct(keys.joint())
    rows = np.empty(len(joint), np.int64)
    rows[places] = np.arange(len(places))
    frequency = np.bincount(places, np.concatenate([part.frequency for part in parts])).astype(np.float64)
    margins = (np.concatenate(column)[rows] for column in zip(*(part.table[1:] for part in parts), strict=True))
    return Candidates(keys.take(rows), frequency, Contingency(frequency, *margins))
