"""The index of a shard's text in one language. It lives in memory, or in a file that workers map and share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import orjson
import zstandard

from collocant.corpora.storing.batches import SentenceTable
from collocant.corpora.storing.records import CompressedRecords, PackedRecords, compress
from collocant.parsing.collector import collector_paused
from collocant.ranking.columns import Coded, Ints, from_json
from collocant.ranking.counting import count
from collocant.ranking.index import Index
from collocant.ranking.passages import MarkedPassages
from collocant.ranking.quality import Form
from collocant.storage import arrays

FORMAT_VERSION = 1

_INDEX_COLUMNS = [field.name for field in fields(Index) if field.name != "passages"]


@dataclass(eq=False)
class ShardIndex:
    index: Index
    passages: MarkedPassages
    # Per sentence, the range of the originals' sentences that it stands for. Indexes of one shard share that numbering.
    anchor_starts: Ints
    anchor_stops: Ints
    read_forms: Callable[[], dict[Form, int]]
    path: Path | None = None

    @cached_property
    def forms(self) -> dict[Form, int]:
        """Tells how often each word was read as each lemma, class and features."""
        return self.read_forms()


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


def save(table: SentenceTable, records: PackedRecords, path: Path, *, parallel: bool) -> ShardIndex:
    shard_index = shard_index_of(table)
    columns = {name: getattr(shard_index.index, name) for name in _INDEX_COLUMNS}
    columns |= {"document": table.document, "offset": table.offset, **compress(records, len(table.offset))}
    if parallel:
        columns |= {"anchor_starts": table.anchor_starts, "anchor_stops": table.anchor_stops}
    forms = orjson.dumps(sorted([*form, n] for form, n in shard_index.forms.items() if form[0][0].isalpha()))
    save_columns(path, columns | {"forms": np.frombuffer(zstandard.compress(forms, 9), np.uint8)})
    return shard_index


def load(path: Path, corpus: str) -> ShardIndex:
    columns = load_columns(path)
    records = CompressedRecords(columns["dictionary"], columns["frames"], columns["frame_starts"])
    passages = MarkedPassages(records, columns["document"], columns["offset"], corpus)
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
