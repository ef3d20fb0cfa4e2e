"""A shard's table of contents, which finds a document's segments and sentences without reading any text."""

from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import numpy as np

from collocant.corpora.storing.column_files import load_columns, packed
from collocant.ranking.columns import Coded, Ints, encode, ranges
from collocant.ranking.index import text_key
from collocant.storage.files import write_durably

_FILE = "contents.table"


class Contents(NamedTuple):
    """Has a row for each part in each language. They are sorted by document."""

    document: Ints  # A document is known by the hash of its name.
    lang: Coded[str]
    model: Coded[str]
    segment: Ints
    start: Ints  # These two give the part's stretch of the document's text.
    stop: Ints
    first_sentence: Ints  # These two give its stretch of the sentences in the language's index.
    end_sentence: Ints

    def rows_of(self, documents: Collection[int], lang: str | None = None) -> Ints:
        keys = np.array(list(documents), np.uint64)
        rows = ranges(self.document.searchsorted(keys), self.document.searchsorted(keys, side="right"))
        return rows if lang is None else self.in_language(rows, lang)

    def in_language(self, rows: Ints, lang: str) -> Ints:
        return rows[np.array([it == lang for it in self.lang.values], np.bool_)[self.lang.codes[rows]]]

    def sentence_bounds(self, rows: Ints) -> Ints:
        """Gives, in order, each part's first sentence and the one after its last."""
        return np.sort(np.concatenate([self.first_sentence[rows], self.end_sentence[rows]])).astype(np.int64)


def segment_path(shard_folder: Path, number: int) -> Path:
    return shard_folder / f"{number:05}.parquet"


def segment_paths(shard_folder: Path) -> list[Path]:
    return sorted(path for path in shard_folder.iterdir() if path.suffix == ".parquet")


def contents_of(shard_folder: Path) -> Contents:
    if not (shard_folder / _FILE).exists():  # A shard of the first format has none.
        return _read_from_segments(shard_folder)
    return Contents(**load_columns(shard_folder / _FILE)[0])


def write_contents(shard_folder: Path) -> None:
    write_durably(shard_folder / _FILE, packed(_read_from_segments(shard_folder)._asdict()))


def _read_from_segments(shard_folder: Path) -> Contents:
    from collocant.corpora.storing.segments import read_outline  # Polars is slow to import.

    rows, done = [], Counter[str]()
    for segment, path in enumerate(segment_paths(shard_folder)):
        for name, lang, model, start, length, sentences in read_outline(path):
            rows.append(
                (text_key(name), lang, model, segment, start, start + length, done[lang], done[lang] + sentences)
            )
            done[lang] += sentences
    document, languages, models, *numbers = zip(*sorted(rows), strict=True)
    return Contents(np.array(document, np.uint64), encode(languages), encode(models), *np.array(numbers, np.int64))
