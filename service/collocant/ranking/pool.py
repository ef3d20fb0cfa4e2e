"""Several indexes read as one, with their counts added up."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from collocant.budget import checkpoint
from collocant.ranking.columns import Ints, distinct
from collocant.ranking.examples import best_first
from collocant.ranking.index import Index, Keys, LemmaPair
from collocant.ranking.measures import Contingency, Floats
from collocant.ranking.quality import chosen
from collocant.results import Example

_PAIRS_AT_ONCE = 250_000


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
        return sum(index.frequency(row) for index, row in self.rows)

    def phrase(self, lemma_pair: LemmaPair) -> str:
        """Gives the pair's commonest wording in the index that has it most often."""
        index, row = max(self.rows, key=lambda it: it[0].frequency(it[1])) if self.rows[1:] else self.rows[0]
        return index.phrase(row, lemma_pair)

    def examples(self) -> Iterator[Example]:
        """Gives every occurrence, the best example first. `Pool.examples` picks those to show."""
        return (example for example, _ in best_first(self.rows))


class Pool:
    """Adds up the counts of several indexes. It keeps nothing of its own, so it costs nothing to make."""

    def __init__(self, indexes: Sequence[Index], name: str = "") -> None:
        self.indexes = indexes
        self.name = name  # The name says which text this is, and at which revision.

    def weight(self, lemma: str, types: Collection[str] = ()) -> float:
        """Counts the occurrences of those types (all, if none) that hold the lemma."""
        return sum([index.weight(lemma, types) for index in self.indexes])

    def margins(self, keys: Ints) -> Floats:
        """Counts how often each of these sides or types occurs."""
        return sum((index.margins(keys) for index in self.indexes), np.zeros(len(keys)))

    def frequencies(self, keys: Keys) -> Floats:
        checkpoint()
        return sum((index.frequencies(index.find(keys)) for index in self.indexes), np.zeros(len(keys.first)))

    def table(self, keys: Keys) -> Contingency:
        """Gives this pool's counts for any pairs, whether or not it has them."""
        return Contingency(self.frequencies(keys), *self.margins(np.concatenate(keys)).reshape(3, -1))

    def candidates(self, types: Collection[str] = (), lemma: str | None = None) -> Candidates:
        """Gives the pairs of those types (all, if none) that hold the lemma. With no lemma, `blocks` spares memory."""
        if lemma is None:
            return joined(list(self.blocks(types)))
        checkpoint()
        parts = [(index, index.pairs(types, lemma)) for index in self.indexes if index.sides(lemma)]
        return merge([self._with_margins(index, rows) for index, rows in parts])

    def blocks(self, types: Collection[str] = ()) -> Iterator[Candidates]:
        """Gives all the pairs of those types (all, if none), a block at a time. No pair is in two blocks."""
        largest_first = sorted(self.indexes, key=lambda index: -len(index.pair_code))
        for place, index in enumerate(largest_first):
            earlier, later = Pool(largest_first[:place]), Pool(largest_first[place + 1 :])
            all_rows = range(len(index.pair_code))
            for start in all_rows[::_PAIRS_AT_ONCE]:
                checkpoint()
                block = self._with_margins(index, index.pairs(types, among=all_rows[start : start + _PAIRS_AT_ONCE]))
                if later.indexes:
                    block.frequency[:] += later.frequencies(block.keys)  # The table holds the same column.
                yield block.take(np.flatnonzero(earlier.frequencies(block.keys) == 0)) if place else block

    def _with_margins(self, index: Index, rows: Ints) -> Candidates:
        """Gives some pairs of one index, with their frequencies there and the whole pool's margins."""
        places = np.concatenate(index.margins_of(index.pair_code[rows]))
        keys, margins = index.margin_keys[places], index.margins_at(places)
        for other in self.indexes:
            if other is not index:
                margins += other.margins(keys)
        frequency = index.frequencies(rows).astype(np.float64)
        return Candidates(Keys(*keys.reshape(3, -1)), frequency, Contingency(frequency, *margins.reshape(3, -1)))

    def hits(self, keys: Keys) -> list[Hit]:
        checkpoint()
        hits = [Hit([]) for _ in range(len(keys.first))]
        for index in self.indexes:
            for hit, row in zip(hits, index.find(keys).tolist(), strict=True):
                if row >= 0:
                    hit.rows.append((index, row))
        return hits

    def examples(self, hit: Hit, wanted: int) -> list[Example]:
        """Chooses the examples to show."""
        return chosen(best_first(hit.rows, with_copies=False), wanted) if wanted else []


def joined(blocks: Sequence[Candidates]) -> Candidates:
    """Lays blocks end to end."""
    if len(blocks) == 1:
        return blocks[0]
    no_keys, no_counts = np.empty(0, np.uint64), np.empty(0)
    nothing = Candidates(Keys(no_keys, no_keys, no_keys), no_counts, Contingency(*[no_counts] * 4))
    keys, frequencies, tables = zip(nothing, *blocks, strict=True)
    return Candidates(
        Keys(*map(np.concatenate, zip(*keys, strict=True))),
        np.concatenate(frequencies),
        Contingency(*map(np.concatenate, zip(*tables, strict=True))),
    )


def merge(parts: Sequence[Candidates]) -> Candidates:
    """Adds up the frequencies of a pair that several parts have. The parts must agree on margins."""
    together = joined(parts)
    if len(parts) < 2:
        return together
    joint, places = distinct(together.keys.joint())
    rows = np.empty(len(joint), np.int64)
    rows[places] = np.arange(len(places))
    frequency = np.bincount(places, together.frequency).astype(np.float64)
    return Candidates(
        together.keys.take(rows), frequency, Contingency(frequency, *(it[rows] for it in together.table[1:]))
    )
