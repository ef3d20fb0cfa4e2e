"""The derived tables behind a stored corpus's chains, patterns, window pairs and chunks, and a reference's counts."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import astuple
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from collocant.corpora.reading.derived import derived_table
from collocant.corpora.reading.library import CorpusView
from collocant.corpora.reading.parses import ParseColumns, StoredParses
from collocant.corpora.storing.contents import segment_paths
from collocant.extraction.chunks import Unparsed
from collocant.extraction.parsed import CHAINS, WINDOW, ParsedText
from collocant.ranking.chunks.growth import ChunkOptions, Chunks, find_chunks
from collocant.ranking.chunks.text import ChunkColumns, ChunkText, Piece, chunk_columns
from collocant.ranking.columns import Coded, Ints
from collocant.ranking.index import text_key
from collocant.ranking.pool import Pool
from collocant.ranking.units.chains import chain_rows
from collocant.ranking.units.links import DependencyGraph, WordLinks, graph_of
from collocant.ranking.units.tally import Counts, Tally, counts_of
from collocant.ranking.units.tokens import TokenTable, tokens_of
from collocant.ranking.units.window import window_rows

_KEPT_CHUNK_LISTS = 16  # Each cut-off that a caller tries makes another.


class _Graph(NamedTuple):
    """Holds a `DependencyGraph` as columns."""

    lemmas: Coded[str]
    lemma_keys: Ints
    letters: Ints
    reflexive: Ints
    sentence_starts: Ints
    flaws: Ints
    tagged_letters: Ints  # These are the tagger's, before the pairs corrected them.
    head: Ints
    dependent: Ints
    preposition: Ints
    slot: Ints
    governing: Ints
    governed: Ints
    governed_preposition: Ints
    governed_slot: Ints


class StoredText(ParsedText):
    def __init__(self, view: CorpusView) -> None:
        pool = Pool([it.index for it in view.shard_indexes], view.pool.name)
        super().__init__(view.lang, pool, _parses_of(view), view.models)
        self._view = view

    @property
    def tokens(self) -> TokenTable:
        table = _graph(self._view)
        no_reflexives = np.broadcast_to(np.False_, len(table.letters))
        return TokenTable(*table[:2], table.tagged_letters, no_reflexives, table.sentence_starts, table.flaws)

    @property
    def graph(self) -> DependencyGraph:
        return self.recent.get("graph", lambda: _as_graph(_graph(self._view), self._view))

    def _tally(self, kind: str, length: int) -> Tally:
        return _units(self._view, kind, length)


def _parses_of(view: CorpusView) -> list[StoredParses]:
    settings = view.workspace.settings
    return [
        StoredParses(it.index, it.path.parent, view.lang, settings, partial(view.tables.get, ParseColumns, [it.whole]))
        for it in view.shard_indexes
        if it.path
    ]


def _as_graph(table: _Graph, view: CorpusView) -> DependencyGraph:
    return DependencyGraph(TokenTable(*table[:6]), WordLinks(*table[7:11]), WordLinks(*table[11:]), view.workspace)


@derived_table()
def _graph(view: CorpusView) -> _Graph:
    for parses in _parses_of(view):
        parses.sentence(0)  # This makes each shard's table of parses, which wording will need.
    indexes = [it.index for it in view.shard_indexes]
    graph = graph_of(indexes, tokens := tokens_of(indexes, view.workspace), view.workspace)
    return _Graph._make((*vars(graph.tokens).values(), tokens.letters, *graph.links, *graph.governed))


@derived_table()
def _units(view: CorpusView, kind: str, length: int) -> Tally:
    return StoredText(view).count(kind, length, view.least_frequency)


class ReferenceCounts:
    """The counts that are added to a text's own."""

    def __init__(self, view: CorpusView) -> None:
        self._view, self.pool = view, view.pool  # Pairs are counted already.

    def chains(self, length: int) -> Counts:
        return _unit_counts(self._view, CHAINS, length)

    def window(self) -> Counts:
        return _unit_counts(self._view, WINDOW, 2)


@derived_table(lags=True)
def _unit_counts(view: CorpusView, kind: str, length: int) -> Counts:
    graphs = (graph_of([it.index], tokens_of([it.index])) for it in view.shard_indexes)
    parts = ((it.tokens, chain_rows(it, length) if kind == CHAINS else window_rows(it, view.lang)) for it in graphs)
    return counts_of(parts, view.workspace, view.least_frequency)


class StoredUnparsed(Unparsed):
    def __init__(self, view: CorpusView) -> None:
        super().__init__(list, view.lang, view.corpora[0].name, view.pool.name)
        self._view = view

    @property
    def text(self) -> ChunkText:
        return ChunkText(_chunk_text(self._view), self.lang, self.corpus)

    def chunks(self, options: ChunkOptions) -> Chunks:
        return _chunks(self._view, *astuple(options))


def stored_pieces(shards: Iterable[tuple[Path, Collection[int]]], lang: str) -> Iterator[list[Piece]]:
    """Reads the text of each segment. A shard comes as its folder and its marks."""
    from collocant.corpora.storing.segments import read_texts  # Polars is slow to import.

    for folder, removed in shards:
        for path in segment_paths(folder):
            yield [piece for piece in read_texts(path, lang) if text_key(piece[0]) not in removed]


@derived_table()
def _chunk_text(view: CorpusView) -> ChunkColumns:
    shards = [(it.path.parent, it.removed) for it in view.shard_indexes if it.path]
    return chunk_columns(stored_pieces(shards, view.lang), view.lang, view.workspace)


@derived_table(most_kept=_KEPT_CHUNK_LISTS)
def _chunks(view: CorpusView, *options: Any) -> Chunks:
    return find_chunks(ChunkText(_chunk_text(view), view.lang), ChunkOptions(*options))
