"""The index of a shard's text in one language. It is in a file that workers map, or in memory for posted text."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np
import orjson
import zstandard

from collocant.corpora.storing.batches import SentenceTable
from collocant.corpora.storing.column_files import load_columns, packed
from collocant.corpora.storing.contents import contents_of
from collocant.corpora.storing.index_columns import columns_of, index_of
from collocant.ranking.columns import Coded, Ints
from collocant.ranking.counting import count, count_in_order, occurrences_of
from collocant.ranking.examples import FROM_A_STARTER, penalties
from collocant.ranking.index import Index
from collocant.ranking.passages import MarkedPassages, unmarked
from collocant.ranking.quality import Form

FORMAT_VERSION = 2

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
    removed: tuple[int, ...] = ()  # These hashes name the documents that the index leaves out.
    unmarked: "ShardIndex | None" = None

    @property
    def forms(self) -> dict[Form, int]:
        """Counts each combination of a word, a lemma, a part of speech and features. It is read anew each time."""
        return self.read_forms()

    @property
    def whole(self) -> "ShardIndex":
        """Gives the index as its file has it, with any text that has since been removed."""
        return self.unmarked or self

    @cached_property
    def shard_id(self) -> str:
        return self.path.parent.name if self.path else ""

    @cached_property
    def lang(self) -> str:
        return self.path.stem if self.path else ""

    def without(self, documents: Sequence[int]) -> "ShardIndex":
        if not (documents and self.path):
            return self
        contents = contents_of(self.path.parent)
        bounds = self.index.sentence_starts[contents.sentence_bounds(contents.rows_of(documents, self.lang))]
        return replace(self, index=self.index.without(bounds), removed=tuple(documents), unmarked=self)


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
        self._dictionary, self._frames, self._starts = dictionary, frames.data, starts.data

    @cached_property
    def _decompressor(self) -> zstandard.ZstdDecompressor:
        return zstandard.ZstdDecompressor(zstandard.ZstdCompressionDict(self._dictionary.tobytes()), **_BARE_FRAMES)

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


def file_of(table: SentenceTable, records: PackedSentences, parallel: bool) -> bytes:
    """Indexes a shard's text in one language. It runs alike in a thread and on a cluster."""
    occurrences, passages = table.occurrences, MarkedPassages([], table.document, table.offset)
    texts = (unmarked(record.decode()) for record in records)
    against = penalties(occurrences.forms.map(itemgetter(1, 2)), occurrences.sentence_starts, texts)
    index, order = count_in_order(occurrences, passages, against)
    index.is_screened = True
    columns, about = columns_of(index)
    forms = [[*form, n] for form, n in zip(occurrences.forms.values, occurrences.forms.counts().tolist(), strict=True)]
    more: dict[str, Any] = {
        "document": table.document,
        "offset": table.offset,
        **_compress(records, len(table.offset)),
        # These three are seldom read.
        "forms": _squeezed(orjson.dumps(forms)),
        "form_codes": _squeezed(occurrences.forms.codes.astype("<u4").data),
        "pattern_codes": _squeezed(occurrences.pattern.codes[order].astype("<u4").data),
    }
    if parallel:
        more |= {"anchor_starts": table.anchor_starts, "anchor_stops": table.anchor_stops}
    return b"".join(packed({**columns, **more}, about))


def _squeezed(content: bytes | memoryview) -> Ints:
    return np.frombuffer(zstandard.compress(content), np.uint8)


def load(path: Path, corpus: str, is_starter: bool = False) -> ShardIndex:
    columns, about = load_columns(path)
    records = _CompressedSentences(columns["dictionary"], columns["frames"], columns["frame_starts"])
    passages = MarkedPassages(records, columns["document"], columns["offset"], corpus)
    unlinked = np.broadcast_to(np.uint32(0), len(columns["offset"]))

    def read_forms() -> dict[Form, int]:
        rows = sorted(orjson.loads(zstandard.decompress(columns["forms"].data)))
        return {(word, lemma, pos, features): n for word, lemma, pos, features, n in rows}

    index = index_of(columns, about, passages)
    index.handicap = FROM_A_STARTER * is_starter
    anchors = columns.get("anchor_starts", unlinked), columns.get("anchor_stops", unlinked)
    return ShardIndex(index, passages, *anchors, read_forms, path)


class TableReader:
    """Reads stretches of an index back as the tables that it was made of, ten times as fast as analysing them again."""

    def __init__(self, path: Path) -> None:
        self._source, columns = load(path, ""), load_columns(path)[0]
        forms, form_codes, pattern_codes = (
            zstandard.decompress(columns[name].data) for name in ("forms", "form_codes", "pattern_codes")
        )
        self._forms = Coded([tuple(row[:4]) for row in orjson.loads(forms)], np.frombuffer(form_codes, "<u4"))
        self._patterns = Coded(self._source.index.pair_pattern.values, np.frombuffer(pattern_codes, "<u4"))
        self._is_parallel = "anchor_starts" in columns

    def table(self, sentences: range, originals: range) -> SentenceTable:
        """Gives the table of those sentences, which stand for those of the originals."""
        source, index, rows = self._source, self._source.index, np.arange(sentences.start, sentences.stop)
        starts = index.sentence_starts[sentences.start : sentences.stop + 1]
        own = index.occurrences_within([starts.item(0)], [starts.item(-1)])
        found = occurrences_of(index, own, self._forms.take(np.arange(starts[0], starts[-1])), self._patterns.take(own))
        coded = ("forms", "first", "second", "shape", "pattern", "usage")
        found = replace(found, **{name: getattr(found, name).trimmed() for name in coded})
        anchors = (source.anchor_starts[rows], source.anchor_stops[rows]) if self._is_parallel else (rows, rows + 1)
        first_anchors, end_anchors = ((it - originals.start).astype(np.uint32) for it in anchors)
        return SentenceTable(
            replace(
                found, sentence_starts=starts - starts[0], flaws=index.flaws[rows], position=found.position - starts[0]
            ),
            [source.passages.records[sentence] for sentence in sentences],
            source.passages.document.take(rows).trimmed(),
            source.passages.offset[rows].astype(np.uint64),
            first_anchors,
            end_anchors,
            len(originals),
        )
