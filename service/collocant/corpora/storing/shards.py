"""A shard: one immutable folder of segments, with an index for each language. A revision is a list of shards."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NotRequired, TypedDict

import numpy as np

from collocant.corpora.storing import shard_indexes
from collocant.corpora.storing.batches import Batch, SentenceTable, join_tables, sentence_table
from collocant.corpora.storing.contents import contents_of, segment_path, write_contents
from collocant.corpora.storing.shard_indexes import PackedSentences, TableReader
from collocant.grammar.analysis import RULES_VERSION
from collocant.ranking.columns import ranges
from collocant.storage.files import sync_folder, write_durably
from collocant.storage.jobs import new_id

# A shard holds some six million words a language, which bounds the memory and the time that it takes to write one.
SHARD_CHARACTERS = 36_000_000

_LOOSE_TABLES = 6  # At most this many tables stay unjoined, since each has its own copy of every word.
_NOT_WORDS = ("PUNCT", "SYM")

Indexer = Callable[[SentenceTable, PackedSentences, bool], bytes]


class Statistics(TypedDict):
    characters: int
    sentences: int
    words: int
    pairs: int


class Shard(TypedDict):
    id: str
    format: int  # This is the version of the indexes' format.
    rules: str
    models: dict[str, list[str]]
    languages: dict[str, Statistics]  # They leave out what has been removed.
    removed: NotRequired[list[int]]  # These marks are the hashes of the names of documents that no longer count.


def is_outdated(shard: Shard) -> bool:
    return (shard["format"], shard["rules"]) != (shard_indexes.FORMAT_VERSION, str(RULES_VERSION))


def size_of(shard: Shard) -> int:
    return max(statistics["characters"] for statistics in shard["languages"].values())


def index_path(shard_folder: Path, lang: str) -> Path:
    return shard_folder / f"{lang}.index"


def with_marks(shard: Shard, folder: Path, documents: Collection[int]) -> Shard:
    """Marks as removed those of the documents that the shard holds."""
    contents, marks = contents_of(folder), shard.get("removed", [])
    held = set(contents.document[contents.rows_of(documents)].tolist()).difference(marks)
    if not held:
        return shard
    languages = {}
    for lang, before in shard["languages"].items():
        rows, index = contents.rows_of(held, lang), shard_indexes.load(index_path(folder, lang), "").index
        sentences = contents.sentence_bounds(rows)
        starts, stops = index.sentence_starts[sentences].reshape(-1, 2).T
        words = index.words.take(ranges(starts, stops)).trimmed()
        languages[lang] = Statistics(
            characters=before["characters"] - int((contents.stop[rows] - contents.start[rows]).sum()),
            sentences=before["sentences"] - int(np.diff(sentences)[::2].sum()),
            words=before["words"] - int(words.counts()[[pos not in _NOT_WORDS for _, pos in words.values]].sum()),
            pairs=before["pairs"] - len(index.occurrences_within(starts.tolist(), stops.tolist())),
        )
    return {**shard, "languages": languages, "removed": [*marks, *sorted(held)]}


def stored_batches(folder: Path, segments: Collection[int], original: str) -> Iterator[Batch]:
    """Reads segments back with their tables, which come from the indexes. The shard must not be outdated."""
    contents = contents_of(folder)
    readers = {lang: TableReader(index_path(folder, lang)) for lang in contents.lang.values if segments}
    for segment in segments:
        rows = {lang: contents.in_language(np.flatnonzero(contents.segment == segment), lang) for lang in readers}
        rows = {lang: rows[lang] for lang in (original, *rows) if len(rows[lang])}
        sentences = {
            lang: range(contents.first_sentence[it].min(), contents.end_sentence[it].max()) for lang, it in rows.items()
        }
        yield Batch(
            segment_path(folder, segment).read_bytes(),
            {lang: readers[lang].table(own, sentences[original]) for lang, own in sentences.items()},
            {lang: int((contents.stop[it] - contents.start[it]).sum()) for lang, it in rows.items()},
            {lang: set(contents.model.take(it).trimmed().values) for lang, it in rows.items()},
            [],
        )


class _OpenShard:
    """Fills one shard. Its segments are on disk, and what its indexes will be made of is in memory."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        self._folder = folder
        self._segments = self._originals = 0
        self._tables: dict[str, list[SentenceTable]] = {}
        self._records: defaultdict[str, PackedSentences] = defaultdict(PackedSentences)
        self._models: defaultdict[str, set[str]] = defaultdict(set)
        self.characters: Counter[str] = Counter()

    def add(self, batch: Batch) -> None:
        write_durably(segment_path(self._folder, self._segments), [batch.segment])
        originals = next(iter(batch.tables.values())).originals
        for lang, models in batch.models.items():
            self._models[lang] |= models
            if lang not in self._tables:
                self._tables[lang] = [_blank_table(lang, self._originals)]
        for lang, tables in self._tables.items():
            table = batch.tables.get(lang) or _blank_table(lang, originals)
            self._records[lang].add(table.records)
            tables.append(replace(table, records=[]))
            if len(tables) > _LOOSE_TABLES:
                tables[:] = [join_tables(tables)]
        self._segments, self._originals = self._segments + 1, self._originals + originals
        self.characters.update(batch.characters)

    def close(self, index: Indexer) -> Shard:
        languages = {lang: self._write_index(lang, index) for lang in self.characters}
        write_contents(self._folder)
        sync_folder(self._folder)
        sync_folder(self._folder.parent)
        return Shard(
            id=self._folder.name,
            format=shard_indexes.FORMAT_VERSION,
            rules=str(RULES_VERSION),
            models={lang: sorted(names) for lang, names in self._models.items()},
            languages=languages,
        )

    def _write_index(self, lang: str, index: Indexer) -> Statistics:
        table = join_tables(self._tables.pop(lang))
        write_durably(index_path(self._folder, lang), [index(table, self._records.pop(lang), len(self.characters) > 1)])
        forms = table.occurrences.forms
        return Statistics(
            characters=self.characters[lang],
            sentences=len(table.offset),
            words=int(forms.counts()[[pos not in _NOT_WORDS for _, _, pos, _ in forms.values]].sum()),
            pairs=len(table.occurrences.position),
        )


def _blank_table(lang: str, originals: int) -> SentenceTable:
    """Stands in for originals that have no text in the language, so that later anchors still count them."""
    return replace(sentence_table([], lang), originals=originals)


class ShardWriter:
    """Stores batches in order, closing each shard as it fills."""

    def __init__(self, corpus_folder: Path, index: Indexer = shard_indexes.file_of, prefix: str = "") -> None:
        self._corpus_folder, self._index, self._prefix = corpus_folder, index, prefix
        self._open: _OpenShard | None = None
        self.shards: list[Shard] = []
        self.folders: list[Path] = []  # This lists every folder that was made, finished or not.

    def add(self, batch: Batch) -> None:
        if not self._open:
            self.folders.append(self._corpus_folder / (self._prefix + new_id()))
            self._open = _OpenShard(self.folders[-1])
        self._open.add(batch)
        if max(self._open.characters.values()) >= SHARD_CHARACTERS:
            self.close()

    def close(self) -> None:
        if self._open:
            self.shards.append(self._open.close(self._index))
            self._open = None
