"""The parses behind an index, read back from its segments."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from collocant.corpora.storing.contents import segment_paths
from collocant.corpora.storing.executors import run_in_order
from collocant.corpora.storing.packing import unpack
from collocant.parsing.sentence import Scheme, Sentence
from collocant.ranking.columns import Coded, Ints, concatenate
from collocant.ranking.index import Index
from collocant.ranking.units.relations import relation_rows
from collocant.settings import Settings


class ParseColumns(NamedTuple):
    """Holds a shard's parses as flat columns, from which one sentence can be read without its whole segment."""

    scheme: Coded[Scheme]  # It has a row per sentence. The other fields are the `TOKEN_COLUMNS`.
    extents: Coded[Any]
    spellings: Coded[Any]
    analyses: Coded[Any]
    head_steps: Coded[int]


@dataclass(eq=False)
class StoredParses:
    """Sentences are numbered through the folder's segments, as they are in the index made of those."""

    index: Index
    folder: Path
    lang: str
    settings: Settings
    # A stored corpus gives a function that looks in its `Tables` before it reads the segments.
    cached: Callable[[Callable[[], ParseColumns]], ParseColumns] = lambda make: make()

    @cached_property
    def _columns(self) -> ParseColumns:
        return self.cached(self._read_columns)

    def _read_columns(self) -> ParseColumns:
        from collocant.corpora.storing.segments import read_columns  # Polars is slow to import.

        parts = (columns for path in segment_paths(self.folder) for columns in read_columns(path, self.lang))
        return ParseColumns._make(map(concatenate, zip(*parts, strict=True)))

    def sentence(self, number: int) -> Sentence:
        scheme, *columns = self._columns
        start, stop = self.index.sentence_starts[number : number + 2].tolist()
        own = [map(values.__getitem__, codes[start:stop].tolist()) for values, codes in columns]
        example = self.index.passages.example(number, ())
        return unpack(example["text"], example["source"]["offset"], scheme.at(number), own)

    def relations(self) -> Iterator[tuple[Ints, int]]:
        tasks = ((path, self.lang) for path in segment_paths(self.folder))
        return run_in_order(_relations, tasks, self.settings, cluster=False)


def _relations(path: Path, lang: str) -> tuple[Ints, int]:
    from collocant.corpora.storing.segments import read_parts

    return relation_rows((it for part in read_parts(path, lang) for it in part.texts[0].sentences), lang)
