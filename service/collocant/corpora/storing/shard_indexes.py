"""The index of a shard's text in one language. It is in a file that workers map, or in memory for posted text."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import orjson
import zstandard

from collocant.corpora.storing.batches import SentenceTable
from collocant.parsing.collector import collector_paused
from collocant.ranking.columns import Coded, Ints, from_json
from collocant.ranking.counting import count
from collocant.ranking.index import Index
from collocant.ranking.passages import MarkedPassages
from collocant.ranking.quality import Form
from collocant.storage import arrays

FORMAT_VERSION = 1

_INDEX_COLUMNS = [field.name for field in fields(Index) if field.name != "passages"]
_DICTIONARY_BYTES = 100_000
_TRAINING_SENTENCES = 10_000
_BARE_FRAMES = {"format": zstandard.FORMAT_ZSTD1_MAGICLESS}


@dataclass(eq=False)
class ShardIndex:
    index: Index
    passages: MarkedPassages
    # Each sentence stands for this range of the originals' sentences. A shard's indexes share that numbering.
    anchor_starts: Ints
    anchor_stops: Ints
    read_forms: Callable[[], dict[Form, int]]
    path: Path | None = None

    @cached_property
    def forms(self) -> dict[Form, int]:
        """Counts each combination of a word, a lemma, a part of speech and features."""
        return self.read_forms()


class PackedSentences:
    """Holds a shard's sentences while it fills. As strings they would take more memory than all its columns."""

    def __init__(self) -> None:
        self._runs: list[bytearray] = []

    def add(self, records: list[str]) -> None:
        # It is copied, since what zstandard returns still takes the room of the uncompressed text.
        self._runs.append(bytearray(zstandard.compress(orjson.dumps(records), 1)))

    def __iter__(self) -> Iterator[bytes]:
        return (record.encode() for run in self._runs for record in orjson.loads(zstandard.decompress(run)))


def _compress(records: Iterable[bytes], total: int) -> dict[str, Ints]:
    """Compresses each sentence by itself, so that any one is read in microseconds. They share a learnt dictionary."""
    sample: list[Any] = list(islice(records, 0, None, total // _TRAINING_SENTENCES + 1))
    size = min(_DICTIONARY_BYTES, sum(map(len, sample)) // 20)
    worthwhile = len(sample) >= 1000 and size >= 1000
    dictionary = zstandard.train_dictionary(size, sample, k=200, d=8).as_bytes() if worthwhile else b""
    options = zstandard.ZstdCompressionParameters.from_level(5, source_size=500, dict_size=size, **_BARE_FRAMES)
    compressor = zstandard.ZstdCompressor(
        dict_data=zstandard.ZstdCompressionDict(dictionary), compression_params=options
    )
    frames, starts = bytearray(), np.zeros(total + 1, np.uint32)
    for number, record in enumerate(records, 1):
        frames += compressor.compress(record)
        starts[number] = len(frames)
    return {
        "dictionary": np.frombuffer(dictionary, np.uint8),
        "frames": np.frombuffer(frames, np.uint8),
        "frame_starts": starts,
    }


class _CompressedSentences(threading.local):
    """Reads compressed sentences by number. Each thread sees its own decompressor, since one cannot be shared."""

    def __init__(self, dictionary: Ints, frames: Ints, starts: Ints) -> None:
        self._frames, self._starts = frames.data, starts.data
        self._decompressor = zstandard.ZstdDecompressor(
            zstandard.ZstdCompressionDict(dictionary.tobytes()), **_BARE_FRAMES
        )

    def __getitem__(self, sentence: int, /) -> str:
        frame = self._frames[self._starts[sentence] : self._starts[sentence + 1]]
        return self._decompressor.decompress(frame).decode()


def shard_index_of(table: SentenceTable) -> ShardIndex:
    passages = MarkedPassages(table.records, table.document, table.offset)
    forms = table.occurrences.forms
    return ShardIndex(
        count(table.occurrences, passages),
        passages,
        table.anchor_starts,
        table.anchor_stops,
        lambda: dict(zip(forms.values, forms.counts().tolist(), strict=True)),
    )


def save(table: SentenceTable, records: PackedSentences, path: Path, *, parallel: bool) -> ShardIndex:
    shard_index = shard_index_of(table)
    columns = {name: getattr(shard_index.index, name) for name in _INDEX_COLUMNS}
    columns |= {"document": table.document, "offset": table.offset, **_compress(records, len(table.offset))}
    if parallel:
        columns |= {"anchor_starts": table.anchor_starts, "anchor_stops": table.anchor_stops}
    forms = orjson.dumps(sorted([*form, n] for form, n in shard_index.forms.items() if form[0][0].isalpha()))
    save_columns(path, columns | {"forms": np.frombuffer(zstandard.compress(forms, 9), np.uint8)})
    return shard_index


def load(path: Path, corpus: str, is_starter: bool = False) -> ShardIndex:
    columns = load_columns(path)
    records = _CompressedSentences(columns["dictionary"], columns["frames"], columns["frame_starts"])
    passages = MarkedPassages(records, columns["document"], columns["offset"], corpus, is_starter)
    unlinked = np.broadcast_to(np.uint32(0), len(columns["offset"]))

    def read_forms() -> dict[Form, int]:
        rows = orjson.loads(zstandard.decompress(columns["forms"].data))
        return {(word, lemma, pos, features): n for word, lemma, pos, features, n in rows}

    index = Index(passages, **{name: columns[name] for name in _INDEX_COLUMNS})
    anchors = columns.get("anchor_starts", unlinked), columns.get("anchor_stops", unlinked)
    return ShardIndex(index, passages, *anchors, read_forms, path)


def save_columns(path: Path, columns: Mapping[str, Ints | Coded[Any]]) -> None:
    values = {name: column.values for name, column in columns.items() if isinstance(column, Coded)}
    codes = {name: column.codes if isinstance(column, Coded) else column for name, column in columns.items()}
    arrays.save(path, values, codes)


@collector_paused()
def load_columns(path: Path) -> dict[str, Any]:
    values, codes = arrays.load(path)
    return codes | {name: from_json(items, codes[name]) for name, items in values.items()}
