"""Parsed text to make lists of, wherever it came from, with what has been worked out from it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import Protocol

from collocant.corpora.reading.library import CorpusView
from collocant.corpora.reading.parses import ParseColumns, StoredParses
from collocant.parsing.sentence import Sentence
from collocant.ranking.columns import Ints
from collocant.ranking.pool import Pool
from collocant.ranking.units.chains import chain_tally
from collocant.ranking.units.links import Graph, graph_of
from collocant.ranking.units.relations import relation_rows, relation_tally
from collocant.ranking.units.tally import Tally, tally
from collocant.ranking.units.tokens import Tokens, tokens_of
from collocant.ranking.units.window import window_rows
from collocant.settings import Settings
from collocant.storage.recent import Recent


class Parses(Protocol):
    def sentence(self, number: int) -> Sentence: ...

    def relations(self) -> Iterable[tuple[Ints, int]]:
        """The `relation_rows` of all the sentences, in one run or several."""


@dataclass(slots=True)
class PostedParses:
    parsed: Sequence[Sentence]
    lang: str

    def sentence(self, number: int) -> Sentence:
        return self.parsed[number]

    def relations(self) -> Iterable[tuple[Ints, int]]:
        return [relation_rows(self.parsed, self.lang)]


@dataclass(eq=False)
class Material:
    lang: str
    pool: Pool
    parses: Sequence[Parses]  # of each index
    model: str
    # Where a stored corpus looks in its `Tables` first
    cached: Callable[[Callable[[], Tally], str], Tally] = lambda make, name: make()
    recent: Recent = field(default_factory=lambda: Recent(8))

    @property
    def tokens(self) -> Tokens:
        return self.recent.get("tokens", lambda: tokens_of(self.pool.indexes))

    @property
    def graph(self) -> Graph:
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


def stored_material(view: CorpusView, settings: Settings) -> Material:
    parses = [
        StoredParses(it.index, it.path.parent, view.lang, settings, partial(view.tables.get, ParseColumns, [it]))
        for it in view.shard_indexes
        if it.path
    ]
    return Material(view.lang, view.pool, parses, view.models, partial(view.tables.get, Tally, view.shard_indexes))
