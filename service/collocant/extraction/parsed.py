"""A parsed text, with the units that have been counted in it so far."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Protocol

from collocant.parsing.sentence import Sentence
from collocant.ranking.columns import Ints
from collocant.ranking.pool import Pool
from collocant.ranking.units.chains import chain_tally
from collocant.ranking.units.links import DependencyGraph, graph_of
from collocant.ranking.units.relations import relation_rows, relation_tally
from collocant.ranking.units.tally import Tally, tally
from collocant.ranking.units.tokens import TokenTable, tokens_of
from collocant.ranking.units.window import window_rows
from collocant.storage.recent import Recent

CHAINS, WINDOW, RELATIONS = "chains", "window", "relations"  # These are the kinds of unit.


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
    recent: Recent = field(default_factory=lambda: Recent(8))

    @property
    def tokens(self) -> TokenTable:
        return self.recent.get("tokens", lambda: tokens_of(self.pool.indexes))

    @property
    def graph(self) -> DependencyGraph:
        return self.recent.get("graph", lambda: graph_of(self.pool.indexes, self.tokens))

    def chains(self, length: int) -> Tally:
        return self._tally(CHAINS, length)

    def window(self) -> Tally:
        return self._tally(WINDOW, 2)

    def relations(self) -> Tally:
        return self._tally(RELATIONS, 2)

    def _tally(self, kind: str, length: int) -> Tally:
        return self.recent.get((kind, length), lambda: self.count(kind, length))

    def count(self, kind: str, length: int, least: int = 1) -> Tally:
        if kind == CHAINS:
            return chain_tally(self.graph, length, least)
        if kind == WINDOW:
            return tally(self.graph.tokens, window_rows(self.graph, self.lang), self.graph.workspace, least)
        return relation_tally(self.graph, chain.from_iterable(parses.relations() for parses in self.parses), least)
