"""A shard: one immutable folder of segments, with an index for each language. A revision is a list of shards."""

from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from typing import TypedDict

from collocant.corpora.storing import shard_indexes
from collocant.corpora.storing.batches import Batch, SentenceTable, join_tables, sentence_table
from collocant.corpora.storing.shard_indexes import PackedSentences
from collocant.grammar.analysis import RULES_VERSION
from collocant.storage.files import sync_folder, write_durably
from collocant.storage.jobs import new_id

# A shard holds some six million words a language, which bounds a build's memory and the cost of a removal.
SHARD_CHARACTERS = 36_000_000

_LOOSE_TABLES = 6  # At most this many tables stay unjoined, since each has its own copy of every word.
_NOT_WORDS = ("PUNCT", "SYM")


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
    languages: dict[str, Statistics]


def is_outdated(shard: Shard) -> bool:
    return (shard["format"], shard["rules"]) != (shard_indexes.FORMAT_VERSION, str(RULES_VERSION))


def size_of(shard: Shard) -> int:
    return max(statistics["characters"] for statistics in shard["languages"].values())


def segment_path(shard_folder: Path, number: int) -> Path:
    return shard_folder / f"{number:05}.parquet"


def segment_paths(shard_folder: Path) -> list[Path]:
    return sorted(path for path in shard_folder.iterdir() if path.suffix == ".parquet")


def index_path(shard_folder: Path, lang: str) -> Path:
    return shard_folder / f"{lang}.index"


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

    def close(self) -> Shard:
        languages = {lang: self._write_index(lang) for lang in self.characters}
        sync_folder(self._folder)
        sync_folder(self._folder.parent)
        return Shard(
            id=self._folder.name,
            format=shard_indexes.FORMAT_VERSION,
            rules=str(RULES_VERSION),
            models={lang: sorted(names) for lang, names in self._models.items()},
            languages=languages,
        )

    def _write_index(self, lang: str) -> Statistics:
        table = join_tables(self._tables.pop(lang))
        path = index_path(self._folder, lang)
        shard_index = shard_indexes.save(table, self._records.pop(lang), path, parallel=len(self.characters) > 1)
        return Statistics(
            characters=self.characters[lang],
            sentences=len(table.offset),
            words=sum(count for (_, _, pos, _), count in shard_index.forms.items() if pos not in _NOT_WORDS),
            pairs=len(table.occurrences.position),
        )


def _blank_table(lang: str, originals: int) -> SentenceTable:
    """Stands in for originals that have no text in the language, so that later anchors still count them."""
    return replace(sentence_table([], lang), originals=originals)


class ShardWriter:
    """Stores batches in order, closing each shard as it fills."""

    def __init__(self, corpus_folder: Path) -> None:
        self._corpus_folder = corpus_folder
        self._open: _OpenShard | None = None
        self.shards: list[Shard] = []
        self.folders: list[Path] = []  # This lists every folder that was made, finished or not.

    def add(self, batch: Batch) -> None:
        if not self._open:
            self.folders.append(self._corpus_folder / new_id())
            self._open = _OpenShard(self.folders[-1])
        self._open.add(batch)
        if max(self._open.characters.values()) >= SHARD_CHARACTERS:
            self.close()

    def close(self) -> None:
        if self._open:
            self.shards.append(self._open.close())
            self._open = None
