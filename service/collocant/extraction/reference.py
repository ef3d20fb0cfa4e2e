"""The stored counts that a text's own are added to."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from itertools import accumulate

from collocant.corpora.reading.library import CorpusView
from collocant.ranking.columns import Ints
from collocant.ranking.index import Index
from collocant.ranking.units.chains import LONGEST, chain_rows
from collocant.ranking.units.counts import Counts, counts_of
from collocant.ranking.units.links import Graph, graph_of
from collocant.ranking.units.tokens import tokens_of
from collocant.ranking.units.window import window_rows
from collocant.storage.recent import Recent

# Chains and window pairs are counted on first use, so only in as many shard indexes as it takes to reach this.
SAMPLE_TOKENS = 5_000_000


class Reference:
    """Each shard index is counted by itself, so that a new document leaves the counts of the others standing."""

    def __init__(self, view: CorpusView) -> None:
        ends = list(accumulate(len(shard_index.index.words.codes) for shard_index in view.shard_indexes))
        self.pool = view.pool  # for pairs, which are counted already
        self._sample = view.shard_indexes[: bisect_left(ends, SAMPLE_TOKENS) + 1]
        self._lang, self._tables, self._recent = view.lang, view.tables, Recent(LONGEST)

    def chains(self, length: int) -> list[Counts]:
        return self._counts(f"chains of {length}", partial(chain_rows, length=length))

    def window(self) -> list[Counts]:
        return self._counts("window", partial(window_rows, lang=self._lang))

    def _counts(self, name: str, find: Callable[[Graph], Ints]) -> list[Counts]:
        def count(index: Index) -> Counts:
            graph = graph_of([index], tokens_of([index]))
            return counts_of(graph.tokens, find(graph))

        return self._recent.get(
            name, lambda: [self._tables.get(Counts, [it], partial(count, it.index), name) for it in self._sample]
        )
