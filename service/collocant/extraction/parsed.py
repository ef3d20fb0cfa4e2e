"""A parsed text and its reference, each with the units that have been counted in it so far."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate, chain
from typing import Protocol

from collocant.corpora.reading.library import CorpusView
from collocant.corpora.reading.parses import ParseColumns, StoredParses
from collocant.parsing.sentence import Sentence
from collocant.ranking.columns import Ints
from collocant.ranking.index import Index
from collocant.ranking.pool import Pool
from collocant.ranking.units.chains import LONGEST, chain_rows, chain_tally
from collocant.ranking.units.links import DependencyGraph, graph_of
from collocant.ranking.units.relations import relation_rows, relation_tally
from collocant.ranking.units.tally import Counts, Tally, counts_of, tally
from collocant.ranking.units.tokens import TokenTable, tokens_of
from collocant.ranking.units.window import window_rows
from collocant.settings import Settings
from collocant.storage.recent import Recent

# The reference's chains and window pairs are counted on first use, so only in as many shards as hold this many tokens.
SAMPLE_TOKENS = 5_000_000


class Parses(Protocol):
    """The parsed sentences behind one index."""

    def sentence(self, number: int) -> Sentence: ...

    def relations(self) -> Iterable[tuple[Ints, int]]:
        """Gives the `relation_rows` of all the sentences, in one run or several."""


@dataclass(slots=True)
class PostedParses:
    parsed: Sequence[Sentence]
    lang: str

    def sentence(self, number: int) -> Sentence:
        return self.parsed[number]

    def relations(self) -> Iterable[tuple[Ints, int]]:
        return [relation_rows(self.parsed, self.lang)]


@dataclass(eq=False)
class ParsedText:
    """A posted or stored text. Each kind of unit is counted when it is first asked for."""

    lang: str
    pool: Pool
    parses: Sequence[Parses]  # one for each of the pool's indexes
    model: str
    # A stored corpus looks for a tally on disk before it makes one.
    cached: Callable[[Callable[[], Tally], str], Tally] = lambda make, name: make()
    recent: Recent = field(default_factory=lambda: Recent(8))

    @property
    def tokens(self) -> TokenTable:
        return self.recent.get("tokens", lambda: tokens_of(self.pool.indexes))

    @property
    def graph(self) -> DependencyGraph:
        return self.recent.get("graph", lambda: graph_of(self.pool.indexes, self.tokens))

    def chains(self, length: int) -> Tally:
        return self._tally(f"chains of {length}", lambda: chain_tally(self.graph, length))

    def window(self) -> Tally:
        return self._tally("window", lambda: tally(self.graph.tokens, window_rows(self.graph, self.lang)))

    def relations(self) -> Tally:
        runs = chain.from_iterable(parses.relations() for parses in self.parses)
        return self._tally("relations", lambda: relation_tally(self.graph.tokens, runs))

    def _tally(self, name: str, make: Callable[[], Tally]) -> Tally:
        return self.recent.get(name, lambda: self.cached(make, name))


def stored_text(view: CorpusView, settings: Settings) -> ParsedText:
    parses = [
        StoredParses(it.index, it.path.parent, view.lang, settings, partial(view.tables.get, ParseColumns, [it.whole]))
        for it in view.shard_indexes
        if it.path
    ]
    pool = Pool([it.index for it in view.shard_indexes], view.pool.name)
    return ParsedText(view.lang, pool, parses, view.models, partial(view.tables.get, Tally, view.shard_indexes))


class ReferenceCounts:
    """The counts that are added to a text's own. Shards are counted apart, so a new document changes only one."""

    def __init__(self, view: CorpusView) -> None:
        ends = list(accumulate(len(shard_index.index.words.codes) for shard_index in view.shard_indexes))
        self.pool = view.pool  # for pairs, which are counted already
        self._sample = view.shard_indexes[: bisect_left(ends, SAMPLE_TOKENS) + 1]
        self._lang, self._tables, self._recent = view.lang, view.tables, Recent(LONGEST)

    def chains(self, length: int) -> list[Counts]:
        return self._counts(f"chains of {length}", partial(chain_rows, length=length))

    def window(self) -> list[Counts]:
        return self._counts("window", partial(window_rows, lang=self._lang))

    def _counts(self, name: str, find: Callable[[DependencyGraph], Ints]) -> list[Counts]:
        def count(index: Index) -> Counts:
            graph = graph_of([index], tokens_of([index]))
            return counts_of(graph.tokens, find(graph))

        return self._recent.get(
            name, lambda: [self._tables.get(Counts, [it], partial(count, it.index), name) for it in self._sample]
        )
