"""Compressing the text of an index's sentences: in runs while its shard fills, and one by one in its file."""

import threading
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import numpy as np
import orjson
import zstandard

from collocant.ranking.columns import Ints

_DICTIONARY_BYTES = 100_000
_TRAINING_RECORDS = 10_000
_BARE_FRAMES = {"format": zstandard.FORMAT_ZSTD1_MAGICLESS}


class PackedRecords:
    """Holds a shard's sentences while it fills. As strings they would take more memory than all its columns."""

    def __init__(self) -> None:
        self._runs: list[bytearray] = []

    def add(self, records: list[str]) -> None:
        # Copied, since what zstandard returns still takes the room of the uncompressed text.
        self._runs.append(bytearray(zstandard.compress(orjson.dumps(records), 1)))

    def __iter__(self) -> Iterator[bytes]:
        return (record.encode() for run in self._runs for record in orjson.loads(zstandard.decompress(run)))


def compress(records: Iterable[bytes], total: int) -> dict[str, Ints]:
    """Compresses each sentence by itself, so that any one is read in microseconds. They share a learnt dictionary."""
    sample: list[Any] = list(islice(records, 0, None, total // _TRAINING_RECORDS + 1))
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


class CompressedRecords(threading.local):
    """Each thread sees its own decompressor, since one cannot be shared."""

    def __init__(self, dictionary: Ints, frames: Ints, starts: Ints) -> None:
        self._frames, self._starts = frames.data, starts.data
        self._decompressor = zstandard.ZstdDecompressor(
            zstandard.ZstdCompressionDict(dictionary.tobytes()), **_BARE_FRAMES
        )

    def __getitem__(self, sentence: int, /) -> str:
        frame = self._frames[self._starts[sentence] : self._starts[sentence + 1]]
        return self._decompressor.decompress(frame).decode()
